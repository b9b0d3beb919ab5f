"""One instant of a game, as a seat is shown it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, Literal, Self

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF

from splitgui.engine.game import Event, View
from splitgui.present.art.cards import CardBack
from splitgui.present.art.faces import Mood
from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import listed, tr
from splitgui.present.names import shown_names
from splitgui.table.seat import Update


@dataclass(frozen=True)
class Moment(Generic[View, Event]):
    update: Update[View, Event]
    view: View
    before: View
    """The view of the moment before."""
    event: Event | None = None
    """What is being played out; None once the table is at rest."""
    part: int = 0
    """An event may be played out in several parts."""

    @property
    def seat(self) -> int | None:
        return self.update.seat

    @property
    def may_choose(self) -> bool:
        return self.event is None and self.seat in self.update.acting

    @property
    def choice(self) -> str | None:
        return self.update.choice if self.event is None else None

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.update.players)

    def begins_a_turn(self, last: Self | None) -> bool:
        was_already = (
            last and last.may_choose and (last.seat, last.update.step) == (self.seat, self.update.step)
        )
        return self.may_choose and self.update.must_choose and not was_already

    def asks_something_new(self, last: Self | None) -> bool:
        """Whether the table has just come to rest, at another step or for another person."""
        same = last and last.event is None and (last.seat, last.update.step) == (self.seat, self.update.step)
        return self.event is None and not same

    def from_own_seat(self) -> list[int]:
        """All seats, starting at the viewer's."""
        seats = len(self.names)
        return [((self.seat or 0) + offset) % seats for offset in range(seats)]

    def named(self, seats: tuple[int, ...]) -> str:
        return listed(self.names[seat] for seat in seats)

    def avatar(self, seat: int, mood: Mood = "calm", to_the_action: QPointF | None = None) -> Avatar:
        """While an event is played out, a character looks in the direction of `to_the_action`."""
        player, outcome = self.update.players[seat], self.update.outcome
        if outcome and self.event is None and seat in outcome.winners:
            mood = "glad"
        avatar = Avatar.of(player, seat, self.names[seat], mood, self.update.house.together)
        if player.character and self.event is not None and to_the_action:
            return replace(avatar, gaze=round(QLineF(QPointF(), to_the_action).angle() / 45) * 45)
        return avatar

    def back_of(self, seat: int) -> CardBack:
        return CardBack(self.update.players[seat].outfit.back)

    def table_gift(self, kind: Literal["back", "cloth"]) -> str:
        """The deck's back or the table's cloth. Those who have one take turns, game by game."""
        players = self.update.players
        worn = [name for each in players if (name := getattr(each.outfit, kind))]
        teammates = self.update.house.together[1:]  # A team's win is one game.
        games = sum(each.wins for seat, each in enumerate(players) if seat not in teammates)
        return worn[games % len(worn)] if worn else ""

    def state_of(self, seat: int) -> str:
        """What `mark` shows, in words."""
        states = {
            "tick": tr("has chosen"),
            "dots": tr("is choosing"),
            "alert": tr("no connection"),
            "cross": tr("has left"),
        }
        return states.get(self.mark(seat), "")

    def mark(self, seat: int) -> str:
        """The sign that shows whether a seat has chosen, or that its player is missing."""
        if (presence := self.update.players[seat].presence) != "here":
            return "alert" if presence == "away" else "cross"
        if self.event is not None or seat not in self.update.acting:
            return ""
        return "tick" if seat in self.update.chosen else "dots"


def moments_in(update: Update[View, Event], before: View) -> Iterator[Moment[View, Event]]:
    """A moment for each event of the update."""
    for beat in update.beats:
        yield Moment(update, update.view_after(beat), before, beat.event)
        before = update.view_after(beat)
