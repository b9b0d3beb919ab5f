"""One game in progress: a record, and the state that it leads to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Self

from msgspec.structs import replace

from splitgui.engine.game import (
    AnyGame,
    BadDocument,
    Event,
    Game,
    IllegalMove,
    Move,
    Outcome,
    State,
    Transition,
    View,
)
from splitgui.engine.house import BOX_RULES, House
from splitgui.engine.record import Record, Step
from splitgui.text import Refusal, phrase


@dataclass(frozen=True)
class Match(Generic[State, View, Event, Move]):
    """A record with the state that it leads to. It is immutable, so a refused move changes nothing."""

    game: Game[State, View, Event, Move]
    record: Record
    latest: Sequence[Transition[Event, State]]
    """What the last step, or the set-up, brought about."""

    @classmethod
    def deal(
        cls,
        game: Game[State, View, Event, Move],
        players: Sequence[str],
        number: int,
        first: int | None = None,
        variant: Mapping[str, Any] | None = None,
        house: House | None = None,
    ) -> Self:
        """A new match. The same deal number gives the same cards."""
        check_seats(game, len(players))
        setup = game.deal(len(players), Random(number), first, variant)
        return cls.replay(game, Record(game.name, tuple(players), setup, (), number, house=house))

    @classmethod
    def replay(cls, game: Game[State, View, Event, Move], record: Record) -> Self:
        check_seats(game, len(record.players))
        opening = game.start(len(record.players), record.setup)
        if record.house is not None:
            record.house.check(len(record.players), game.house_rules(len(record.players)))
        if house := record.house or None:
            opening = [Transition(event, game.with_house(state, house)) for event, state in opening]
        match = cls(game, replace(record, game=game.name, steps=(), house=house), opening)
        for step in record.steps:
            match = match._replay_step(step)
        return match

    @property
    def state(self) -> State:
        return self.latest[-1].state

    @property
    def house(self) -> House:
        return self.record.house or BOX_RULES

    @property
    def seats(self) -> int:
        return len(self.record.players)

    @property
    def step(self) -> int:
        """The number of the step to be played next, counting from 0."""
        return len(self.record.steps)

    @property
    def acting(self) -> tuple[int, ...]:
        return self.game.acting(self.state)

    @property
    def over(self) -> bool:
        return not self.acting

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    def view(self, seat: int | None) -> View:
        return self.game.view(self.state, seat)

    def history(self) -> Iterator[Self]:
        """The match as it stood before each step, and then as it stands."""
        match = self.replay(self.game, replace(self.record, steps=()))
        yield match
        for step in self.record.steps:
            yield (match := match._replay_step(step))

    def require_turn(self, seat: int) -> None:
        if self.over:
            raise IllegalMove(phrase("the game is already over"))
        if seat not in self.acting:
            raise IllegalMove(phrase("this seat has nothing to decide now"))

    def checked(self, seat: int, text: str) -> Move:
        """The move that `text` names, if this seat may make it now."""
        self.require_turn(seat)
        move = self.game.parse(text)
        self.game.check(self.view(seat), move)
        return move

    def play(self, moves: Mapping[int, Move]) -> Self:
        """The match after one step. `moves` holds a checked move for each acting seat."""
        step = tuple(str(moves[seat]) if seat in moves else None for seat in range(self.seats))
        record = replace(self.record, steps=(*self.record.steps, step))
        return type(self)(self.game, record, self.game.advance(self.state, moves))

    def _replay_step(self, step: Step) -> Self:
        if self.over:
            raise BadDocument(phrase("step {step} comes after the end of the game", step=self.step))
        if len(step) != self.seats:
            raise BadDocument(phrase("step {step} does not have one entry for each seat", step=self.step))
        moves = {}
        for seat, text in enumerate(step):
            try:
                if text and text.strip():
                    moves[seat] = self.checked(seat, text)
                elif seat in self.acting:
                    raise IllegalMove(phrase("the move is missing"))
            except Refusal as error:
                raise BadDocument(
                    phrase("step {step}, seat {seat}: {why}", step=self.step, seat=seat, why=error.reason)
                ) from None
        return self.play(moves)


AnyMatch = Match[Any, Any, Any, Any]


def check_seats(game: AnyGame, seats: int) -> None:
    if seats not in game.seats:
        raise BadDocument(
            phrase(
                "{game} is for {fewest} to {most} players, not {seats}",
                game=game.title,
                fewest=game.seats[0],
                most=game.seats[-1],
                seats=seats,
            )
        )
