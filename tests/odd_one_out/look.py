"""All that is needed to show the game."""

from PySide6.QtCore import QPointF

from splitgui.present.art.cards import CardBack, card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Collage, Piece, Pill
from splitgui.present.game_look import GameLook, Handling, RulesSection
from splitgui.present.i18n import tr
from tests.odd_one_out.rules import OddOneOut
from tests.odd_one_out.show import OddPresenter


def poster() -> Collage:
    cards = [Piece(CardBack(), card_box(QPointF(x, 95), 98)) for x in (100, 320)]
    return Collage(420, 190, [*cards, Piece(Pill("?", size=40), around(QPointF(210, 95), 90))])


LOOK = GameLook(
    presenter=OddPresenter,
    title=lambda: OddOneOut.title,
    tagline=lambda: tr("Play a number that nobody else plays"),
    poster=poster,
    rules=lambda: [RulesSection(OddOneOut.title, [tr("A number that is played twice costs its value.")])],
    usual_seats=4,
    by_hand=lambda move, view, scene: iter([Handling(f"card-{move}")]),
    has_hands=True,
)
