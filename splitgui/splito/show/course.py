"""The guided game of Splito: the last seven rounds for three players."""

from splitgui.present.game_look import Course, Lesson
from splitgui.present.i18n import tr

# The rounds that are skipped: value cards only, with no blue and no 4. The others play into the far zone.
_OWN = "red-1 red-2 green-3 green-1 orange-3 yellow-1"
_OTHERS = "black-1 black-2 black-3 black-5 green-5 green-6"
_FREE = ("two-3 no-6 yellow-6", "most-1 green-2 blue-6", "warm-trio black-6 orange-2")
"""What is left in each hand for the free rounds."""


def course() -> Course:
    rounds = enumerate(zip(_OWN.split(), _OTHERS.split(), strict=True))
    skipped: list[tuple[str | None, ...]] = [
        (f"play {own} {'left' if index < 3 else 'right'}", f"play {other} left", f"play {other} right")
        for index, (own, other) in rounds
    ]
    lessons = [
        Lesson(
            tr(
                "Let us play the last seven rounds of a game. The two nearest zones are yours: you share one "
                "with each neighbour. The cards in them score nothing yet."
            )
        ),
        Lesson(
            tr(
                "Points come from objectives. Your left zone has more red cards than any other zone, so "
                "drag “Most red” there."
            ),
            ("play most-red left", "play no-red left", "play orange-5 right"),
        ),
        Lesson(
            tr(
                "Three points for that zone! "
                "Then everyone passed their hand to the left, so you have new cards."
            )
        ),
        Lesson(
            tr(
                "In a tie for the most, nobody scores. "
                "Whenever one card could tie you, an orange mark appears."
            )
        ),
        Lesson(
            tr(
                "Any zone can win the two objectives in the middle: one with a star, and one with a moon. "
                "No zone has blue yet, so play the blue 5 on your left."
            ),
            ("play blue-5 left", "play yellow-2 left", "play no-yellow right"),
        ),
        Lesson(
            tr(
                "Your score is left times right, and 6 × 0 is still 0! Your right zone has exactly "
                "two 1s, so play “Exactly two 1s” there."
            ),
            ("play two-1 right", "play red-5 right", "play orange-6 right"),
        ),
        Lesson(
            tr(
                "Now you have 6 × 2 = 12. The orange 4 can win the other common objective. Play it on "
                "your right, where points help you most."
            ),
            ("play orange-4 right", "play yellow-3 left", "play green-3 right"),
        ),
        Lesson(
            tr("That made 6 × 5 = 30! Two good zones beat one. Now play the last three cards your own way."),
            free=True,
        ),
        Lesson(tr("All cards have been played, and the highest score wins. That is the whole game!")),
    ]
    # Each hand is dealt the cards that are later played from it, as it goes round.
    steps = [*skipped, *(lesson.step for lesson in lessons if lesson.step)]
    hands = [
        [str(step[(seat + passes) % 3]).split()[1] for passes, step in enumerate(steps)] + _FREE[seat].split()
        for seat in range(3)
    ]
    return Course({"common": ["most-4", "most-blue"], "hands": hands}, skipped, lessons)
