"""Splito's characters and badges, in words."""

from splitgui.present.i18n import tr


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


def badges() -> dict[str, tuple[str, str]]:
    return {
        "win_splito": (tr("Good neighbour"), tr("Win a game of Splito.")),
        "both_sides": (tr("In balance"), tr("Have 6 points or more in both zones.")),
        "common_prize": (tr("Prize catcher"), tr("Win a common objective.")),
        "racer": (tr("Racer"), tr("Meet three objectives that ask for the most.")),
        "kept_out": (tr("Keep out!"), tr("Meet two objectives that forbid a card.")),
        "on_the_dot": (tr("On the dot"), tr("Meet an objective that asks for an exact number.")),
        "nothing_wasted": (
            tr("Nothing wasted"),
            tr("Meet all the objectives in a zone that has four or more."),
        ),
        "hundred": (tr("A hundred"), tr("Score 100 points in Splito.")),
    }
