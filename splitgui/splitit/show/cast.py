"""Split it's characters and badges, in words."""

from splitgui.present.i18n import tr


def styles() -> dict[str, str]:
    return {
        "pip": tr("Goes for the most jokers."),
        "mila": tr("Loves the white zone."),
        "otto": tr("Goes for the highest number."),
        "nora": tr("Goes for the lowest number."),
        "felix": tr("Wants more of the numbers he already has."),
        "vera": tr("Thinks hard, but loves the pink zone."),
        "leo": tr("Wants the richest zone, and does not back down."),
        "sasha": tr("Splits evenly. When ahead, gives nothing away."),
        "rita": tr("Piles up the black zone as bait. Gives nothing away."),
        "hugo": tr("Learns your habits. Gives nothing away, so few cards are won."),
    }


def badges() -> dict[str, tuple[str, str]]:
    return {
        "win_splitit": (tr("First split"), tr("Win a game of Split it.")),
        "top_three": (tr("High flyer"), tr("Score the 8s, the 9s and the 10s.")),
        "small_change": (tr("Small change"), tr("Score four of the numbers 1 to 5. One card can be enough!")),
        "level_pegging": (tr("Neck and neck"), tr("Share the lead in a number. You both score it.")),
        "joker_power": (tr("Joker power"), tr("Score a column that is mostly jokers.")),
        "collector": (tr("Collector"), tr("Have eight columns. The most columns wins a tie.")),
        "own_way": (tr("My own way"), tr("Be alone on a zone nine times in one game.")),
        "forty": (tr("Forty"), tr("Score 40 points in Split it.")),
    }
