"""The history: every game played here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QLayout, QWidget

from splitgui.present.i18n import spoken, tr
from splitgui.storage import deleted, listing
from splitgui.storage.files import FileTrouble
from splitgui.ui.history.game_list import GameList, RowsView, column_widths
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.reading import ReadingBar, ReadingScreen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, drag_to_scroll, label


class HistoryScreen(ReadingScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished = listing.Listing([], [])
        self._games: GameList | None = None
        self._row = 0
        self._told = False

    def build(self) -> QWidget:
        self._unfinished, self._games = listing.unfinished(), None
        finished = self.look().listing
        self._entries = self._unfinished.entries + finished.entries
        self._tell_of([] if self._told else self._unfinished.troubles)
        self._told = True
        shown, actions = self._list(), []
        if deleted.can_restore():
            actions.append(button(tr("Undo delete"), partial(self._change, deleted.restore), "restore"))
        if self._entries:
            actions.append(button(tr("Delete"), self._delete, "delete"))
            actions.append(button(tr("Open"), self._open, "open", "primary"))
        reading = ReadingBar(self.shell.archive, self.px(12))
        content = column(reading, shown, gap=self.px(10), stretch=shown)
        return self.page(tr("History"), content, *actions, width=940)

    def take(self, history: History) -> None:
        """Fill the list in where it stands, so that it can be scrolled and used meanwhile."""
        entries = self._unfinished.entries + history.listing.entries
        if not (self._games and entries):
            if history.complete or not self._entries:
                self.rebuild()
            return
        chosen, self._entries = self._entries[self._row].file, entries
        place = next((place for place, each in enumerate(entries) if each.file == chosen), self._row)
        scrolled = self._view.verticalScrollBar().value()
        self._games.show(entries)
        self._view.selectRow(min(place, len(entries) - 1))
        self._view.doItemsLayout()
        self._view.verticalScrollBar().setValue(scrolled)
        self._tell_of([])

    def _tell_of(self, troubles: list[FileTrouble]) -> None:
        if troubles := troubles + self.shell.archive.untold_troubles():
            self.shell.tell("\n\n".join(spoken(each.reason) for each in troubles[:5]))

    def first_focus(self) -> QWidget | None:
        return self.named("games") or self.named("back")

    def _list(self) -> QLayout:
        if not self._entries:
            nothing = self.shell.archive.history.complete
            return column(
                label(tr("The games that you play will be listed here.") if nothing else "", "muted"),
                1,
                gap=0,
            )
        view = self._view = RowsView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        view.setObjectName("games")
        view.setAccessibleName(tr("Games"))
        self._games = GameList(self._entries, view)
        view.setModel(self._games)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(max(self.px(34), self.shell.least_target))
        drag_to_scroll(view)
        view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        header = view.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for index, width in enumerate(column_widths()):
            view.setColumnWidth(index, round(width * max(0.85, self.shell.scale)))
        view.selectionModel().currentRowChanged.connect(self._select)
        view.selectRow(min(self._row, len(self._entries) - 1))
        view.activated.connect(self._open)
        return column(view, gap=0)

    def _select(self, index: QModelIndex) -> None:
        self._row = index.row()

    def _delete(self) -> None:
        self._change(partial(deleted.delete, self._entries[self._row].path))

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except FileTrouble as trouble:
            self.shell.tell(spoken(trouble.reason))
        self.rebuild()

    def _open(self) -> None:
        entry = self._entries[self._row]
        if entry.winners:
            self.shell.go.file(entry.path)
        else:
            self.shell.go.continue_game(entry)
