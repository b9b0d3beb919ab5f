"""The registered games, as they are shown."""

from splitgui.games import REGISTRY
from splitgui.present.game_look import AnyGameLook, Page


def look_of(game: str) -> AnyGameLook:
    look: AnyGameLook = REGISTRY[game].look()
    return look


def looks() -> dict[str, AnyGameLook]:
    return {game: look_of(game) for game in REGISTRY}


def game_pages() -> dict[str, Page]:
    return {name: page for look in looks().values() for name, page in look.pages().items()}


def known_game(name: str) -> str:
    """That game's name, or the first game's if the settings name one that only a later release has."""
    name = name.strip().lower()
    return name if name in REGISTRY else next(iter(REGISTRY))
