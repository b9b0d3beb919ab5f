"""The table."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.game import (
    Outcome,
)
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import NamePlate
from splitgui.present.i18n import listed, tr
from splitgui.present.play.moment import Moment
from splitgui.present.play.presenter import Breakdown, Presenter
from splitgui.present.stage.scene import Scene
from tests.odd_one_out.rules import Shown, View


class OddPresenter(Presenter[View, Shown]):
    def compose(self, scene: Scene) -> None:
        moment = self.moment
        across = min(5, int(scene.width // 170))
        for seat, score in enumerate(moment.view.scores):
            line, place = divmod(seat, across)
            box = QRectF(10 + place * scene.width / across, 90 + line * 46, 160, 40)
            scene.add(("seat", seat), NamePlate(moment.avatar(seat), str(score), moment.mark(seat)), box)
        for place, card in enumerate(sorted(set(moment.view.hand)) if moment.may_choose else ()):
            box = around(QPointF(scene.width / 2 + (place - 1.5) * 80, scene.height - 50), 72)
            scene.button(f"card-{card}", box, str(card), partial(self.choose, card))
        if moment.event:
            self.prompt(scene, *self.narrate(moment))
        elif moment.update.must_choose:
            self.prompt(scene, tr("Play a number that nobody else plays"))
        else:
            self.prompt(scene, *self.waiting_words())

    def heading(self) -> str:
        return ""

    def narrate(self, moment: Moment[View, Shown]) -> list[str]:
        return [listed(map(str, moment.event.cards if moment.event else ()))]

    def breakdown(self, outcome: Outcome) -> Breakdown:
        return Breakdown([], [[] for _ in outcome.scores], "", "")
