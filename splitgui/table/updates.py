"""What a seat is told about a position."""

from collections.abc import Mapping, Sequence
from typing import Any

from splitgui.engine.match import AnyMatch
from splitgui.table.seat import AnyUpdate, Beat, Player, Update


def update_at(
    match: AnyMatch,
    players: Sequence[Player],
    seat: int | None,
    with_beats: bool = False,
    choices: Mapping[int, Any] | None = None,
) -> AnyUpdate:
    """A seat's update for the match as it stands. `choices` are the hidden moves made so far."""
    choices = choices or {}
    signs = (match.game.outward_sign(choices[s]) if s in choices else None for s in range(match.seats))
    return Update(
        game=match.game.name,
        seat=seat,
        players=tuple(players),
        step=match.step,
        beats=tuple(
            Beat(event, None if state == match.state else match.game.view(state, seat))
            for event, state in (match.latest if with_beats else ())
        ),
        view=match.view(seat),
        acting=match.acting,
        chosen=tuple(sorted(choices)),
        choice=str(choices[seat]) if seat is not None and seat in choices else None,
        outcome=match.outcome if match.over else None,
        signs=tuple(signs),
        house=match.house,
        team_choices={
            each: str(choices[each]) for each in match.house.team_of(seat) if each != seat and each in choices
        },
        stood_in=tuple(seat for seat, each in enumerate(players) if each.stood_in),
    )
