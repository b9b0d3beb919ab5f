"""All that is done to open what earlier releases stored. Each function takes and gives parsed JSON.

``tests/storage/samples`` holds a folder from each release.
"""

from collections.abc import Callable
from typing import Any


def upgraded_session(session: Any) -> Any:
    """Name the seats that had a hint, where the first release noted only that somebody here did."""
    match session:
        case {"hinted": True, "here": here} if not session.get("hinted_seats"):
            return session | {"hinted_seats": here}
    return session


def upgraded_table(table: Any) -> Any:
    """Make version 2 of a hosted table: each player, not a list beside them, tells of a stand-in."""
    match table:
        case {"version": 1, "charter": dict(config)}:
            past = config.get("past")
            for game in (config, *(past if isinstance(past, list) else ())):
                _mark_stand_ins(game)
            return table | {"version": 2}
    return table


def _mark_stand_ins(game: Any) -> None:
    match game:
        case {"lineup": list(lineup), "stood_in": list(seats)}:
            for seat, player in enumerate(lineup):
                if seat in seats and isinstance(player, dict):
                    player["stood_in"] = True


def people_before_profiles(name: str, opponents: dict[str, list[tuple[str, str]]]) -> list[str]:
    """The people in the settings of the first release, which had no profiles."""
    names = [name, *(each for seats in opponents.values() for each, bot in seats if not bot)]
    return [each for each in names if each]


def company_from_opponents(
    person: str, opponents: list[tuple[str, str]], id_of: Callable[[str], str]
) -> list[str]:
    """Releases before 1.1 remembered each game's last opponents by name, and not each person's company."""
    return [person, *(bot or id_of(name) for name, bot in opponents)]
