"""The hats, card backs and table cloths that can be earned. None changes the play."""

from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec.structs import replace

from splitgui.bots.characters import CHARACTERS
from splitgui.progress.challenges import challenges_of
from splitgui.table.seat import Outfit

Kind = Literal["hat", "back", "cloth"]


class Gift(NamedTuple):
    kind: Kind
    name: str
    games: int = 0
    """How many finished games and challenges earn it."""
    character: str = ""
    """Who gives it for three stars, if it does not come with games."""

    def is_earned(self, finished: int, stars: Container[str]) -> bool:
        if self.character:
            return all(each.id in stars for each in challenges_of(self.character))
        return finished >= self.games


_HATS = ("shell", "ears", "beanie", "party", "top", "lily", "viking", "straw", "pirate", "wizard")
GIFTS = (
    *(Gift("hat", hat, character=each) for hat, each in zip(_HATS, CHARACTERS, strict=True)),
    Gift("back", "hearts", 2),
    Gift("cloth", "meadow", 5),
    Gift("back", "night", 8),
    Gift("cloth", "sea", 11),
    Gift("back", "thunder", 14),
    Gift("cloth", "autumn", 17),
    Gift("back", "blossom", 20),
    Gift("cloth", "space", 23),
    Gift("back", "royal", 26),
    Gift("cloth", "palace", 29),
)


def hat_of(character: str) -> Gift:
    return next(each for each in GIFTS if each.character == character)


def wearing(outfit: Outfit, new: list[Gift]) -> Outfit:
    """The outfit with its empty places filled from those new gifts."""
    return replace(outfit, **{each.kind: each.name for each in new if not getattr(outfit, each.kind)})
