"""Splito's characters and badges."""

from splitgui.present.art import colours
from splitgui.present.art.awards import Medal, Part, card_part
from splitgui.present.art.pieces import Words
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import BadgeLook
from splitgui.present.i18n import tr
from splitgui.splito.rules.objectives import Exactly, Most
from splitgui.splito.show.art import Pictogram, ValueFace


def styles() -> dict[str, str]:
    return {
        "pip": tr("Plays objectives, and hopes for the best."),
        "mila": tr("Mostly plays to her left, and forgets the other side."),
        "otto": tr("Loves fives and sixes."),
        "nora": tr("Loves ones and twos."),
        "felix": tr("Adds colours that a zone already has."),
        "vera": tr("Thinks hard, but loves red cards."),
        "leo": tr("Makes his best zone even better."),
        "sasha": tr("Looks after the weaker zone."),
        "rita": tr("Leans to her right. Gives nothing away."),
        "hugo": tr("Loves a race for the most. Gives nothing away."),
    }


def badges() -> dict[str, BadgeLook]:
    def objective(colour: str, shown: Exactly | Most) -> Medal:
        return Medal(colour, (Part(Pictogram(shown), width=70, aspect=0.5),))

    cards = card_part(ValueFace("red-1"), 35, angle=-14), card_part(ValueFace("blue-3"), 65, angle=14)
    sixes = (
        card_part(ValueFace("green-6"), 27, width=26),
        card_part(ValueFace("yellow-6"), 73, width=26),
        Part(Sign("cross", colours.PAPER), width=18),
    )
    ticks = tuple(Part(Sign("tick", colours.PAPER), x, y, 28) for x in (35, 65) for y in (36, 64))
    return {
        "win_splito": BadgeLook(tr("Good neighbour"), tr("Win a game of Splito."), Medal("#ffe9a8", cards)),
        "both_sides": BadgeLook(
            tr("In balance"), tr("Have 6 points or more in both zones."), Medal("#5a4bd1", sixes)
        ),
        "common_prize": BadgeLook(
            tr("Prize catcher"),
            tr("Win a common objective."),
            Medal(
                "#20406f",
                (
                    Part(Sign("star", colours.GOLD), y=47, width=72),
                    Part(Words("3", 26, colours.INK, True), y=51),
                ),
            ),
        ),
        "racer": BadgeLook(
            tr("Racer"),
            tr("Meet three objectives that ask for the most."),
            objective("#ffc9c0", Most(id="", of="red", points=0)),
        ),
        "kept_out": BadgeLook(
            tr("Keep out!"),
            tr("Meet two objectives that forbid a card."),
            objective(colours.PAPER, Exactly(id="", of="black", count=0, points=0)),
        ),
        "on_the_dot": BadgeLook(
            tr("On the dot"),
            tr("Meet an objective that asks for an exact number."),
            objective("#8de8d2", Exactly(id="", of="blue", count=3, points=0)),
        ),
        "nothing_wasted": BadgeLook(
            tr("Nothing wasted"),
            tr("Meet all the objectives in a zone that has four or more."),
            Medal("#187f43", ticks),
        ),
        "hundred": BadgeLook(
            tr("A hundred"),
            tr("Score 100 points in Splito."),
            Medal("#a835ad", (Part(Words("100", 36, colours.PAPER, True), width=76),)),
        ),
    }
