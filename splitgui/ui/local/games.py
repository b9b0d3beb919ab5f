"""Starting, opening and continuing games at this computer. Every step is saved before it is shown."""

import secrets
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from splitgui import clock
from splitgui.bots.levels import DEFAULT_LEVEL, LEVELS, character_of, level_of
from splitgui.engine.game import MAX_DEAL
from splitgui.engine.match import AnyMatch, Match
from splitgui.games import game_named, replay
from splitgui.present.i18n import spoken, tr
from splitgui.present.names import bot_name
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.thinker import QtThinker
from splitgui.storage import library, listing
from splitgui.storage.claims import InUse
from splitgui.storage.files import FileTrouble
from splitgui.storage.library import Autosave, SavedGame, Session
from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from splitgui.text import Refusal
from splitgui.ui.kit.careers import players_in, show_earnings
from splitgui.ui.kit.own_cards import variants
from splitgui.ui.kit.shell import Shell
from splitgui.ui.local.replay import ReplayScreen
from splitgui.ui.local.solo_screen import DailyTableScreen, SoloScreen
from splitgui.ui.local.together_screen import TogetherScreen
from splitgui.ui.play.table_screen import TableScreen


def start_game(
    shell: Shell,
    game: str,
    players: Sequence[Player],
    first: int | None = None,
    deal: int | None = None,
    wins: Counter[str] | None = None,
    daily: str = "",
) -> bool:
    """False, with the reason told, if the owner's own cards do not suit this table."""
    variant = None if daily else variants(shell).get(game)
    number = secrets.randbelow(MAX_DEAL) + 1 if deal is None else deal
    try:
        match = Match.deal(game_named(game), [each.name for each in players], number, first, variant)
    except Refusal as refusal:
        shell.tell(spoken(refusal.reason))
        return False
    bots = [player.bot for player in players]
    here = [seat for seat, bot in enumerate(bots) if bot is None]
    characters = {seat: player.character for seat, player in enumerate(players) if player.character}
    session = Session(began=int(clock.now()), bots=bots, here=here, characters=characters, daily=daily)
    people = shell.family.owners.seated(match.record.players, session)
    session.profiles = {seat: person.id for seat, person in people.items()}
    _LocalGame(shell, match, Autosave(session), wins)
    return True


def bot_player(bot: str, name: str = "") -> Player:
    return Player(name or bot_name(bot), level_of(bot), character=character_of(bot))


def open_file(shell: Shell, path: Path) -> None:
    try:
        open_game(shell, library.load_game(path))
    except FileTrouble as trouble:
        shell.tell(spoken(trouble.reason))


def open_game(shell: Shell, game: SavedGame) -> None:
    """A finished game is replayed.

    An unfinished one is played on in a copy, which leaves its file as it is.
    """
    if game.match.over:
        screen = ReplayScreen(shell, game)
        screen.rematch_wanted.connect(partial(_play_again, shell, game))
        shell.open(screen)
    else:
        _LocalGame(shell, game.match, Autosave(_at_this_computer(game.session)))


def continue_game(shell: Shell, entry: listing.Entry | None = None) -> None:
    """That unfinished game, or else the latest that no other copy of the app is playing."""
    if not shell.is_all_saved():
        return
    entries, troubles = ([entry], []) if entry else listing.unfinished()
    problems = troubles[:1]
    for each in entries:
        try:
            autosave = Autosave(each.session, each.file)
        except InUse as trouble:
            problems += [trouble] if each is entries[-1] else []
            continue
        try:
            _LocalGame(shell, library.load_game(each.path).match, autosave)
        except FileTrouble as trouble:
            autosave.close()
            problems.append(trouble)
        break
    if problems:
        shell.tell("\n\n".join(spoken(each.reason) for each in problems))


def _play_again(shell: Shell, game: SavedGame) -> None:
    _LocalGame(
        shell,
        replay(replace(game.match.record, steps=(), host_changes=())),
        Autosave(_at_this_computer(game.session, fresh=True)),
    )


def _at_this_computer(session: Session, fresh: bool = False) -> Session:
    """Bots take the seats of people who are not here. Those on phones stay only if nobody else was here."""
    here = [seat for seat in session.here if seat not in session.on_phones] or session.here
    bots = [
        None if seat in here else bot if bot in LEVELS else DEFAULT_LEVEL
        for seat, bot in enumerate(session.bots)
    ]
    base = Session(characters=session.characters, profiles=session.profiles) if fresh else session
    return replace(base, began=int(clock.now()), bots=bots, here=here, lan=False)


class _LocalGame:
    """Ties a table, its bots, its file and its screen together. The screen's signals keep it alive."""

    def __init__(
        self, shell: Shell, match: AnyMatch, autosave: Autosave, wins: Counter[str] | None = None
    ) -> None:
        self._shell = shell
        self._autosave = autosave
        self._unsaved = False
        session = autosave.session
        people = shell.family.owners.seated(match.record.players, session)
        players = players_in(shell, SavedGame(match, _at_this_computer(session)))
        table = self._table = Table(match, players, self._save)
        hints = not people or any(person.hints for person in people.values())
        screen: TableScreen
        if len(session.here) > 1:
            seats = [LocalSeat(table, seat) for seat in session.here]
            controller = SeatController(shell.viewer, seats, LocalSeat(table, None), hints)
            screen = TogetherScreen(shell, controller, match.record.deal, people)
        else:
            screen = (DailyTableScreen if session.daily else SoloScreen)(shell, table, session.here[0], hints)
            screen.took_back.connect(partial(setattr, session, "taken_back", True))
        screen.offers_help_button = True
        self._screen = screen
        screen.controller.earlier_wins = wins or Counter()
        if match.step:
            screen.controller.recall(
                list(match.history()), players, session.here[0] if len(session.here) == 1 else None
            )
        self._thinker = QtThinker()
        # Bots are seeded afresh, so playing a deal again does not show what they will bid.
        seed = (match.record.deal or 0) if session.daily else secrets.randbits(48)
        self._bots = BotRunner(table, self._thinker, seed)
        screen.help_wanted.connect(partial(_LocalGame._ask_for_help, self))
        screen.controller.hinted.connect(partial(_LocalGame._note_hint, self))
        screen.closed.connect(partial(_LocalGame._close, self))
        screen.rematch_wanted.connect(partial(_LocalGame._rematch, self))
        shell.open(screen)
        self._save(match)

    def _save(self, match: AnyMatch) -> None:
        trouble = self._shell.keep(self._autosave, partial(self._autosave.keep, match))
        if trouble and not self._unsaved:
            why = spoken(trouble.reason)
            self._shell.tell(tr("{trouble}. You can play on, and saving will be tried again.", trouble=why))
        self._unsaved = trouble is not None
        if match.over:
            show_earnings(
                self._shell, self._screen.controller, self._autosave.name, self._autosave.session.here
            )

    def _ask_for_help(self, seat: int, helper: int) -> None:
        self._bots.ask_for_help(seat, helper)

    def _note_hint(self, seat: int) -> None:
        self._autosave.session.note_hint(seat)
        self._save(self._table.match)

    def _close(self) -> None:
        self._bots.stop()
        self._thinker.stop()
        self._autosave.close(self._table.match)

    def _rematch(self) -> None:
        table, wins = self._table, self._screen.controller.wins
        if isinstance(self._screen, DailyTableScreen):
            self._shell.go_home()
            self._shell.go.daily(self._autosave.session.daily)
        elif start_game(self._shell, table.match.game.name, table.players, wins=wins):
            self._shell.close_screen(self._screen)
