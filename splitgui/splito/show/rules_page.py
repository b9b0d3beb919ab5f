"""The rules of Splito in our own words, with pictures."""

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import Art, around
from splitgui.present.art.pieces import Avatar, Collage, Panel, Piece, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import RulesSection
from splitgui.present.i18n import tr
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.board import Board
from splitgui.splito.show.telling import Telling
from splitgui.splito.show.words import face_of
from splitgui.splito.show.zone_art import ZoneLayout, ZoneTitle
from splitgui.splito.show.zones import tiles_of, value_cards


def _face(card: str) -> Art:
    return face_of(Board(default_objectives(), (), ()), card)


def _cards(*cards: str) -> Collage:
    pieces = [Piece(_face(card), card_box(QPointF(44 + 88 * i, 62), 80)) for i, card in enumerate(cards)]
    return Collage(88 * len(cards), 124, pieces)


def _neighbours(left: Art, right: Art, width: float, height: float, between: Piece) -> Collage:
    pieces = [
        Piece(Avatar(seat, "ABC"[seat]), around(QPointF(x, 24), 42)) for seat, x in enumerate((190, 24, 356))
    ]
    for art, x in ((left, 92), (right, 288)):
        pieces.append(Piece(Panel(colours.RAISED, colours.RIM), around(QPointF(x, 106), 124, 104)))
        pieces.append(Piece(art, around(QPointF(x, 106), width, height)))
    return Collage(380, 164, [*pieces, between])


def _zone_picture() -> Collage:
    cards = ("red-3", "blue-3", "blue-5", "green-1", "two-3", "no-yellow", "cool-trio")
    telling = Telling(Board(default_objectives(), (), (cards, (), ())))
    tiles, values = tiles_of(telling, 0), value_cards(telling.board, 0)
    inside = ZoneLayout(box := QRectF(0, 0, 400, 180), len(tiles), len(values))
    pieces = [
        Piece(Panel(colours.RAISED, colours.RIM), box),
        Piece(ZoneTitle((Avatar(0, "A"), Avatar(1, "B")), ""), inside.header),
        Piece(Words(str(telling.points[0]), 24, colours.ACCENT, bold=True), inside.points),
        *map(Piece, tiles, inside.tiles),
        *map(Piece, (_face(card) for _, card in values), inside.cards),
    ]
    return Collage(400, 180, pieces)


def rules() -> list[RulesSection]:
    arrows = Piece(Sign("sideways", colours.ACCENT), around(QPointF(190, 106), 40))
    times = Piece(Words("×", 44, colours.ACCENT, bold=True), around(QPointF(190, 102), 50))
    return [
        RulesSection(
            tr("The aim: two good zones"),
            [
                tr(
                    "You share one zone with your left neighbour and one with your right neighbour. At the "
                    "end, your score is the points of one zone times the points of the other."
                ),
                tr("7 × 5 makes 35, but 12 × 0 makes nothing. Look after both sides!"),
            ],
            _neighbours(Pill("7", size=30), Pill("5", size=30), 70, 54, times),
        ),
        RulesSection(
            tr("Play a card, pass the rest"),
            [
                tr(
                    "Everyone starts with 13 cards. Lay one face down in your left or your right zone. All "
                    "cards are shown together. Then pass the rest of your hand to the left."
                ),
                tr("You may ask a neighbour to play on your side, but you may not name cards."),
            ],
            _neighbours(_face("green-2"), _face("no-red"), 62, 87, arrows),
        ),
        RulesSection(
            tr("Objectives bring the points"),
            [
                tr(
                    "Value cards have a number and a colour, and score nothing by themselves. An objective "
                    "scores for its zone if the cards there meet it at the end. If they do not, it costs "
                    "nothing."
                ),
                tr("One value card can help many objectives."),
            ],
            _zone_picture(),
        ),
        RulesSection(
            tr("Reading an objective"),
            [
                tr(
                    "Crown: have more of these cards than any other zone. Red sign: have none. Two alike: "
                    "have exactly two. Several signs: have at least one of each."
                ),
                tr("The gold coin shows the points."),
            ],
            _cards("most-red", "no-4", "two-5", "warm-trio"),
        ),
        RulesSection(
            tr("Common objectives"),
            [
                tr(
                    "Two objectives lie in the middle, one with a star and one with a moon. Each goes to "
                    "the zone that meets it at the end. If zones tie for it, or several meet it, none "
                    "gets it."
                )
            ],
            _cards("most-4", "most-blue"),
        ),
        RulesSection(
            tr("The end"),
            [
                tr(
                    "After 13 rounds the highest score wins. If there is a tie, the player with the "
                    "fewest value cards in their two zones wins."
                )
            ],
        ),
        RulesSection(
            tr("Our rulings"),
            [
                tr("The rules that we found do not answer everything, so we decided:"),
                tr("• You may take your card back until everyone has chosen."),
                tr(
                    "• When a zone's cards are counted, its objectives count too, but common objectives do "
                    "not."
                ),
                tr("• If there is a tie in value cards as well, the win is shared."),
                tr(
                    "No complete list of the 37 objectives is public. Ours is a reconstruction from reviews, "
                    "so some cards may differ from those in the box."
                ),
            ],
        ),
        RulesSection(
            tr("With the keyboard"),
            [
                tr(
                    "Arrows move along your hand and up to the zones. Enter picks a card up, and Esc puts"
                    " it down. 1 plays it left and 2 plays it right. Space skips the animation."
                )
            ],
            about_keys=True,
        ),
    ]
