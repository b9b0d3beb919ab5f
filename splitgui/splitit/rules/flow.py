"""How a round of Split it runs, from one decision to the next."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from splitgui.engine.game import Transition
from splitgui.splitit.rules import events
from splitgui.splitit.rules.board import Contest, Reveal, State, row_length
from splitgui.splitit.rules.cards import NUMBERS, Card, Colour, Holding, Zone, split
from splitgui.splitit.rules.scoring import gets_the_clash, leaders


class Flow:
    """Works one step out, noting each event with the state right after it."""

    def __init__(self, state: State) -> None:
        self._deck = state.deck
        self._board = state.board
        self.transitions: list[Transition[events.Event, State]] = []

    def deal(self, splitter: int) -> None:
        board = self._board
        top = len(self._deck) - board.cards_left
        faces = self._deck[top : top + row_length(board.seats)]
        row = tuple(Card(index, face) for index, face in enumerate(faces, top))
        self._emit(
            events.Dealt(row),
            splitter=splitter,
            round=board.round + 1,
            phase="cut",
            cards_left=board.cards_left - len(row),
            row=row,
            bidders=tuple(range(board.seats)),
            resplit=False,
        )

    def cut(self, cuts: Sequence[int], seat: int | None) -> None:
        board = self._board
        phase = "remove" if board.removal_follows else "bid"
        self._emit(events.Split(seat), phase=phase, row=(), zones=split(board.row, cuts))

    def remove(self, seat: int, colour: Colour) -> None:
        zone = self._board.zone(colour)
        self._discard(events.Removed(seat, zone), zone, phase="bid")

    def reveal(self, bids: Mapping[int, Colour]) -> None:
        board = self._board
        shown = Reveal(board.splitter, board.zones, tuple(map(bids.get, range(board.seats))))
        self._emit(events.Revealed(shown.bids), reveals=(*board.reveals, shown))
        contests = []
        for zone in self._board.zones:
            bidders = tuple(sorted(seat for seat, colour in bids.items() if colour == zone.colour))
            if len(bidders) > 1 and len(zone.cards) == 1 and (behind := gets_the_clash(board)) is not None:
                bidders = (behind,)
            if len(bidders) == 1:
                held = self._with(bidders[0], self._board.holdings[bidders[0]].taking(zone.cards))
                self._emit(events.Won(bidders[0], zone), holdings=held, zones=self._without(zone))
            elif bidders and len(zone.cards) > 1:
                contests.append(Contest(zone, bidders))
            else:
                self._discard(events.Discarded(zone, bidders), zone)
        self._amend(zones=(), bidders=(), contests=(*contests, *self._board.contests), phase="jokers")
        for seat, holding in enumerate(self._board.holdings):
            if holding.jokers and len(holding.numbers) == 1:
                self._place(seat, holding.numbers * len(holding.jokers))
        if not self._board.acting:
            self._go_on()

    def place_jokers(self, choices: Mapping[int, tuple[int, ...]]) -> None:
        for seat in sorted(choices):
            self._place(seat, choices[seat])
        self._go_on()

    def _go_on(self) -> None:
        board = self._board
        if board.contests:
            self._reopen(board.contests[0])
        elif board.cards_left:
            self.deal((board.splitter + 1) % board.seats)
        else:
            for number in NUMBERS:
                self._emit(events.Counted(number, leaders(board.holdings, number)), phase="over")

    def _reopen(self, contest: Contest) -> None:
        row = contest.zone.cards
        self._emit(
            events.Contested(contest.zone, contest.bidders),
            phase="cut",
            row=row,
            bidders=contest.bidders,
            resplit=True,
            contests=self._board.contests[1:],
        )
        if len(row) <= 3:
            self.cut(range(1, len(row)), seat=None)

    def _place(self, seat: int, numbers: tuple[int, ...]) -> None:
        held = self._with(seat, self._board.holdings[seat].placing(numbers))
        self._emit(events.Placed(seat, numbers), holdings=held)

    def _discard(self, event: events.Event, zone: Zone, **changes: Any) -> None:
        self._emit(event, zones=self._without(zone), discarded=self._board.discarded + zone.cards, **changes)

    def _without(self, gone: Zone) -> tuple[Zone, ...]:
        return tuple(zone for zone in self._board.zones if zone is not gone)

    def _with(self, seat: int, holding: Holding) -> tuple[Holding, ...]:
        holdings = self._board.holdings
        return (*holdings[:seat], holding, *holdings[seat + 1 :])

    def _emit(self, event: events.Event, **changes: Any) -> None:
        self._board = replace(self._board, **changes)
        self.transitions.append(Transition(event, State(self._deck, self._board)))

    def _amend(self, **changes: Any) -> None:
        """Change the board as part of the last event."""
        self._emit(self.transitions.pop().event, **changes)
