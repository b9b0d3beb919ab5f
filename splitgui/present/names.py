"""Names that the app suggests, and how a table's names are shown."""

from collections.abc import Iterable
from functools import lru_cache

from splitgui.bots.characters import CHARACTERS
from splitgui.present.i18n import tr
from splitgui.present.viewer import Look, current_look, using
from splitgui.table.seat import Player
from splitgui.text import LANGUAGES, distinct_names, same_name


def character_names() -> dict[str, str]:
    names = tr("Pip"), tr("Mila"), tr("Otto"), tr("Nora"), tr("Felix")
    more = tr("Vera"), tr("Leo"), tr("Sasha"), tr("Rita"), tr("Hugo")
    return dict(zip(CHARACTERS, names + more, strict=True))


def bot_name(bot: str) -> str:
    """The name to show for a character or a level."""
    return character_names().get(bot) or tr("Robot")


def person_name(given: str) -> str:
    """The name to show for a person, also for one who has given none."""
    return given.strip() or tr("Player")


def shown_names(table: Iterable[Player]) -> tuple[str, ...]:
    """The players' names, no two alike, with characters named in the reader's language."""
    return _shown_names(tuple((each.name, each.character) for each in table), current_look().language)


@lru_cache(maxsize=64)
def _shown_names(table: tuple[tuple[str, str | None], ...], language: str) -> tuple[str, ...]:
    names = [name for name, _ in table]
    for seat, (name, character) in enumerate(table):
        spellings = _spellings(character) if character else {}
        if name in spellings.values() and not any(same_name(spellings[language], each) for each in names):
            names[seat] = spellings[language]
    return tuple(distinct_names(names))


def _spellings(character: str) -> dict[str, str]:
    """Each character's name, by language."""
    spellings = {}
    for language in LANGUAGES:
        with using(Look(language)):
            spellings[language] = bot_name(character)
    return spellings


def strength(bot: str) -> str:
    if bot in CHARACTERS:
        return tr("Strength {rung} of {rungs}", rung=CHARACTERS[bot].rung, rungs=len(CHARACTERS))
    return level_names().get(bot, "")


def level_names() -> dict[str, str]:
    return {"random": tr("Random"), "easy": tr("Easy"), "normal": tr("Normal"), "expert": tr("Expert")}


def team_verdict(won: bool) -> str:
    return tr("The team wins!") if won else tr("The animals win!")
