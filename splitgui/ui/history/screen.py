"""The history: every game played here, and the statistics."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QLayout, QWidget

from splitgui.present.i18n import spoken, tr
from splitgui.storage import deleted, listing
from splitgui.storage.files import FileTrouble
from splitgui.ui.history.game_list import GameList, RowsView, column_widths
from splitgui.ui.history.statistics import Statistics
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, drag_to_scroll, label, row, segments


class HistoryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab = "games"
        self._statistics = Statistics(self)
        self._entries: list[listing.Entry] = []
        self._row = 0
        self._told = False

    def build(self) -> QWidget:
        unfinished, finished = listing.unfinished(), listing.finished()
        self._entries = unfinished.entries + finished.entries
        if (troubles := unfinished.troubles + finished.troubles) and not self._told:
            self._told = True
            self.shell.tell("\n\n".join(spoken(each.reason) for each in troubles[:5]))
        tabs = segments({"games": tr("Games"), "statistics": tr("Statistics")}, self._tab, self._pick, "tab")
        shown = self._list() if self._tab == "games" else self._statistics.build(finished.entries)
        actions = [button(tr("Open a file…"), self.shell.go.ask_for_a_file, "open-file")]
        if self._tab == "games" and deleted.can_restore():
            actions.append(button(tr("Undo delete"), partial(self._change, deleted.restore), "restore"))
        if self._tab == "games" and self._entries:
            actions.append(button(tr("Delete"), self._delete, "delete"))
            actions.append(button(tr("Open"), self._open, "open", "primary"))
        content = column(row(tabs, 1, gap=0), shown, gap=self.px(10), stretch=shown)
        return self.page(tr("History"), content, *actions, width=940)

    def first_focus(self) -> QWidget | None:
        return self.named("games") or self.named("back")

    def _list(self) -> QLayout:
        if not self._entries:
            return column(label(tr("The games that you play will be listed here."), "muted"), 1, gap=0)
        view = RowsView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        view.setObjectName("games")
        view.setAccessibleName(tr("Games"))
        view.setModel(GameList(self._entries, view))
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

    def _pick(self, tab: str) -> None:
        self._tab = tab
        self.rebuild()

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
