"""The guided game of Split it: two rounds for three players."""

from collections import Counter

from splitgui.engine.splitit.cards import DECK, JOKER, face_name
from splitgui.present.game_look import Course, Lesson
from splitgui.present.i18n import tr

_ROWS = (3, 8, 5, 8, 2, 2, 1, 4, 4, 7, JOKER, 3, 3, 6)
_FIRST = 1


def course() -> Course:
    """In the eight rounds that are skipped, all bid on one single card, so every column starts empty."""
    deck = [*(Counter(DECK) - Counter(_ROWS)).elements(), *_ROWS]
    skipped: list[tuple[str | None, ...]] = []
    for splitter in range(_FIRST, _FIRST + 8):
        skipped += [
            tuple("cut 1 2" if seat == splitter % 3 else None for seat in range(3)),
            ("bid white",) * 3,
        ]
    lessons = [
        Lesson(
            tr(
                "Let us play the last two rounds of a game. You want to collect cards: whoever ends with "
                "the most 8s gets 8 points, and so on for every number."
            )
        ),
        Lesson(
            tr(
                "It is your turn to split the row into three zones. Drag the two dividers to the green "
                "marks, and press “Split here”."
            ),
            ("cut 1 3", None, None),
        ),
        Lesson(
            tr(
                "Now everyone secretly picks a zone. If nobody else picks yours, you get its cards. Pick "
                "the pink zone."
            ),
            ("bid pink", "bid black", "bid white"),
        ),
        Lesson(
            tr(
                "The 8 and the 5 are now in your columns. A crown shows who has the most of a number; in a "
                "tie, both get the points. Next, someone else splits the new row."
            ),
            (None, "cut 2 4", None),
        ),
        Lesson(tr("The pink zone holds a joker. Pick it!"), ("bid pink", "bid pink", "bid black")),
        Lesson(
            tr(
                "The zone that nobody picked left the game. Two of you wanted pink, so it was split again, "
                "just for you two. Pick the joker: it can settle the tie in 8s."
            ),
            ("bid black", "bid white", None),
        ),
        Lesson(
            tr(
                "A joker becomes any number that you already have. Put it with your 8: then you alone have "
                "the most 8s."
            ),
            ("jokers 8", None, None),
        ),
        Lesson(
            tr(
                "The deck is empty, so every number was counted. You had the most 8s and the most 5s: 8 + 5 "
                "= 13 points. That is the whole game!"
            )
        ),
    ]
    return Course({"deck": list(map(face_name, deck)), "first": _FIRST}, skipped, lessons)
