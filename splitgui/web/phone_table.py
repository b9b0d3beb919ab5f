"""A game as one phone is shown it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF

from splitgui.present.art import colours
from splitgui.present.art.pieces import Caption, Panel
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment
from splitgui.present.play.presenter import add_prompt_button
from splitgui.present.play.score_sheet import Offer
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.stage import gestures
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Viewer
from splitgui.visit.remote_seat import RemoteSeat
from splitgui.web import panels
from splitgui.web.drawings import Album
from splitgui.web.messages import Touch
from splitgui.web.scenes import SceneEncoder


class PhoneTable(SeatController):
    def __init__(
        self,
        viewer: Viewer,
        seat: RemoteSeat,
        hints: bool,
        encoder: SceneEncoder,
        rematch: Callable[[], object] | None,
    ) -> None:
        super().__init__(viewer, [seat], hints=hints)
        self.recollect = lambda: seat.known
        self.remote = seat
        self.ask_for_help: Callable[[], object] = bool
        self.notice = self.toast = ""
        """Why the game is held up, and the latest chat. They go where they cover no instruction or score."""
        self._encoder = encoder
        self._keepsake: tuple[object, dict[str, Any] | None] = None, None
        self._question_began = encoder.number + 1
        """The number of the first scene that showed the present question."""
        self.offers = lambda: [
            *([Offer("rematch", tr("Rematch"), rematch)] if rematch else []),
            self.see_the_table(),
        ]
        self.hinted.connect(seat.note_hint)
        self.asked.connect(self.refuse_older_touches)
        encoder.start_afresh()

    def compose(self, scene: Scene) -> None:
        super().compose(scene)
        heading = scene.sprites.get("heading") if scene.viewer.form == "upright" else None
        detail = self.notice if heading else self.notice or self.toast
        if heading and self.toast:
            scene.add("toast", Panel(colours.WARNING, radius=10), heading.pose, heading.depth - 1)
            scene.add("heading", Caption(self.toast, "", colours.TEXT, 14), heading.pose, heading.depth, ms=0)
        elif (moment := self.presenter and self.presenter.moment) and _may_ask_for_help(scene, moment):
            add_prompt_button(scene, "my-side", tr("Play on my side!"), self.ask_for_help, 148)
        if self.presenter and detail:
            self.presenter.prompt_detail(scene, detail)

    def keepsake(self, viewer: Viewer, album: Album) -> dict[str, Any] | None:
        """The finished game, as the page shows it by itself when the host has gone."""
        if self.outcome and (basis := (viewer, self.earned())) != self._keepsake[0]:
            corner = [panels.icon(album, "menu", tr("Log"), "log")]
            self._keepsake = (
                basis,
                {"views": self._views(viewer, album), "log": panels.log(self.log()), "corner": corner},
            )
        return self._keepsake[1]

    def start_afresh(self) -> None:
        """Forget what the page has been sent."""
        self._keepsake = None, None
        self._encoder.start_afresh()

    def _views(self, viewer: Viewer, album: Album) -> list[dict[str, Any]]:
        """The score sheet and the table, with the phone held both ways."""
        if self.presenter:
            self.presenter.close_detail()
        offers, was_open, views = self.offers, self.sheet_is_open, []
        self.offers = lambda: [self.see_the_table()]
        for each in (viewer._replace(width=viewer.height, height=viewer.width), viewer):
            for is_open, way_out in ((True, "see-table"), (False, "see-sheet")):
                self.sheet_is_open = is_open
                views.append({"scene": SceneEncoder(album).encode(self.scene(each)), "way_out": way_out})
        self.offers, self.sheet_is_open = offers, was_open
        return views

    def catch_up(self) -> None:
        """Skip to the present, for a phone that has just woken."""
        self.act(None, gestures.LetGo())
        while self.skip():
            pass

    def touch(self, touch: Touch) -> bool:
        """Act on a touch. False if it was made on a scene from before the present question."""
        if not self._question_began <= touch.scene <= self._encoder.number:
            return False
        at, start = (None if point is None else QPointF(*point) for point in (touch.at, touch.start))
        gesture: gestures.Gesture = gestures.LetGo()
        if touch.gesture == "tap":
            gesture = gestures.Tap(at, touch.again)
        elif touch.gesture != "let-go" and at is not None and start is not None:
            self.act(touch.spot, gesture := gestures.Carry(start, at))
            gesture = gestures.Drop(at) if touch.gesture == "drop" else gesture
        self.act(touch.spot, gesture)
        return True

    def stop(self) -> None:
        super().stop()
        self.remote.abandon()
        self.director.drop_backlog()
        self.deleteLater()

    def refuse_older_touches(self) -> None:
        """Refuse touches that began before now, because the question or the layout is a new one."""
        self._question_began = self._encoder.number + 1
        self.act(None, gestures.LetGo())


def _may_ask_for_help(scene: Scene, moment: Moment[Any, Any]) -> bool:
    return look_of(moment.update.game).has_sides and moment.may_choose and "prompt" in scene.sprites
