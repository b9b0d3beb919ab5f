"""Starting, opening and continuing games at this computer. Every step is saved before it is shown."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from splitgui.bots.levels import DEFAULT_LEVEL, character_of, level_of
from splitgui.engine.game import MAX_DEAL
from splitgui.engine.house import House
from splitgui.engine.match import AnyMatch, Match
from splitgui.games import game_named
from splitgui.present.i18n import spoken, tr
from splitgui.present.names import bot_name
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.thinker import QtThinker
from splitgui.progress import fairness
from splitgui.progress.challenges import Challenge, challenges
from splitgui.storage import library, listing
from splitgui.storage.files import FileTrouble
from splitgui.storage.library import Autosave, SavedGame
from splitgui.storage.locks import InUse
from splitgui.storage.sessions import Session
from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Player, house_for, named_apart
from splitgui.table.table import LocalSeat, Table
from splitgui.text import Refusal
from splitgui.ui.kit.careers import show_earnings
from splitgui.ui.kit.own_cards import variants
from splitgui.ui.kit.people import is_own_game, name_of, own_player, own_profile, player_named, switch_to
from splitgui.ui.kit.shell import Shell
from splitgui.ui.local.challenge import ChallengeScreen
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
    daily: str = "",
    house: House | None = None,
) -> bool:
    """Deal and open a game. False, with the reason told, if the owner's own cards do not suit it."""
    variant, players = None if daily else variants(shell).get(game), named_apart(players)
    number = secrets.randbelow(MAX_DEAL) + 1 if deal is None else deal
    try:
        match = Match.deal(game_named(game), [each.name for each in players], number, first, variant, house)
    except Refusal as refusal:
        shell.tell(spoken(refusal.reason))
        return False
    _LocalGame(shell, library.new_local_game(match, players, daily), Autosave())
    return True


def start_challenge(shell: Shell, challenge: Challenge, with_head_start: bool = False) -> None:
    players = named_apart([own_player(shell), *map(bot_player, challenge.opponents)])
    match, attempt = challenge.begin([each.name for each in players], with_head_start)
    _LocalGame(shell, library.new_local_game(match, players, attempt=attempt), Autosave())


def bot_player(bot: str) -> Player:
    return Player(bot_name(bot), level_of(bot), character=character_of(bot))


def open_file(shell: Shell, path: Path) -> None:
    try:
        open_game(shell, library.load_game(path))
    except FileTrouble as trouble:
        shell.tell(spoken(trouble.reason))


def open_game(shell: Shell, game: SavedGame) -> None:
    """Replay a finished game. Play an unfinished one on in a copy, which leaves its file as it is."""
    if game.match.over:
        screen = ReplayScreen(shell, game)
        screen.rematch_wanted.connect(partial(_play_again, shell, game))
        shell.open(screen)
    else:
        _as_its_player(shell, game.session, lambda: _LocalGame(shell, game, Autosave()))


def continue_game(shell: Shell, entry: listing.Entry | None = None) -> None:
    """Open that unfinished game, or else this person's latest that no other copy is playing."""
    if not shell.is_all_saved():
        return
    if entry:
        _as_its_player(shell, entry.session, partial(_continue_first_free, shell, [entry], []))
    else:
        entries, troubles = listing.unfinished()
        own = [
            each
            for each in entries
            if is_own_game(shell, shell.family.owners.at_the_table(each.session).values())
        ]
        _continue_first_free(shell, own, troubles[:1])


def _continue_first_free(shell: Shell, entries: list[listing.Entry], problems: list[FileTrouble]) -> None:
    for each in entries:
        try:
            autosave = Autosave(each.file)
        except InUse as trouble:
            problems += [trouble] if each is entries[-1] else []
            continue
        try:
            _LocalGame(shell, library.load_game(each.path), autosave)
        except FileTrouble as trouble:
            autosave.close()
            problems.append(trouble)
        break
    if problems:
        shell.tell("\n\n".join(spoken(each.reason) for each in problems))


def _as_its_player(shell: Shell, session: Session, go_on: Callable[[], object]) -> None:
    """Open a game once its own player is the one playing: it shows their cards, and counts for them."""
    people = list(shell.family.owners.at_the_table(session).values())
    if is_own_game(shell, people):
        go_on()
        return

    def answered(yes: bool) -> None:
        if yes:
            switch_to(shell, people[0])
            go_on()

    question = tr("This game belongs to: {name}. Is that you?", name=name_of(people[0]))
    shell.ask(question, tr("That is me"), tr("No"), answered)


