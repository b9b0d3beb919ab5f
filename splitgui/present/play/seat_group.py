"""Several people's seats at one screen."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.present.games import look_of
from splitgui.table.seat import AnyUpdate, Listener, Seat


class SeatGroup:
    """Implements `Seat`. It shows what is public, and a person's own view only while they hold the screen.

    Choices stay here until everyone at this screen has made one. Where hands are covered they then wait for
    `reveal`, so that everyone is looking.
    """

    def __init__(self, seats: Sequence[Seat], onlooker: Seat) -> None:
        """The `onlooker` is a spectator at the same table."""
        self.holder: int | None = None
        """Whose view is being shown."""
        self.last_chooser: int | None = None
        self._onlooker = onlooker
        self._joining = seats
        self._seats: dict[int, tuple[Seat, AnyUpdate]] = {}
        self._public: AnyUpdate | None = None
        self._choices: dict[int, str] = {}
        self._sent: set[int] = set()
        """The seats whose choices in this step may still be on their way to another computer."""
        self._returning: int | None = None
        self._listener: Listener = lambda update: None

    @property
    def seats(self) -> list[int]:
        return list(self._seats)

    @property
    def next_up(self) -> int | None:
        """Who should take the screen."""
        waiting = (seat for seat in self._deciding() if seat not in self._choices)
        return next(waiting, None) if self._returning is None else self._returning

    @property
    def ready_to_reveal(self) -> bool:
        return bool(self._choices) and self.next_up is None

    @property
    def covers_hands(self) -> bool:
        """Whether the screen must be handed over, because rivals sit at it and the game has hands."""
        return self._public is not None and look_of(self._public.game).has_hands and not self._is_a_team

    @property
    def among_rivals(self) -> bool:
        """Whether several rivals at this screen choose in this step."""
        return len(self._deciding()) > 1 and not self._is_a_team

    @property
    def _is_a_team(self) -> bool:
        return self._public is not None and self._seats.keys() <= {*self._public.house.together}

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        for seat in self._joining:
            seat.watch(partial(self._take_own, seat))
        self._onlooker.watch(self._take_public)

    def hand_to(self, seat: int) -> None:
        self.holder, self.last_chooser, self._returning = seat, None, None
        self._tell()

    def ask_back(self) -> None:
        """Give the screen back to the last chooser, who wants to think again."""
        self._returning, self.last_chooser = self.last_chooser, None

    def take_back_for(self, seat: int) -> None:
        """Let someone choose again, where no hands are covered."""
        del self._choices[seat]
        self.hand_to(seat)

    @property
    def choosers(self) -> list[int]:
        """Those whose choices are still at this screen, the latest last."""
        return list(self._choices)

    def put_away(self) -> None:
        self.holder, self.last_chooser = None, self.holder
        self._tell()

    def reveal(self) -> None:
        choices, self._choices, self.last_chooser = self._choices, {}, None
        self._sent |= {*choices}
        for number, move in choices.items():
            seat, update = self._seats[number]
            seat.choose(update.step, move)
        self._tell()

    def choose(self, step: int, move: str | None) -> None:
        if self.holder is None:
            return
        if not self.covers_hands and len(self._deciding()) <= 1:
            self._seats[self.holder][0].choose(step, move)
        elif move is None:
            self._choices.pop(self.holder, None)
            self._tell()
        else:
            self._choices[self.holder] = move
            self.put_away()
            if self.ready_to_reveal and not self.covers_hands:
                self.reveal()

    def record(self) -> Record | None:
        return self._joining[0].record()

    def _deciding(self) -> list[int]:
        waiting = self._public.waiting_for if self._public else ()
        return [seat for seat in waiting if seat in self._seats and seat not in self._sent]

    def _take_own(self, seat: Seat, update: AnyUpdate) -> None:
        if update.seat is not None:
            if update.seat in self._sent and update.view != self._seats[update.seat][1].view:
                self._sent.discard(update.seat)  # Its cards have been dealt afresh, or the step is over.
            if update.seat in self._seats and update.redeals(self._seats[update.seat][1]):
                self._choices.pop(update.seat, None)
            self._seats[update.seat] = seat, update
            if update.seat == self.holder:
                self._tell()

    def _take_public(self, update: AnyUpdate) -> None:
        if self._public is None or update.step != self._public.step:
            self.holder, self.last_chooser, self._returning, self._choices = None, None, None, {}
            self._sent = set()
        self._public = replace(update, beats=())
        if self.holder is None:
            self._listener(self._with_choices(update))

    def _tell(self) -> None:
        update = self._public if self.holder is None else self._seats[self.holder][1]
        if update and self._public and update.step == self._public.step:
            self._listener(self._with_choices(replace(update, beats=())))

    def _with_choices(self, update: AnyUpdate) -> AnyUpdate:
        own = self._choices.get(-1 if update.seat is None else update.seat, update.choice)
        game, signs = game_named(update.game), list(update.signs)
        for seat, move in self._choices.items() if signs else ():
            signs[seat] = game.outward_sign(game.parse(move))
        chosen = tuple(sorted({*update.chosen, *self._choices, *self._sent}))
        teammates = {*update.house.team_of(update.seat)} - {update.seat}
        shown = update.team_choices | {
            seat: move for seat, move in self._choices.items() if seat in teammates
        }
        return replace(update, chosen=chosen, choice=own, signs=tuple(signs), team_choices=shown)
