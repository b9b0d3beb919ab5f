"""The goals and tips of Split it's challenges."""

from splitgui.present.i18n import tr
from splitgui.splitit.rules.cards import NUMBERS


def goals(target: int) -> dict[str, str]:
    return {
        "cards": tr("End with %n card(s) or more.", n=target),
        "numbers": tr("Be the one with the most in %n different column(s).", n=target),
        "low": tr("Win {count} of the numbers {low} to {high}.", count=target, low=1, high=5),
        "high": tr("Win {count} of the numbers {low} to {high}.", count=target, low=7, high=10),
    } | {
        f"most-{number}": tr("Win the number {number}: have as many of it as anyone.", number=number)
        for number in NUMBERS
    }


def tips() -> dict[str, str]:
    return {
        "alone": tr("You only get a zone that nobody else picks. I run for the jokers, so pick another."),
        "most": tr("Whoever has the most of a number scores it. If I have none, one card is enough."),
        "white": tr("I nearly always pick white. Take the best of the other zones."),
        "highest": tr("I grab the highest card. Pick the same zone as I do, and nobody gets it."),
        "low": tr("I leave the low cards lying. Split them away from the highest card."),
        "lowest": tr("I go for the lowest card. Split so that the high cards lie in another zone."),
        "crowd": tr("The best zone draws a crowd. The second best is often free."),
        "jokers": tr("I want more of what I have. Put the jokers with numbers that I do not have."),
        "pink": tr("I love pink. When you split, put the worst cards there."),
        "richest": tr("I want the richest zone. Leave it to me, and take the card that wins you a number."),
        "comeback": tr("Look for numbers in which we are close. One card there can turn the game."),
        "remove": tr("When I have split, you throw a zone away. Throw away the cards that I need."),
        "even": tr("I split evenly, so no zone is a gift. Pick by the numbers that you need."),
        "bait": tr("The big black zone is my bait. Look at which cards really score for you."),
        "count": tr("Count who has the most of each number. Forget the ones that you cannot catch."),
        "split": tr("Split so that two zones are good for you. I cannot block both."),
        "surprise": tr("I remember what you pick. Do not choose the same way every time."),
    }
