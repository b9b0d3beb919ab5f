"""Plays one seat, or several at one screen, for a viewer. It does not know where their table is."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, Qt, QTimer, Signal

from splitgui.bots.coach import Hint, hint
from splitgui.engine.game import Outcome
from splitgui.engine.match import AnyMatch
from splitgui.engine.recollection import completed
from splitgui.engine.record import Record
from splitgui.games import REGISTRY, game_named
from splitgui.present.art.cards import CardBack
from splitgui.present.art.cloths import CLOTHS, Cloth
from splitgui.present.art.paint import around
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.play.director import Director
from splitgui.present.play.hand_over import add_hand_over
from splitgui.present.play.house_strip import STRIP_HEIGHT, add_house_strip
from splitgui.present.play.moment import Moment
from splitgui.present.play.presenter import Presenter
from splitgui.present.play.reactions import add_remarks
from splitgui.present.play.score_sheet import Earned, Offer, Verdict, add_score_sheet, is_cheering
from splitgui.present.play.seat_group import SeatGroup
from splitgui.present.play.story import Story
from splitgui.present.stage.controller import Controller
from splitgui.present.stage.scene import OVERLAY, Scene
from splitgui.present.thinker import QtThinker
from splitgui.present.viewer import LEAST_SIZES, Viewer, using
from splitgui.table.seat import Player, Seat
from splitgui.text import Refusal

Layer = Callable[[Scene, Presenter[Any, Any]], None]
"""Adds to the table that the presenter has composed."""
_UNDER_ALL = -100
_LINGER = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "still": 0.9}


class SeatController(Controller):
    """Shows a seat's game. Set `layers` and `offers`, connect to its signals, and then call `start`."""

    moment_shown = Signal()
    asked = Signal()
    """The table has come to rest on a new question."""
    turn_came = Signal()
    hinted = Signal(int)
    """With the seat."""
    sounded = Signal(str)
    said = Signal(str)
    """Words for a screen reader."""
    read_out = Signal(str)
    """Words that anyone in the room may hear: what has happened, and what to do now."""
    logged = Signal(list)
    """New lines for the log."""
    log_rewritten = Signal()

    def __init__(
        self, viewer: Viewer, seats: Sequence[Seat], onlooker: Seat | None = None, hints: bool = True
    ) -> None:
        """Several `seats` need an `onlooker`: a spectator's seat, for what all of them may see."""
        super().__init__(viewer)
        self.group = SeatGroup(seats, onlooker) if onlooker else None
        self.seat: Seat = self.group or seats[0]
        self.presenter: Presenter[Any, Any] | None = None
        self.director = Director(self)
        self.story = Story()
        self.layers: list[Layer] = []
        self.offers: Callable[[], list[Offer]] = lambda: [self.see_the_table()]
        """The buttons under the score sheet."""
        self.earned: Callable[[], Earned] = Earned
        """What the finished game has earned the player."""
        self.verdict: Callable[[], Verdict | None] = lambda: None
        """How the finished game went, if that is not simply who won."""
        self.hint_cost: Callable[[], str] = lambda: tr(
            "With a hint you can win a silver crown, but no gold one. Press again for the hint."
        )
        self.recollect: Callable[[], Record | None] = lambda: None
        """What the player may know of the game. It fills the log with steps that were not shown."""
        self.is_face_up: Callable[[], bool] = lambda: False
        """Whether a layer lays the hidden cards open."""
        self.without_hints: set[int] = set()
        """The seats at this screen that get none."""
        self._hints = hints
        self._to_read_out = False
        self.sheet_is_open = True
        self._thinker = QtThinker()
        self.director.moment.connect(self._show)

    @property
    def outcome(self) -> Outcome | None:
        """The result, once it has been counted out."""
        moment = self.presenter.moment if self.presenter else None
        return moment.update.outcome if moment and moment.event is None else None

    @property
    def has_adviser(self) -> bool:
        return self.presenter is not None and REGISTRY[self.presenter.moment.update.game].adviser is not None

    @property
    def gives_hints(self) -> bool:
        return self._hints and self.has_adviser

    @property
    def helpers(self) -> list[int]:
        """The characters next to the player, the left one first, if they can be asked for help."""
        moment = self.presenter.moment if self.presenter else None
        if not (moment and moment.may_choose and look_of(moment.update.game).has_sides):
            return []
        seats = moment.from_own_seat()
        return [seat for seat in (seats[1], seats[-1]) if moment.update.players[seat].character]

    @property
    def can_hint_now(self) -> bool:
        moment = self.presenter.moment if self.presenter else None
        return bool(
            self.gives_hints and moment and moment.may_choose and moment.seat not in self.without_hints
        )

    def start(self) -> None:
        self.seat.watch(self.director.take)

    def stop(self) -> None:
        self._thinker.stop()

    def recall(self, past: Sequence[AnyMatch], players: Sequence[Player], seat: int | None) -> None:
        """Begin the log again with steps that were not shown."""
        self.story.recall(past, players, seat)
        self.log_rewritten.emit()

    def log(self) -> list[str]:
        with using(self.viewer.look):
            return self.story.lines(self.presenter) if self.presenter else []

    def see_the_table(self) -> Offer:
        return Offer("see-table", tr("See the table"), self._toggle_sheet)

    def toggle_hint(self) -> None:
        """Each press goes a step further: what a game's first hint costs, the hint, its reason, and none."""
        presenter = self.presenter
        if not (presenter and self.can_hint_now):
            return
        seat = presenter.moment.seat or 0
        if presenter.hint:
            presenter.hint = None if presenter.explains_hint else presenter.hint
            presenter.explains_hint = not presenter.explains_hint
        elif presenter.remark or presenter.moment.update.players[seat].hinted:
            self._think_of_a_hint(presenter)
        else:
            with using(self.viewer.look):
                presenter.remark = self.hint_cost()
                self.said.emit(presenter.remark)
        self.changed.emit()

    def _think_of_a_hint(self, presenter: Presenter[Any, Any]) -> None:
        update = presenter.moment.update

        def show(found: Hint) -> None:
            moment = presenter.moment
            if presenter is self.presenter and moment.may_choose and moment.update.step == update.step:
                presenter.remark = ""
                presenter.suggest(found)
                self.hinted.emit(update.seat)
                self.changed.emit()

        self._thinker.think(partial(hint, game_named(update.game), update.view), show)

    def least_size(self, viewer: Viewer) -> tuple[float, float]:
        width, height = self.presenter.least_size(viewer.form) if self.presenter else LEAST_SIZES[viewer.form]
        return (
            width,
            height + STRIP_HEIGHT if self.presenter and self.presenter.moment.update.house else height,
        )

    def scene(self, viewer: Viewer) -> Scene:
        if self.presenter:
            self.presenter.face_up = self.is_face_up()
        before, scene = self.shown, super().scene(viewer)
        if not self.director.playing and scene.status[0] != before.status[0]:
            self.said.emit(" — ".join(filter(None, scene.status)))
        if self._to_read_out and scene.status[0]:
            self._to_read_out = False
            self.read_out.emit(scene.status[0])
        if None not in (before.notch, scene.notch) and before.notch != scene.notch:
            self.sounded.emit("snap")
        return scene

    def compose(self, scene: Scene) -> None:
        if (presenter := self.presenter) is None:
            return
        _lay_the_table(scene, presenter.moment)
        if presenter.moment.update.house:
            scene.height -= STRIP_HEIGHT
        presenter.compose(scene)
        hand = presenter.hand_box(scene) if self.group else None
        if presenter.moment.update.house:
            scene.height += STRIP_HEIGHT
            add_house_strip(scene, presenter)
        add_remarks(scene, presenter)
        for layer in self.layers:
            layer(scene, presenter)
        if self.group:
            add_hand_over(scene, presenter, self.group, hand)
        outcome = None if presenter.shows_a_detail else self.outcome
        if outcome and self.sheet_is_open:
            add_score_sheet(scene, presenter, outcome, self.offers(), self.earned(), self.verdict())
        elif outcome:
            box = around(QPointF(scene.width / 2, scene.height - 28), 230, 44)
            scene.button("see-sheet", box, tr("Score sheet"), self._toggle_sheet, depth=OVERLAY - 10)
            scene.home = "see-sheet"
        scene.keys[Qt.Key.Key_Space] = self.skip  # The key that hurries things along never makes a move.

    def skip(self) -> bool:
        if not self.director.playing:
            return False
        self.hurried.emit()
        self.director.skip()
        return True

    def _show(self, moment: Moment[Any, Any]) -> None:
        last = self.presenter.moment if self.presenter else None
        with using(self.viewer.look):
            if self.presenter is None or (last and moment.update.breaks_with(last.update)):
                self.presenter = look_of(moment.update.game).presenter(moment, self._choose)
            self.presenter.past, self.presenter.shared = self.story.moments, self.group is not None
            self.presenter.among_rivals = bool(self.group and self.group.among_rivals)
            self.presenter.show(moment)
            if last and moment.update.step < last.update.step:
                self.story.wind_back(moment.update.step)
                self.log_rewritten.emit()
            self._fill_in_the_log(moment)
            if moment.event is None:
                self._come_to_rest(moment, last)
            else:
                self._play_out(self.presenter)
        self._to_read_out = moment.event is not None or self._to_read_out or moment.asks_something_new(last)
        self.moment_shown.emit()
        self.changed.emit()

    def _fill_in_the_log(self, moment: Moment[Any, Any]) -> None:
        story, known, step = self.story, self.recollect(), moment.update.step
        told, story.step = story.step, step
        due = step if moment.event is None else step - 1
        if known and told < due:
            with contextlib.suppress(Refusal):  # A host that lies costs only the log.
                past = list(completed(game_named(known.game), known, Random(0)).history())
                self.recall(past[: due + 1], moment.update.players, None if self.group else moment.seat)
                story.step = step
        elif known and known.host_changes != story.host_changes:
            story.host_changes = known.host_changes
            self.log_rewritten.emit()
        elif any(told <= change.step < step for change in story.host_changes):
            self.log_rewritten.emit()

    def _play_out(self, presenter: Presenter[Any, Any]) -> None:
        moment = presenter.moment
        if not moment.part:
            self.story.moments.append(moment)
            self.logged.emit(lines := presenter.narrate(moment))
            self.said.emit(" ".join(lines))
            self.director.continue_with([replace(moment, part=part) for part in range(1, presenter.parts())])
        if cue := presenter.cue():
            self.sounded.emit(cue)
        self.director.hold(round(presenter.linger() * _LINGER[self.viewer.speed]))

    def _come_to_rest(self, moment: Moment[Any, Any], last: Moment[Any, Any] | None) -> None:
        outcome = moment.update.outcome
        if moment.begins_a_turn(last):
            self.sounded.emit("turn")
            self.turn_came.emit()
        elif outcome and last and last.event and is_cheering(moment, outcome, self.verdict()):
            self.sounded.emit("win")
        if moment.asks_something_new(last):
            self.forget_preview()
            self.asked.emit()
        if self.group:  # Not from inside the table's own call.
            QTimer.singleShot(0, self, self._hand_over_openly)

    def _hand_over_openly(self) -> None:
        group = self.group
        if group is None or group.holder is not None or group.covers_hands or self.director.playing:
            return
        if group.next_up is not None:
            group.hand_to(group.next_up)

    def _choose(self, move: object | None) -> None:
        if self.presenter and self.presenter.moment.may_choose:
            self.seat.choose(self.presenter.moment.update.step, None if move is None else str(move))

    def _toggle_sheet(self) -> None:
        self.sheet_is_open = not self.sheet_is_open


def _lay_the_table(scene: Scene, moment: Moment[Any, Any]) -> None:
    """Bring out the players' own cloth and deck. The theme of high contrast keeps its black table."""
    scene.back = CardBack(moment.table_gift("back"))
    if (cloth := moment.table_gift("cloth")) in CLOTHS and scene.viewer.look.theme != "contrast":
        scene.add("cloth", Cloth(cloth), scene.box, _UNDER_ALL, ms=0)
