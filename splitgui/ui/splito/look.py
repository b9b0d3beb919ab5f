"""The poster of Splito, and its line in the registry."""

from PySide6.QtCore import QPointF

from splitgui.engine.splito.objectives import Most
from splitgui.ui.art.cards import card_box
from splitgui.ui.art.pieces import Collage, Piece
from splitgui.ui.i18n import tr
from splitgui.ui.play.game_look import GameLook, later
from splitgui.ui.splito.art import ObjectiveFace, ValueFace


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


SPLITO = GameLook(
    presenter=later("splitgui.ui.splito.presenter:SplitoPresenter"),
    title=lambda: tr("Splito"),
    tagline=lambda: tr("Team up with both neighbours, and win alone."),
    credit=lambda: tr("Splito was designed by Romaric Galonnier and Luc Rémond and is published by Blam!"),
    poster=_poster,
    rules=later("splitgui.ui.splito.rules_page:rules"),
    has_starter=False,
    usual_seats=4,
    has_hands=True,
    has_sides=True,
    course=later("splitgui.ui.splito.course:course"),
)
