"""A game as one phone is shown it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF

from splitgui.present.i18n import tr
from splitgui.present.play.score_sheet import Offer
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.stage import gestures
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Viewer
from splitgui.visit.remote_seat import RemoteSeat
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
        self.closed = False
        """Then nothing can be pressed, and no new picture fetched."""
        self._encoder = encoder
        self._question_began = 0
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
        for key in ("see-sheet", *(offer.key for offer in self.offers())) if self.closed else ():
            scene.sprites.pop(key, None)
            scene.spots.pop(key, None)

    def encoded(self, viewer: Viewer, pixel_ratio: float) -> dict[str, Any]:
        return self._encoder.encode(self.scene(viewer), pixel_ratio)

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
