"""The guided game of Split it: the last three rounds for two players."""

from collections import Counter
from functools import cache
from random import Random

from splitgui.bots.levels import bot_move
from splitgui.engine.game import shuffled
from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.present.game_look import Course, Lesson
from splitgui.present.i18n import tr
from splitgui.splitit.rules.cards import DECK, JOKER, face_name

_LAST_ROWS = (7, 4, 8, JOKER, 9, 5, 3, 10, 10, 6, 7, 2, 5, 4, 10, 7, JOKER, 6, 9, 4, 8)
_ROUNDS_SKIPPED = 7
_DEAL = 319
"""One that leaves the scores close, and the learner one 8 behind."""


@cache
def _opening() -> Record:
    """The rounds before the first lesson, as two easy bots play them."""
    deck = [*shuffled((Counter(DECK) - Counter(_LAST_ROWS)).elements(), Random(_DEAL)), *_LAST_ROWS]
    match = replay(Record("splitit", ("", ""), {"deck": list(map(face_name, deck)), "first": 1}, ()))
    while match.state.board.round <= _ROUNDS_SKIPPED:
        moves = {s: bot_move(match.game, "easy", match.view(s), 2 * match.step + s) for s in match.acting}
        match = match.play({seat: match.checked(seat, move) for seat, move in moves.items()})
    return match.record


def course() -> Course:
    lessons = [
        Lesson(
            tr(
                "Let us play the last three rounds of a game. Whoever ends with the most 8s gets 8 "
                "points, and so on for every number. A crown shows who has the most."
            )
        ),
        Lesson(
            tr(
                "The dots count the cards of a number. "
                "Your tags say how many you are ahead (+) or behind (−)."
            )
        ),
        Lesson(
            tr(
                "It is your turn to split the row into three zones. Drag the two dividers to the green "
                "marks, and press “Split here”."
            ),
            ("cut 2 4", None),
        ),
        Lesson(
            tr("The other player now throws one zone out. That happens only with two players."),
            (None, "remove white"),
        ),
        Lesson(
            tr(
                "Now everyone secretly picks a zone. If nobody else picks yours, you get its cards. Pick "
                "the pink zone."
            ),
            ("bid pink", "bid black"),
        ),
        Lesson(
            tr(
                "You are tied for the most 8s, so you both score them. A joker becomes any number that you "
                "have. Put it with your 8s, and you alone score them."
            ),
            ("jokers 8", None),
        ),
        Lesson(tr("In the next round, the other player splits."), (None, "cut 3 5")),
        Lesson(
            tr("Now you throw a zone out. The two 10s would help the other player, so choose white."),
            ("remove white", None),
        ),
        Lesson(tr("What if you both want the same zone? Pick pink, and find out!"), ("bid pink", "bid pink")),
        Lesson(
            tr("You both wanted pink, so it was split again. Pick the 7, and see what happens."),
            ("bid white", "bid white"),
        ),
        Lesson(
            tr(
                "When two players want the same single card, nobody gets it. Now play the last round "
                "your own way!"
            ),
            free=True,
        ),
        Lesson(tr("The deck is empty, so every number was counted. That is the whole game!")),
    ]
    return Course(_opening().setup, list(_opening().steps), lessons)
