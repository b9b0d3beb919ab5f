"""The poster of Splito, and its `GameLook`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from splitgui.engine.splito.objectives import Most
from splitgui.present.art.cards import card_box
from splitgui.present.art.pieces import Collage, Piece
from splitgui.present.game_look import Course, GameLook, RulesSection
from splitgui.present.i18n import tr
from splitgui.present.splito.art import ObjectiveFace, ValueFace
from splitgui.present.splito.cast import badges, styles

if TYPE_CHECKING:
    from splitgui.present.play.presenter import Choose
    from splitgui.present.splito.presenter import SplitoPresenter
    from splitgui.present.splito.words import SplitoMoment


def _poster() -> Collage:
    most_blue = Most(id="most-blue", of="blue", symbol="moon", points=3)
    cards = [
        *map(ValueFace, ("red-1", "yellow-5", "green-2", "blue-3")),
        ObjectiveFace(most_blue, tr("Most blue")),
    ]
    places = ((card, index - 2) for index, card in enumerate(cards))
    return Collage(
        420,
        190,
        [Piece(card, card_box(QPointF(210 + 72 * i, 84 + 5 * i * i), 98), 7 * i) for card, i in places],
    )


def _presenter(moment: SplitoMoment, choose: Choose) -> SplitoPresenter:
    from splitgui.present.splito.presenter import SplitoPresenter

    return SplitoPresenter(moment, choose)


def _rules() -> list[RulesSection]:
    from splitgui.present.splito.rules_page import rules

    return rules()


def _course() -> Course:
    from splitgui.present.splito.course import course

    return course()


SPLITO = GameLook(
    presenter=_presenter,
    title=lambda: tr("Splito"),
    tagline=lambda: tr("Team up with both neighbours, and win alone."),
    credit=lambda: tr("Splito was designed by Romaric Galonnier and Luc Rémond and is published by Blam!"),
    poster=_poster,
    rules=_rules,
    usual_seats=4,
    has_hands=True,
    has_sides=True,
    course=_course,
    styles=styles,
    badges=badges,
)
