"""Badges and gifts, and what a game has earned, in words and pictures."""

from splitgui.present.art import colours
from splitgui.present.art.awards import Award, Framed, Medal, Part, Rival, star
from splitgui.present.art.cards import CardBack
from splitgui.present.art.cloths import Cloth
from splitgui.present.art.hats import Hat
from splitgui.present.art.paint import Art
from splitgui.present.art.pieces import Avatar
from splitgui.present.art.symbols import Sign
from splitgui.present.game_look import BadgeLook
from splitgui.present.games import looks
from splitgui.present.i18n import listed, tr
from splitgui.present.names import bot_name
from splitgui.present.play.score_sheet import Earned
from splitgui.progress.earnings import Earnings
from splitgui.progress.gifts import Gift


def badges() -> dict[str, BadgeLook]:
    def face(which: str, x: float) -> Part:
        return Part(Avatar(0, "", face=which, mood="glad"), x, width=44)

    trophy, sun = Part(Sign("trophy", colours.GOLD, colours.INK)), Part(Sign("burst", colours.GOLD), width=70)
    crowns = tuple(
        Part(Sign("crown", colours.GOLD), x, y, 23)
        for x, y in ((37, 36), (63, 36), (25, 60), (50, 62), (75, 60))
    )
    return {key: badge for look in looks().values() for key, badge in look.badges().items()} | {
        "by_myself": BadgeLook(
            tr("All by myself"), tr("Win without a hint or taking a move back."), Medal("#1b6fd0", (trophy,))
        ),
        "together": BadgeLook(
            tr("Game night"),
            tr("Play with another person."),
            Medal("#d62a66", (face("4-1", 32), face("3-0", 68))),
        ),
        "daily": BadgeLook(
            tr("Up to date"),
            tr("Play today's deal."),
            Medal("#58b7f0", (sun, Part(Sign("circle", "#fff3a6"), width=40))),
        ),
        "five_crowns": BadgeLook(
            tr("Five crowns"), tr("Beat five characters at one game."), Medal("#9c1830", crowns)
        ),
    }


def gift_name(gift: Gift) -> str:
    return {
        "shell": tr("Eggshell"),
        "ears": tr("Bunny ears"),
        "beanie": tr("Woolly hat"),
        "party": tr("Party hat"),
        "top": tr("Top hat"),
        "lily": tr("Water lily"),
        "viking": tr("Viking helmet"),
        "straw": tr("Straw hat"),
        "pirate": tr("Pirate hat"),
        "wizard": tr("Wizard's hat"),
        "hearts": tr("Hearts"),
        "night": tr("Moonlight"),
        "thunder": tr("Lightning"),
        "blossom": tr("Blossom"),
        "royal": tr("Royal"),
        "meadow": tr("Meadow"),
        "sea": tr("Deep sea"),
        "autumn": tr("Autumn"),
        "space": tr("Starry sky"),
        "palace": tr("Palace"),
    }[gift.name]


def gift_picture(gift: Gift) -> Art:
    if gift.kind == "hat":
        return Hat(gift.name)
    return Framed(CardBack(gift.name), 72, 100) if gift.kind == "back" else Framed(Cloth(gift.name), 100, 72)


def earned(by_name: dict[str, Earnings]) -> Earned:
    """All that these people have earned, with the first one's news. Among several, each is named."""

    def of(name: str, text: str) -> str:
        return f"{name}: {text}" if text and len(by_name) > 1 else text

    awards = (
        Award(each.picture, of(name, each.name)) for name, own in by_name.items() for each in _awards(own)
    )
    name, earnings = next(iter(by_name.items()))
    return Earned(of(name, _news(earnings)), (*awards,))


def _awards(earnings: Earnings) -> list[Award]:
    stars = (
        Award(star(alone), tr("Gold star") if alone else tr("Silver star"))
        for alone in earnings.stars.values()
    )
    gifts = (Award(gift_picture(each), tr("Gift: {name}", name=gift_name(each))) for each in earnings.gifts)
    crowns = (
        Award(Rival(each, alone), tr("Crown: {name}", name=bot_name(each)))
        for each, alone in earnings.crowns.items()
    )
    medals = (Award(badge.picture, badge.title) for key, badge in badges().items() if key in earnings.badges)
    return [*stars, *gifts, *crowns, *medals]


def _news(earnings: Earnings) -> str:
    """The two best pieces of news. A rating that fell is not mentioned."""
    crowns, new = earnings.crowns, [badge.title for key, badge in badges().items() if key in earnings.badges]
    presents = {
        "hat": tr("You get a new hat!"),
        "back": tr("You get a new card back!"),
        "cloth": tr("You get a new table cloth!"),
    }
    news = [
        *(presents[each.kind] for each in earnings.gifts),
        tr("You beat {names}: a crown!", names=listed(map(bot_name, crowns))) if 0 < len(crowns) < 3 else "",
        tr("You won %n crown(s)!", n=len(crowns)) if len(crowns) >= 3 else "",
        tr("Your new badge: {badge}", badge=new[0]) if len(new) == 1 else "",
        tr("You earned %n badge(s)!", n=len(new)) if len(new) > 1 else "",
        tr("Your best score yet!") if earnings.is_best else "",
        tr("You are getting stronger!") if earnings.rise > 0 else "",
    ]
    return "\n".join([each for each in news if each][:2])
