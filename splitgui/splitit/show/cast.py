"""Split it's characters and badges."""

from splitgui.present.art import colours
from splitgui.present.art.awards import Medal, Part, card_part
from splitgui.present.art.pieces import Words
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import BadgeLook
from splitgui.present.i18n import tr
from splitgui.splitit.show.art import Divider, JesterCap, NumberCard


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


def badges() -> dict[str, BadgeLook]:
    def fan(*faces: int, width: float = 34, pitch: float = 21) -> tuple[Part, ...]:
        places = ((face, index - (len(faces) - 1) / 2) for index, face in enumerate(faces))
        return tuple(
            card_part(NumberCard(face), 50 + pitch * i, 48 + 3 * i * i, width, 12 * i) for face, i in places
        )

    split = (*fan(4, 9, width=30, pitch=42), Part(Divider("white", "pink"), width=11, aspect=6.4))
    eight = tuple(card_part(NumberCard(n + 1), 24.5 + 17 * (n % 4), 38 + 24 * (n // 4), 16) for n in range(8))
    level = (*fan(7, 7, width=28, pitch=48), Part(Words("=", 28, colours.INK, True), width=30))
    return {
        "win_splitit": BadgeLook(tr("First split"), tr("Win a game of Split it."), Medal("#2fa3a8", split)),
        "top_three": BadgeLook(
            tr("High flyer"),
            tr("Score the 8s, the 9s and the 10s."),
            Medal("#6fc3f5", fan(8, 9, 10, width=29, pitch=23)),
        ),
        "small_change": BadgeLook(
            tr("Small change"),
            tr("Score four of the numbers 1 to 5. One card can be enough!"),
            Medal("#d98b3a", fan(1, 2, 3, 4, width=21, pitch=17)),
        ),
        "level_pegging": BadgeLook(
            tr("Neck and neck"), tr("Share the lead in a number. You both score it."), Medal("#b8e986", level)
        ),
        "joker_power": BadgeLook(
            tr("Joker power"),
            tr("Score a column that is mostly jokers."),
            Medal(colours.VIOLET, (Part(JesterCap(), y=46, width=64),)),
        ),
        "collector": BadgeLook(
            tr("Collector"), tr("Have eight columns. The most columns wins a tie."), Medal("#96551f", eight)
        ),
        "own_way": BadgeLook(
            tr("My own way"),
            tr("Be alone on a zone nine times in one game."),
            Medal(colours.PINK, (Part(Sign("hand", colours.PAPER, colours.INK)),)),
        ),
        "forty": BadgeLook(
            tr("Forty"),
            tr("Score 40 points in Split it."),
            Medal("#c93f0a", (Part(Words("40", 44, colours.PAPER, True), width=70),)),
        ),
    }
