"""The table: it keeps choices hidden until the last is made, and tells each seat its part."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from splitgui.engine.game import IllegalMove
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.table.seat import AnyUpdate, Listener, Player, Promise
from splitgui.table.updates import update_at
from splitgui.text import phrase


class WrongStep(IllegalMove):
    """The move was meant for a step that is not the one being played."""


class Table:
    """The authority over one game, used from one thread. A listener must not call back into it."""

    def __init__(
        self,
        match: AnyMatch,
        players: Sequence[Player],
        save: Callable[[AnyMatch, tuple[Player, ...]], object] = lambda match, players: None,
    ) -> None:
        """`save` gets each step, and each note about a player, before any seat hears of it."""
        self.match = match
        self.players = tuple(players)
        self.promises: dict[int, tuple[Promise, str]] = {}
        """By seat, with the sign that its move must have."""
        self.stand_ins: set[int] = set()
        """The people's seats whose hidden choice a bot has made."""
        self._save = save
        self._frozen = False
        self._choices: dict[int, Any] = {}
        self._watchers: list[tuple[int | None, Listener]] = []

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.match.acting if seat not in self._choices)

    def watch(self, seat: int | None, listener: Listener) -> None:
        self._watchers.append((seat, listener))
        listener(self.update_for(seat, with_beats=self.match.step == 0))

    def choose(self, seat: int, step: int, move: str | None, by_a_stand_in: bool = False) -> None:
        """Note, change or take back a choice. Repeating a move that has been played is harmless.

        Raises a Refusal, and changes nothing, if the move cannot be made.
        """
        match = self.match
        if step != match.step:
            if (
                move
                and 0 <= step < match.step
                and match.record.steps[step][seat] == str(match.game.parse(move))
            ):
                return
            raise WrongStep(phrase("that move is for step {step}, not for this one", step=step))
        before = self._choices.get(seat)
        if move is None:
            match.require_turn(seat)
            self._choices.pop(seat, None)
        else:
            self._choices[seat] = match.checked(seat, move)
        self.stand_ins = self.stand_ins | {seat} if by_a_stand_in else self.stand_ins - {seat}
        if self._choices.get(seat) != before:
            self._reveal_or_announce()

    def freeze(self, frozen: bool) -> None:
        """Stop or resume revealing. A frozen table still takes choices."""
        self._frozen = frozen
        self._reveal_or_announce()

    def take_back(self, seat: int) -> None:
        """Go back to just before that seat's last move. Every choice since is forgotten."""
        if (step := self.last_move_of(seat)) is not None:
            self._mark({seat}, took_back=True)
            self._go_to(list(self.match.history())[step])
            self.announce()

    def note_hint(self, seat: int) -> None:
        if not self.players[seat].hinted:
            self._mark({seat}, hinted=True)
            self._save(self.match, self.players)
            self.announce()

    def players_for_a_rematch(self, bot_name: str) -> list[Player]:
        """The players with this game added to their wins. A stand-in plays on under `bot_name`."""
        winners = self.match.outcome.winners
        return [
            Player(bot_name, each.bot)
            if each.bot and each.is_person
            else replace(
                each.for_a_new_game(each.wins + 1 if seat in winners else each.wins),
                head_start=self.match.house.bonus(seat),
            )
            for seat, each in enumerate(self.players)
        ]

    def last_move_of(self, seat: int) -> int | None:
        return max(
            (number for number, step in enumerate(self.match.record.steps) if step[seat]), default=None
        )

    def reseat(self, players: Sequence[Player]) -> None:
        """Say who is at each seat now."""
        if tuple(players) != self.players:
            self.players = tuple(players)
            self.announce()

    def update_for(self, seat: int | None, with_beats: bool = False) -> AnyUpdate:
        return replace(
            update_at(self.match, self.players, seat, with_beats, self._choices),
            promises=tuple(promise for promise, _ in self.promises.values()),
        )

    def announce(self, with_beats: bool = False) -> None:
        """Send every watcher its update."""
        for seat, listener in self._watchers:
            listener(self.update_for(seat, with_beats))

    def _reveal_or_announce(self) -> None:
        complete = bool(self._choices) and not (self.waiting_for or self._frozen)
        if complete:
            self._mark(self.stand_ins, stood_in=True)
            self._go_to(self.match.play(self._choices))
        self.announce(with_beats=complete)

    def _go_to(self, match: AnyMatch) -> None:
        self.match, self._choices, self.promises, self.stand_ins = match, {}, {}, set()
        self._save(match, self.players)

    def _mark(self, seats: set[int], **marks: bool) -> None:
        self.players = tuple(
            replace(each, **marks) if seat in seats else each for seat, each in enumerate(self.players)
        )


@dataclass(frozen=True)
class LocalSeat:
    """A seat at a table in this same thread."""

    table: Table
    seat: int | None

    def watch(self, listener: Listener) -> None:
        self.table.watch(self.seat, listener)

    def choose(self, step: int, move: str | None) -> None:
        if self.seat is None:
            raise IllegalMove(phrase("this seat has nothing to decide now"))
        self.table.choose(self.seat, step, move)

    def record(self) -> Record | None:
        return self.table.match.record if self.table.match.over else None
