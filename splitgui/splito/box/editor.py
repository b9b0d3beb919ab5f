"""The editor with which an owner of the box corrects our list of Splito objectives."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QListWidget, QWidget

from splitgui.present.art.pictures import order, picture
from splitgui.present.i18n import spoken, tr
from splitgui.splito import lists as own_box
from splitgui.splito.box.objective_form import ObjectiveForm
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.game import Splito
from splitgui.splito.rules.objectives import MAX_OBJECTIVES, Most, Objective
from splitgui.splito.rules.setup import check_playable
from splitgui.splito.show import words
from splitgui.splito.show.art import ObjectiveFace
from splitgui.text import Refusal
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, drag_to_scroll, label, row, strip

_CARD = 86, 120


class EditorScreen(Screen):
    enter_submits = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._saved = default_objectives()
        try:
            self._saved = own_box.own_list()
        except Refusal as refusal:
            self._tell(refusal)
        self.objectives = list(self._saved)
        self._index = 0
        self._list = QListWidget()
        self._list.setObjectName("objectives")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setViewMode(QListWidget.ViewMode.IconMode)
        self._list.setMovement(QListWidget.Movement.Static)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        drag_to_scroll(self._list)
        self._list.currentRowChanged.connect(self._select)

    def build(self) -> QWidget:
        px = self.px
        self._list.setAccessibleName(tr("Objectives"))
        add, remove = (
            button(tr("Add"), self._add, "add", "chip"),
            button(tr("Remove"), self._remove, "remove", "chip"),
        )
        add.setEnabled(len(self.objectives) < MAX_OBJECTIVES)
        remove.setEnabled(len(self.objectives) > 1)
        left = strip(column(self._list, row(add, remove, gap=px(6)), gap=px(6)))
        left.setFixedWidth(px(332) + 14)
        self._list.setIconSize(QSize(px(_CARD[0] + 4), px(_CARD[1] + 4)))
        objective = self.objectives[self._index]
        self._preview = Picture(ObjectiveFace(objective, ""), px(170), px(236))
        self._meaning, self._problem = label("", "muted", wrap=True), label("", "problem", wrap=True)
        self._problem.setObjectName("problem")
        form = column(ObjectiveForm(self, objective, self._change).build(), 1, gap=0)
        detail = column(
            row(form, column(self._preview, 1, gap=0), gap=px(6), stretch=form),
            self._meaning,
            1,
            self._problem,
            gap=px(8),
        )
        remark = label(
            tr(
                "Our list of Splito's objectives is partly a guess. If you own the box, you can correct it "
                "here."
            ),
            "muted",
            wrap=True,
        )
        both = row(left, strip(detail, "panel", px(16), px(14)), gap=px(12))
        self._save_button = button(tr("Save"), self._save, "save", "primary")
        self._show()
        return self.page(
            tr("Your own box"),
            column(remark, both, gap=px(8), stretch=both),
            button(tr("Standard list"), lambda: self._replace(default_objectives()), "reset", "flat"),
            button(
                tr("Import"),
                lambda: dialogs.choose_file(self, tr("Objectives"), ".json", self._import),
                "import",
            ),
            button(
                tr("Export"),
                lambda: dialogs.choose_file(
                    self, tr("Objectives"), ".json", self._export, "splito-objectives"
                ),
                "export",
            ),
            self._save_button,
            width=984,
        )

    def first_focus(self) -> QWidget:
        return self._list

    def leaving_costs(self) -> str:
        return (
            ""
            if tuple(self.objectives) == self._saved
            else tr("Your changes have not been saved. Leave anyway?")
        )

    def go_back(self) -> None:
        self.shell.go_home()

    def _show(self) -> None:
        objective = self.objectives[self._index]
        self._preview.art = ObjectiveFace(objective, words.caption(objective))
        self._preview.update()
        self._meaning.setText(words.explanation(objective))
        self._list.blockSignals(True)
        while self._list.count() > len(self.objectives):
            self._list.takeItem(0)
        self._list.addItems([""] * (len(self.objectives) - self._list.count()))
        for index, each in enumerate(self.objectives):
            item, zoom = self._list.item(index), self.shell.scale * self.devicePixelRatioF()
            card = picture(order(ObjectiveFace(each, words.caption(each)), *_CARD, zoom, 2))
            item.setIcon(QPixmap.fromImage(card))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{words.title(each)}  ·  {each.points}")
        self._list.setCurrentRow(self._index)
        self._list.blockSignals(False)
        self._problem.setText(self._obstacle(Splito.seats[0]) or self._obstacle(Splito.seats[-1]))
        self._save_button.setEnabled(
            tuple(self.objectives) != self._saved and not self._obstacle(Splito.seats[0])
        )

    def _obstacle(self, seats: int) -> str:
        try:
            check_playable(self.objectives, seats)
        except Refusal as refusal:
            return spoken(refusal.reason)
        return ""

    def _select(self, index: int) -> None:
        self._index = max(0, index)
        self.rebuild()

    def _change(self, objective: Objective, new_form: bool) -> None:
        self.objectives[self._index] = objective
        if new_form:
            self.rebuild()
        else:
            self._show()

    def _add(self) -> None:
        taken = {each.id for each in self.objectives}
        self.objectives.append(
            Most(id=next(name for n in count(1) if (name := f"own-{n}") not in taken), of=1, points=3)
        )
        self._select(len(self.objectives) - 1)

    def _remove(self) -> None:
        del self.objectives[self._index]
        self._select(min(self._index, len(self.objectives) - 1))

    def _replace(self, objectives: tuple[Objective, ...]) -> None:
        self.objectives = list(objectives)
        self._select(0)

    def _import(self, path: Path) -> None:
        try:
            self._replace(own_box.load_list(path))
        except Refusal as refusal:
            self._tell(refusal)

    def _export(self, path: Path) -> None:
        try:
            own_box.save_list(path, tuple(self.objectives))
        except Refusal as refusal:
            self._tell(refusal)

    def _save(self) -> None:
        try:
            own_box.keep_own_list(tuple(self.objectives))
        except Refusal as refusal:
            self._tell(refusal)
        else:
            self._saved = tuple(self.objectives)
            self._show()
            self._meaning.setText(tr("Saved. New games of Splito use this list, also for your guests."))

    def _tell(self, refusal: Refusal) -> None:
        self.shell.tell(spoken(refusal.reason))
