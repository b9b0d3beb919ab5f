"""The table of past games. Only the rows in view are ever worded, so it opens at once however long it is."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtWidgets import QTableView

from splitgui.present.games import look_of
from splitgui.present.i18n import listed, tr
from splitgui.present.names import shown_names, team_verdict
from splitgui.present.viewer import current_look
from splitgui.storage.listing import Entry
from splitgui.text import isolated

_Index = QModelIndex | QPersistentModelIndex
_ENDS = (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd)


def column_widths() -> tuple[float, ...]:
    """The widths of all columns but the last. Larger text takes its room from the players' column."""
    extra = current_look().text_scale - 1
    return 150 * (1 + extra), 80 * (1 + extra), 250 - 450 * extra, 220


class RowsView(QTableView):
    """A table of whole rows, in which Home and End go to the first and last row."""

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        return super().moveCursor(
            action, modifiers | Qt.KeyboardModifier.ControlModifier if action in _ENDS else modifiers
        )


class GameList(QAbstractTableModel):
    def __init__(self, entries: list[Entry], parent: QObject) -> None:
        super().__init__(parent)
        self._entries = entries
        self._headings = [tr("When"), tr("Game"), tr("Players"), tr("Result"), tr("Notes")]

    def show(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self._entries = entries
        self.endResetModel()

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self._entries)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if wanted else None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return (
            _cell(self._entries[index.row()], index.column()) if role == Qt.ItemDataRole.DisplayRole else None
        )


def _cell(entry: Entry, column: int) -> str:
    session = entry.session
    match column:
        case 0 if not session.when:
            return ""
        case 0:
            return QLocale().toString(
                QDateTime.fromSecsSinceEpoch(int(session.when)), QLocale.FormatType.ShortFormat
            )
        case 1:
            return look_of(entry.game).title()
        case 2:
            return ", ".join(map(isolated, shown_names(entry.players)))
        case 3 if entry.winners and session.attempt:
            return tr("You did it!") if entry.goal_met else tr("Not yet")
        case 3 if entry.winners and entry.house.together:
            return team_verdict(entry.winners[0] in entry.house.together)
        case 3 if entry.winners:
            names = shown_names(entry.players)
            return tr(
                "Won by {names} ({score})",
                names=listed(names[seat] for seat in entry.winners),
                score=max(entry.scores[seat] for seat in entry.winners),
            )
        case 3:
            return tr("Not finished yet")
    notes = {
        tr("challenge"): session.attempt,
        tr("head start"): any(entry.house.head_start),
        tr("hints"): any(entry.players[seat].hinted for seat in session.here),
        tr("undo"): any(each.took_back for each in entry.players),
        tr("network"): session.lan,
    }
    return ", ".join(note for note, applies in notes.items() if applies)
