"""Badges, and what a game has earned, in words and pictures."""

from splitgui.bots.characters import CHARACTERS
from splitgui.present.art.awards import Award, Medal, Rival
from splitgui.present.games import looks
from splitgui.present.i18n import listed, tr
from splitgui.present.names import bot_name
from splitgui.present.play.score_sheet import Earned
from splitgui.progress.career import Earnings


def badges() -> dict[str, tuple[str, str]]:
    """Each one's title, and how to earn it."""
    return {key: words for look in looks().values() for key, words in look.badges().items()} | {
        "by_myself": (tr("All by myself"), tr("Win without a hint or taking a move back.")),
        "together": (tr("Game night"), tr("Play with another person.")),
        "daily": (tr("Up to date"), tr("Play today's deal.")),
        "five_crowns": (tr("Five crowns"), tr("Beat five characters at one game.")),
    }


def earned(earnings: Earnings) -> Earned:
    crowns = (
        Award(Rival(CHARACTERS[each].rung - 1, each, alone), bot_name(each))
        for each, alone in earnings.crowns.items()
    )
    medals = (
        Award(Medal(number, True), title)
        for number, (key, (title, _)) in enumerate(badges().items())
        if key in earnings.badges
    )
    return Earned(_news(earnings), (*crowns, *medals))


def _news(earnings: Earnings) -> str:
    """The two best pieces of news. A rating that fell is not mentioned."""
    crowns, new = earnings.crowns, [badges()[each][0] for each in earnings.badges if each in badges()]
    news = [
        tr("You beat {names}: a crown!", names=listed(map(bot_name, crowns))) if 0 < len(crowns) < 3 else "",
        tr("You won %n crown(s)!", n=len(crowns)) if len(crowns) >= 3 else "",
        tr("Your new badge: {badge}", badge=new[0]) if len(new) == 1 else "",
        tr("You earned %n badge(s)!", n=len(new)) if len(new) > 1 else "",
        tr("Your best score yet!") if earnings.is_best else "",
        tr("You are getting stronger!") if earnings.rise > 0 else "",
    ]
    return "\n".join([each for each in news if each][:2])
