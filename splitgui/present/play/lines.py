"""What each character says, in its own way."""

from typing import NamedTuple

from splitgui.present.i18n import tr


class Lines(NamedTuple):
    won: str
    lost: str
    gain: str
    loss: str
    clash: str


def lines_of(character: str) -> Lines | None:
    return {
        "pip": Lines(
            tr("Peep! Did I win?"),
            tr("Again, again!"),
            tr("Ooh, shiny!"),
            tr("Where did they go?"),
            tr("Peep! Bump!"),
        ),
        "mila": Lines(
            tr("I could hop all day!"),
            tr("You were so quick!"),
            tr("Hop, hop, hooray!"),
            tr("My poor ears!"),
            tr("Oh! You too?"),
        ),
        "otto": Lines(
            tr("That calls for honey."),
            tr("Good game. Nap time!"),
            tr("Big is beautiful."),
            tr("Grumble, grumble."),
            tr("Paws off, please!"),
        ),
        "nora": Lines(
            tr("Little me? Really?"),
            tr("I liked it anyway."),
            tr("Every crumb counts."),
            tr("Eek, my crumbs!"),
            tr("Oh, sorry!"),
        ),
        "felix": Lines(
            tr("Purr. As planned."),
            tr("I have eight lives left."),
            tr("For my collection!"),
            tr("That ruffled my fur."),
            tr("I saw it first!"),
        ),
        "vera": Lines(
            tr("What a splash!"),
            tr("Back to my pond."),
            tr("Caught it!"),
            tr("That one got away."),
            tr("One leaf, two frogs!"),
        ),
        "leo": Lines(
            tr("Hear me roar!"),
            tr("I bow to you."),
            tr("The lion's share!"),
            tr("Who dares?"),
            tr("I will not budge!"),
        ),
        "sasha": Lines(
            tr("Slow and steady wins."),
            tr("Well earned. Some tea?"),
            tr("All in balance."),
            tr("Breathe in, breathe out."),
            tr("We think alike."),
        ),
        "rita": Lines(
            tr("Outfoxed! Try again?"),
            tr("You outfoxed a fox!"),
            tr("Just as I hoped."),
            tr("Oh, clever!"),
            tr("I knew you would."),
        ),
        "hugo": Lines(
            tr("You are learning fast."),
            tr("Today you taught me."),
            tr("As I had worked out."),
            tr("Hoo! How surprising."),
            tr("A wise choice."),
        ),
    }.get(character)
