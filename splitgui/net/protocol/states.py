"""The states of a room and of a guest, and all that changes them.

A room gathers people, plays a game, and then waits for the next. One that a guest opens for a
lost host first hears what the others have seen. Its state decides which requests it takes.

A guest has one state, which sums up its connection and what it has heard. On the wire, both `lobby` and
`turn` tell whether a game is on, and the turn comes first; only `Guest` reads that from them, and all else
asks for its state.
"""

from enum import Enum, auto
from typing import Any, TypeVar

from splitgui.net.protocol import messages as m


class RoomState(Enum):
    GATHERING = auto()
    TAKING_OVER = auto()
    PLAYING = auto()
    BETWEEN_GAMES = auto()


class RoomEvent(Enum):
    GAME_BEGAN = auto()
    GAME_ENDED = auto()


NOT_WHILE_PLAYING = (
    m.Ready,
    m.Rename,
    m.Configure,
    m.SetBot,
    m.Arrange,
    m.Sit,
    m.Share,
    m.Unshare,
    m.Start,
    m.SetHouse,
)


class GuestState(Enum):
    JOINING = auto()
    """Not connected, and in no game."""
    RETURNING = auto()
    """Not connected, while a seat in a game may be held."""
    IN_LOBBY = auto()
    IN_GAME = auto()
    SHUT_OUT = auto()
    """Turned away from a game in which the seat may still be held."""
    GONE = auto()
    """Turned away, with nothing to come back to."""

    @property
    def admitted(self) -> bool:
        return self in (GuestState.IN_LOBBY, GuestState.IN_GAME)

    @property
    def in_a_game(self) -> bool:
        return self in (GuestState.RETURNING, GuestState.IN_GAME, GuestState.SHUT_OUT)


class GuestEvent(Enum):
    WELCOMED = auto()
    GAME_IS_ON = auto()
    GAME_IS_OFF = auto()
    LINK_LOST = auto()
    TURNED_AWAY = auto()
    SEAT_LOST = auto()


_State = TypeVar("_State", RoomState, GuestState)
_R, _S, _E = RoomState, GuestState, GuestEvent
_TRANSITIONS: dict[Enum, dict[Enum, Any]] = {
    _R.GATHERING: {RoomEvent.GAME_BEGAN: _R.PLAYING},
    _R.TAKING_OVER: {RoomEvent.GAME_BEGAN: _R.PLAYING},
    _R.PLAYING: {RoomEvent.GAME_ENDED: _R.BETWEEN_GAMES},
    _R.BETWEEN_GAMES: {RoomEvent.GAME_BEGAN: _R.PLAYING},
    _S.JOINING: {
        _E.WELCOMED: _S.IN_LOBBY,
        _E.LINK_LOST: _S.JOINING,
        _E.TURNED_AWAY: _S.GONE,
        _E.SEAT_LOST: _S.GONE,
    },
    _S.RETURNING: {
        _E.WELCOMED: _S.IN_GAME,
        _E.LINK_LOST: _S.RETURNING,
        _E.TURNED_AWAY: _S.SHUT_OUT,
        _E.SEAT_LOST: _S.GONE,
    },
    _S.IN_LOBBY: {
        _E.WELCOMED: _S.IN_LOBBY,
        _E.GAME_IS_ON: _S.IN_GAME,
        _E.GAME_IS_OFF: _S.IN_LOBBY,
        _E.LINK_LOST: _S.JOINING,
        _E.TURNED_AWAY: _S.GONE,
        _E.SEAT_LOST: _S.GONE,
    },
    _S.IN_GAME: {
        _E.WELCOMED: _S.IN_GAME,
        _E.GAME_IS_ON: _S.IN_GAME,
        _E.GAME_IS_OFF: _S.IN_LOBBY,
        _E.LINK_LOST: _S.RETURNING,
        _E.TURNED_AWAY: _S.SHUT_OUT,
        _E.SEAT_LOST: _S.GONE,
    },
    _S.SHUT_OUT: {_E.LINK_LOST: _S.SHUT_OUT},
    _S.GONE: {_E.LINK_LOST: _S.GONE},
}


class ImpossibleTransition(RuntimeError):
    """A fault in this program. Nothing that a peer sends can cause it."""


def after(state: _State, event: RoomEvent | GuestEvent) -> _State:
    """The state that the event leads to."""
    if event not in _TRANSITIONS[state]:
        raise ImpossibleTransition(f"{event} in {state}")
    following: _State = _TRANSITIONS[state][event]
    return following
