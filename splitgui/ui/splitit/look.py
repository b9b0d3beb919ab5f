"""The poster of Split it, and its line in the registry."""

from PySide6.QtCore import QPointF

from splitgui.engine.splitit.cards import JOKER
from splitgui.ui.art.cards import card_box
from splitgui.ui.art.paint import around
from splitgui.ui.art.pieces import Collage, Piece
from splitgui.ui.i18n import tr
from splitgui.ui.play.game_look import GameLook, later
from splitgui.ui.splitit.art import Divider, NumberCard


def _poster() -> Collage:
    def card(face: int, x: float, y: float, angle: float) -> Piece:
        return Piece(NumberCard(face), card_box(QPointF(x, y), 98), angle)

    cards = [card(9, 62, 104, -14), card(4, 134, 88, -6), card(7, 358, 104, 14), card(JOKER, 286, 88, 6)]
    return Collage(
        420, 190, [*cards, Piece(Divider("white", "pink", True), around(QPointF(210, 90), 30, 172))]
    )


SPLITIT = GameLook(
    presenter=later("splitgui.ui.splitit.presenter:SplitItPresenter"),
    title=lambda: "Split it",
    tagline=lambda: tr("Split the row, then outsmart the others."),
    credit=lambda: tr("Split it was designed by Igor Ganzha and is published by Piatnik."),
    poster=_poster,
    rules=later("splitgui.ui.splitit.rules_page:rules"),
    has_starter=True,
    usual_seats=3,
    has_hands=False,
    has_sides=False,
    course=later("splitgui.ui.splitit.course:course"),
)