def _play_again(shell: Shell, game: SavedGame) -> None:
    """Deal the same cards to whoever is playing now, and those who shared the screen with them then."""
    if game.session.attempt and (challenge := challenges().get(game.session.attempt.challenge)):
        start_challenge(shell, challenge)
        return
    company = shell.family.owners.company_to_play_again(game.session, own_profile(shell))
    people = {seat: player_named(shell, name) for seat, name in company.items()}
    _LocalGame(shell, game.dealt_again(people, bot_name(DEFAULT_LEVEL)), Autosave())


class _LocalGame:
    """Ties a table, its bots, its file and its screen together. The screen's signals keep it alive."""

    def __init__(self, shell: Shell, game: SavedGame, autosave: Autosave) -> None:
        self._shell = shell
        self._autosave = autosave
        self._unsaved = False
        match, session = game.match, game.at_this_computer().session
        self._session = session
        people = shell.family.owners.seated(session)
        table = self._table = Table(match, shell.family.owners.as_they_look_today(session), self._save)
        hints = not people or any(person.hints for person in people.values())
        screen: TableScreen
        if len(session.here) > 1:
            seats = [LocalSeat(table, seat) for seat in session.here]
            controller = SeatController(shell.viewer, seats, LocalSeat(table, None), hints)
            screen = TogetherScreen(shell, controller, match.record.deal, people)
        elif session.attempt:
            screen = ChallengeScreen(shell, table, hints, session.attempt)
            screen.challenge_wanted.connect(partial(_LocalGame._take_on, self))
        else:
            screen = (DailyTableScreen if session.daily else SoloScreen)(shell, table, session.here[0], hints)
        screen.offers_help_button = True
        self._screen = screen
        if match.step:
            seat = session.here[0] if len(session.here) == 1 else None
            screen.controller.recall(list(match.history()), table.players, seat)
        self._thinker = QtThinker()
        # Bots are seeded afresh, so playing a deal again does not show what they will bid.
        seed = (match.record.deal or 0) if session.daily else secrets.randbits(48)
        bots = self._bots = BotRunner(table, self._thinker, seed)
        screen.help_wanted.connect(partial(BotRunner.ask_for_help, bots))
        screen.controller.hinted.connect(partial(Table.note_hint, table))
        screen.closed.connect(partial(_LocalGame._close, self))
        screen.rematch_wanted.connect(partial(_LocalGame._rematch, self))
        shell.open(screen)
        self._save(match, table.players)

    def _save(self, match: AnyMatch, players: Sequence[Player]) -> None:
        game = library.stored_game(match, players, self._session)
        self._screen.is_kept = game.has_begun and not match.over
        trouble = self._shell.keep(self._autosave, partial(self._autosave.keep, game))
        if trouble and not self._unsaved:
            why = spoken(trouble.reason)
            self._shell.tell(tr("{trouble}. You can play on, and saving will be tried again.", trouble=why))
        self._unsaved = trouble is not None
        if match.over:
            show_earnings(self._shell, self._screen.controller, self._autosave.name, self._session.here)

    def _close(self) -> None:
        self._bots.stop()
        self._thinker.stop()
        self._autosave.close(SavedGame(self._table.match, self._session))

    def _take_on(self, challenge: Challenge, with_head_start: bool) -> None:
        start_challenge(self._shell, challenge, with_head_start)
        self._shell.close_screen(self._screen)

    def _rematch(self) -> None:
        if self._session.daily:
            self._shell.go_home()
            self._shell.go.map("daily", self._session.daily)
            return
        shell, match = self._shell, self._table.match
        players = self._table.players_for_a_rematch(bot_name(DEFAULT_LEVEL))
        if shell.settings.fair:
            entries = shell.archive.look().listing.entries
            points = fairness.head_starts(match.game.name, players, entries, shell.family.owners)
            players = [
                each if due is None else replace(each, head_start=due)
                for each, due in zip(players, points, strict=True)
            ]
        house = house_for(match.game, players, bool(match.house.together), bool(match.house.clash))
        if start_game(shell, match.game.name, players, house=house):
            shell.close_screen(self._screen)
