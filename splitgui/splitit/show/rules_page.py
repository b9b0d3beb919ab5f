"""The rules of Split it in our own words, with pictures."""

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Avatar, Collage, Piece, Pill
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import RulesSection
from splitgui.present.i18n import tr
from splitgui.splitit.rules.cards import COLOURS, JOKER
from splitgui.splitit.show.art import BidCard, Divider, NumberCard, ZoneMat, zone_label
from splitgui.splitit.show.row_layout import RowAcross
from splitgui.splitit.show.words import zone_name


def _zones(*groups: tuple[int, ...], bids: tuple[int, ...] = (), movable: bool = False) -> Collage:
    """Three zones; `bids` gives the zone that each of some players picked."""
    count = sum(map(len, groups))
    width = 110 + count * 72
    row = RowAcross(QRectF(0, 0, width, 150), count, 2, 66)
    pieces, first = [], 0
    for index, (colour, faces) in enumerate(zip(COLOURS, groups, strict=True)):
        mat = row.zone(first, first + len(faces) - 1, index)
        pieces += [
            Piece(ZoneMat(colour), mat),
            Piece(zone_label(colour, "" if bids else zone_name(colour)), row.label(mat)),
        ]
        pieces += [Piece(NumberCard(face), row.card(i, index)) for i, face in enumerate(faces, first)]
        if index:
            pieces.append(Piece(Divider(COLOURS[index - 1], colour, movable), row.divider(index - 1, first)))
        bidders = [seat for seat, zone in enumerate(bids) if zone == index]
        for order, seat in enumerate(bidders):
            shift = order - (len(bidders) - 1) / 2
            art = BidCard(colour, "", Avatar(seat, "ABC"[seat]))
            pieces.append(
                Piece(art, card_box(QPointF(mat.center().x() + shift * 52, mat.bottom()), 50), shift * 14)
            )
        first += len(faces)
    return Collage(width, 185 if bids else 150, pieces)


def _joker_picture() -> Collage:
    pieces = [
        Piece(NumberCard(JOKER), card_box(QPointF(60, 70), 84), -6),
        Piece(Sign("right", colours.MUTED), around(QPointF(140, 70), 30)),
        Piece(NumberCard(8), card_box(QPointF(216, 70), 84)),
        Piece(NumberCard(JOKER, 8), card_box(QPointF(280, 70), 84), 4),
    ]
    return Collage(340, 140, pieces)


def _count_picture() -> Collage:
    pieces = []
    for seat, count in enumerate((3, 2)):
        y = 36 + seat * 72
        pieces.append(Piece(Avatar(seat, "AB"[seat]), around(QPointF(30, y), 42)))
        art = NumberCard(7, leading=not seat, dim=bool(seat))
        pieces += [Piece(art, card_box(QPointF(96 + 50 * index, y), 44)) for index in range(count)]
        pieces.append(Piece(Pill("0" if seat else "+7", not seat, size=20), around(QPointF(275, y), 62, 36)))
    return Collage(320, 144, pieces)


def rules() -> list[RulesSection]:
    return [
        RulesSection(
            tr("The aim: have the most of a number"),
            [
                tr(
                    "You collect cards with the numbers 1 to 10. At the end, whoever has the most 7s "
                    "scores 7 points, and so on for every number. Players who tie each get the points."
                ),
                tr("The deck has one 1, two 2s, and so on up to ten 10s, and 15 jokers."),
            ],
            _count_picture(),
        ),
        RulesSection(
            tr("1. One player splits"),
            [
                tr(
                    "Seven cards are turned up in a row, or nine with four players. With four players, "
                    "the last round has seven. One player lays two dividers between them. That makes "
                    "three zones, each with at least one card."
                ),
                tr("With two players, the other player then throws one zone out of the game."),
            ],
            _zones((9, 3), (10, JOKER, 6), (8, 4), movable=True),
        ),
        RulesSection(
            tr("2. Everyone picks a zone"),
            [
                tr(
                    "All players choose in secret, and then show their picks together. Are you alone on a"
                    " zone? Then its cards are yours. A zone that nobody picked leaves the game."
                )
            ],
            _zones((9, 3), (10, JOKER, 6), (8, 4), bids=(1, 0, 1)),
        ),
        RulesSection(
            tr("3. The same zone? Split again!"),
            [
                tr(
                    "If several players pick a zone, the same player splits it again: into three zones, "
                    "or two if it has two cards. Only those who wanted it pick again. If they want the "
                    "same single card, nobody gets it."
                ),
                tr("When all cards are taken or gone, the next player gets the dividers."),
            ],
            _zones((10,), (JOKER,), (6,), bids=(0, -1, 1)),
        ),
        RulesSection(
            tr("Jokers"),
            [
                tr(
                    "Put a joker in one of your columns. It counts as that number and never moves. "
                    "If you have no column yet, the joker waits for your first one."
                )
            ],
            _joker_picture(),
        ),
        RulesSection(
            tr("The end"),
            [
                tr(
                    "When the deck is empty, that round is the last. The highest score wins. If there is "
                    "a tie, the player with the most columns wins. If that is a tie too, the win is "
                    "shared."
                )
            ],
        ),
        RulesSection(
            tr("Our rulings"),
            [
                tr("The rules that we found do not answer everything, so we decided:"),
                tr(
                    "• Zones are white, pink and black from left to right. Two cards are split into a "
                    "white zone and a black zone."
                ),
                tr("• With two players a zone must be thrown out, but only at the first split of a round."),
                tr(
                    "• When two zones are split again, the left one is finished first, each by its own "
                    "bidders."
                ),
                tr(
                    "• A joker cannot start a column, but may join one that you won together with it. You "
                    "choose the column for each joker, also for one that waited. A joker without a column "
                    "scores nothing."
                ),
                tr("• Players place their jokers at the same time, unseen, before any zone is split again."),
            ],
        ),
        RulesSection(
            tr("With the keyboard"),
            [
                tr(
                    "Arrows move a divider or the focus, and Enter confirms. 1, 2 and 3 pick the white, "
                    "pink and black zone. A digit puts a joker in that column, with 0 for 10. Space skips"
                    " the animation."
                )
            ],
            about_keys=True,
        ),
    ]
