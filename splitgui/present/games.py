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
    """The settings may name a game that only a later version has."""
    name = name.strip().lower()
    return name if name in REGISTRY else next(iter(REGISTRY))
