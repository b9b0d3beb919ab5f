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
from splitgui.present.play.presenter import Presenter, add_prompt_button
from splitgui.present.play.score_sheet import Offer
from splitgui.present.play.seat_group import SeatGroup
from splitgui.present.stage.scene import OVERLAY, Scene


def add_hand_over(
    scene: Scene, presenter: Presenter[Any, Any], group: SeatGroup, hand: QRectF | None
) -> None:
    """With the place of the `hand`, only that is covered."""
    moment = presenter.moment
    if moment.event is not None:
        return
    if not group.covers_hands:
        _add_turn(scene, moment, group)
        return
    scene.viewpoint = group.holder
    cover = (
        partial(_cover_the_hand, scene, presenter, group, hand)
        if hand
        else partial(_add_card, scene, moment, group)
    )
    if group.holder is not None:
        if moment.choice:
            scene.hide("prompt")
            scene.button("keep", QRectF(6, 2, 170, 44), tr("Keep my choice"), group.put_away, depth=OVERLAY)
    elif group.ready_to_reveal:
        cover(
            Emblem(),
            tr("Everyone look!"),
            tr("Everyone has picked!"),
            Offer("reveal", tr("Show the cards"), group.reveal),
        )
    elif (seat := group.next_up) is not None:
        take = Offer("take-over", tr("That is me"), partial(group.hand_to, seat))
        cover(
            moment.avatar(seat),
            tr("Next: {name}", name=moment.names[seat]),
            tr("Everyone else, please look away."),
            take,
        )


def _add_turn(scene: Scene, moment: Moment[Any, Any], group: SeatGroup) -> None:
    """People choose one after the other in full view. A pick must not leave the pointer on its zone."""
    if group.among_rivals:
        scene.viewpoint, scene.pointer_rest = group.holder, QPointF(scene.width / 2, 4)
    for seat in group.choosers[-1:]:
        add_prompt_button(scene, "change", tr("Undo"), partial(group.take_back_for, seat), 96)
        scene.spots["change"].name = tr("{name}: change my choice", name=moment.names[seat])


def _cover_the_hand(
    scene: Scene,
    presenter: Presenter[Any, Any],
    group: SeatGroup,
    hand: QRectF,
    face: Art,
    title: str,
    detail: str,
    main: Offer,
) -> None:
    presenter.prompt(scene, title, detail)
    middle = hand.center()
    scene.add("hand-over", Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 22), hand, 200)
    scene.add("next", face, around(middle - QPointF(230, 0), 96), 201)
    scene.button(main.key, around(middle, 300, 56), main.text, main.action, depth=201)
    if group.last_chooser is not None:
        text = tr("{name}: change my choice", name=presenter.moment.names[group.last_chooser])
        scene.button(
            "change",
            around(middle + QPointF(330, 0), 300, 44),
            text,
            group.ask_back,
            primary=False,
            depth=201,
        )
    scene.home, scene.pointer_rest = main.key, middle - QPointF(230, 0)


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
