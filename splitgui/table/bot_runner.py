"""The bots of a table, each playing its seat from that seat's view."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import DEFAULT_LEVEL, bot_move
from splitgui.engine.game import AnyGame
from splitgui.engine.match import AnyMatch
from splitgui.games import REGISTRY
from splitgui.table.seat import AnyUpdate, Promise
from splitgui.table.table import Table

_log = logging.getLogger(__name__)


class Thinker(Protocol):
    def think(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        """Run `work` off the table's thread, and later pass its result to `done` on that thread."""


class BotRunner:
    """Makes a choice for every seat that a bot plays."""

    def __init__(self, table: Table, thinker: Thinker, seed: int) -> None:
        self._table = table
        self._thinker = thinker
        self._seed = seed
        self._thinking_about: dict[int, AnyMatch] = {}
        self._covered: set[tuple[int, int]] = set()
        self._stopped = False
        table.watch(None, self._look)

    def cover(self, seat: int) -> None:
        """Make this one move for a person, unless that person gets there first."""
        self._covered.add((seat, self._table.match.step))
        self._start(seat, DEFAULT_LEVEL)

    def hand_back(self, seat: int) -> None:
        """Withdraw a stand-in's hidden choice, because its person has returned."""
        step = self._table.match.step
        if seat in self._table.stand_ins and (seat, step) not in self._covered:
            self._table.choose(seat, step, None)

    def ask_for_help(self, asker: int, helper: int | None = None) -> None:
        """Have the `helper` say whether it will play on the asker's side, and choose anew.

        Without one, as for a request in the chat, both neighbours do.
        """
        table, match = self._table, self._table.match
        cast = REGISTRY[match.game.name].cast
        for seat in (each for each in match.acting if helper in (each, None)):
            character = CHARACTERS.get(table.players[seat].character or "")
            if not (cast and character) or seat in table.promises or table.match is not match:
                continue
            if favour := cast().favour(match.view(seat), asker, character.proud):
                table.promises[seat] = Promise(seat, asker, favour.agreed), favour.sign
                self._thinking_about.pop(seat, None)
                table.choose(seat, match.step, None)
        table.announce()

    def stop(self) -> None:
        """Stop the bots, and drop the moves that are still being worked out."""
        self._stopped = True

    def _look(self, update: AnyUpdate) -> None:
        for seat in self._table.waiting_for:
            if level := update.players[seat].bot:
                self._start(seat, update.players[seat].character or level)

    def _start(self, seat: int, level: str) -> None:
        match = self._table.match
        if self._stopped or self._thinking_about.get(seat) is match:
            return
        self._thinking_about[seat] = match
        promise = self._table.promises.get(seat)
        seed, sign = move_seed(self._seed, match.step, seat), promise[1] if promise else None
        work = partial(_sure_move, match.game, level, match.view(seat), seed, sign)
        self._thinker.think(work, partial(self._finish, seat, match, promise))

    def _finish(self, seat: int, match: AnyMatch, promise: object, move: str) -> None:
        if match is self._table.match and promise != self._table.promises.get(seat):
            return
        if self._thinking_about.get(seat) is match:
            del self._thinking_about[seat]
        table = self._table
        if self._stopped or match is not table.match or seat not in table.waiting_for:
            return
        player = table.players[seat]
        if not player.bot and (seat, match.step) not in self._covered:
            return
        table.choose(seat, match.step, move, by_a_stand_in=player.is_person)


def move_seed(table_seed: int, step: int, seat: int) -> str:
    return f"{table_seed} {step} {seat}"


def _sure_move(game: AnyGame, level: str, view: object, seed: str, sign: str | None) -> str:
    """A bot's move, or any legal one if the bot fails, so that no table waits for ever."""
    try:
        return bot_move(game, level, view, seed, sign)
    except Exception:
        _log.exception("The %s bot failed, so its move is random", level)
        return bot_move(game, "random", view, seed)
