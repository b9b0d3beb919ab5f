"""The family rules on a game's rules page, with pictures."""

from PySide6.QtCore import QPointF

from splitgui.games import game_named
from splitgui.present.art import colours
from splitgui.present.art.cards import CardBack, card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Avatar, Collage, Piece, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import RulesSection
from splitgui.present.games import look_of
from splitgui.present.i18n import tr

_CHILD, _PARENT = "3-3", "4-4"


def rules_of(game: str) -> list[RulesSection]:
    """The game's own rules, then the family rules that it allows, and last the keys."""
    rules, own = game_named(game), look_of(game).rules()
    allowed = {rule for seats in rules.seats for rule in rules.house_rules(seats)}
    ours = tr("This rule is ours, not the publisher's. You choose it when you sit down.")
    sections = {
        "head_start": RulesSection(
            tr("Head start"),
            [
                tr(
                    "A player begins with some points, which are added to their score. "
                    "“Make it fair” works them out from your earlier games."
                ),
                ours,
            ],
            _scores((_CHILD, "14 + 10"), (_PARENT, "21"), winners=1),
        ),
        "together": RulesSection(
            tr("Together against the animals"),
            [
                tr(
                    "The people are a team, and see each other's cards. "
                    "You win if each of you ends with more points than every animal."
                ),
                ours,
            ],
            _scores((_CHILD, "19"), (_PARENT, "25"), ("pip", "18"), winners=2),
        ),
        "clash": RulesSection(
            tr("Nothing goes to waste"),
            [
                tr(
                    "With two players, a single card that you both pick goes to whoever has fewer points. "
                    "If you are level, it goes to the one who did not split."
                ),
                ours,
            ],
            _card_goes_to_the_first(),
        ),
    }
    family = [section for rule, section in sections.items() if rule in allowed]
    return sorted([*own, *family], key=lambda section: section.about_keys)


def _scores(*players: tuple[str, str], winners: int) -> Collage:
    pieces = []
    for place, (face, score) in enumerate(players):
        x = 170 + (place - (len(players) - 1) / 2) * 110
        pieces.append(Piece(Avatar(place, "", face=face), around(QPointF(x, 62), 70)))
        pieces.append(Piece(Pill(score, place < winners, size=18), around(QPointF(x, 122), 96, 34)))
        if place < winners:
            pieces.append(Piece(Sign("crown", colours.GOLD, colours.INK), around(QPointF(x, 18), 32)))
    return Collage(340, 144, pieces)


def _card_goes_to_the_first() -> Collage:
    pieces = [
        Piece(CardBack(), card_box(QPointF(190, 66), 64), -6),
        Piece(Sign("left", colours.ACCENT), around(QPointF(124, 66), 34)),
    ]
    for x, face, score in ((56, _CHILD, "9"), (284, _PARENT, "17")):
        pieces.append(Piece(Avatar(0, "", face=face), around(QPointF(x, 58), 70)))
        pieces.append(Piece(Words(score, 24, colours.ACCENT, bold=True), around(QPointF(x, 116), 70, 32)))
    return Collage(340, 140, pieces)
