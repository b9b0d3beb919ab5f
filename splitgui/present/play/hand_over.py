"""The layer that passes one screen from person to person, and calls everyone back for the reveal."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import Emblem
from splitgui.present.art.paint import Art, around
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment
from splitgui.present.play.score_sheet import Offer
from splitgui.present.play.seat_group import SeatGroup
from splitgui.present.stage.scene import OVERLAY, Scene


def add_hand_over(scene: Scene, moment: Moment[Any, Any], group: SeatGroup) -> None:
    scene.viewpoint = group.holder if group.has_secrets and moment.event is None else None
    if group.holder is not None:
        if moment.choice and group.has_secrets:
            keep = QRectF(6, 2, 170, 44)
            scene.hide("prompt")
            scene.button("keep", keep, tr("Keep my choice"), group.put_away, depth=OVERLAY)
    elif moment.event is None and group.ready_to_reveal:
        show = Offer("reveal", tr("Show the cards"), group.reveal)
        _add_card(scene, moment, group, Emblem(), tr("Everyone look!"), tr("Everyone has picked!"), show)
    elif moment.event is None and group.has_secrets and (seat := group.next_up) is not None:
        take = Offer("take-over", tr("That is me"), partial(group.hand_to, seat))
        title, detail = tr("Next: {name}", name=moment.names[seat]), tr("Everyone else, please look away.")
        _add_card(scene, moment, group, moment.avatar(seat), title, detail, take)


def _add_card(
    scene: Scene, moment: Moment[Any, Any], group: SeatGroup, face: Art, title: str, detail: str, main: Offer
) -> None:
    card = around(scene.box.center(), min(520, scene.width - 16), min(330, scene.height - 8))

    def line(part: float, height: float, width: float = card.width() - 24) -> QRectF:
        return around(QPointF(card.center().x(), card.top() + part * card.height()), width, height)

    with scene.overlay(title, detail):
        scene.add("hand-over", Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 22), card, OVERLAY)
        scene.add("next", face, around(line(0.18, 0).center(), card.height() * 0.23), OVERLAY + 1)
        scene.add(
            "title", Words(title, 28, colours.ACCENT, bold=True, wrap=True), line(0.39, 42), OVERLAY + 1
        )
        scene.add("remark", Words(detail, 16, wrap=True), line(0.52, 34), OVERLAY + 1)
        scene.button(main.key, line(0.68, 48, 300), main.text, main.action, depth=OVERLAY + 1)
        if group.last_chooser is not None:
            text = tr("{name}: change my choice", name=moment.names[group.last_chooser])
            scene.button(
                "change", line(0.88, 44, 320), text, group.ask_back, primary=False, depth=OVERLAY + 1
            )
    scene.home = main.key
    scene.pointer_rest = line(0.18, 0).center()
