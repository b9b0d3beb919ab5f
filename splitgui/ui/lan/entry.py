"""The ways into a LAN table. The network code is loaded only when one is taken."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import spoken, tr
from splitgui.present.mailbox import mailbox
from splitgui.storage import files
from splitgui.text import Refusal, plain
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.people import is_own_game
from splitgui.ui.kit.shell import Shell

if TYPE_CHECKING:
    from splitgui.net.discovery.announcement import Announcement
    from splitgui.net.discovery.browser import Survey
    from splitgui.net.roles import Participation, WaitingGame
    from splitgui.table.seat import Player
    from splitgui.ui.lan.own_visit import OwnVisit


def host_table(shell: Shell, game: str, players: Sequence[Player], together: bool, clash: bool) -> OwnVisit:
    """Open a table with these people and bots at it. Without people, the window is the big screen."""
    from splitgui.net.roles import Participation
    from splitgui.ui.kit.own_cards import variants
    from splitgui.ui.lan.own_visit import OwnVisit

    name = shell.settings.name
    title = tr("{name}'s table", name=name) if name else tr("Our table")
    return OwnVisit(
        shell, Participation.at_a_new_table(title, game, players, together, clash, variants(shell))
    )


def look_for_tables(found: Callable[[Survey], object]) -> Callable[[], None]:
    """Report the tables on the network whenever they change. Returns the way to stop."""
    from splitgui.net.discovery.browser import browse
    from splitgui.visit.worker import Worker

    post = mailbox().post
    return Worker(browse(lambda survey: post(partial(found, survey)))).stop


def join_table(shell: Shell, table: Announcement | None) -> None:
    from splitgui.net.transport.interfaces import chosen_addresses
    from splitgui.ui.lan.join import JoinScreen

    try:
        chosen_addresses()
    except Refusal as refusal:
        _tell(shell, refusal)
    else:
        shell.open(screen := JoinScreen(shell))
        if table:
            screen.join_table(table, watch=False)


def return_to_table(shell: Shell) -> None:
    """Go back to the table that the app was at when it last crashed or was closed."""
    if any(_unfinished_visits()):
        from splitgui.net.roles import Participation

        _attend(shell, Participation.interrupted(partial(_tell, shell)))


def games_put_aside(
    shell: Shell, window: QWidget, ended: Callable[[], object]
) -> list[tuple[str, Callable[[], object]]]:
    """The title of each LAN game that waits, and a call that asks how to go on with it."""
    if not any(_unfinished_visits()):
        return []
    from splitgui.net.roles import waiting_games

    family = shell.family
    return [
        (plain(game.title), partial(_ask_how, shell, window, game, ended))
        for game in waiting_games()
        if is_own_game(
            shell, (family.owners.with_id(each.person) or family.named(each.name) for each in game.players)
        )
    ]


def _ask_how(shell: Shell, window: QWidget, game: WaitingGame, ended: Callable[[], object]) -> None:
    if not shell.is_all_saved():
        return
    from splitgui.storage import listing

    report = partial(_tell, shell)

    def end() -> None:
        game.end(report)
        ended()

    def finish_alone() -> None:
        end()
        for entry in listing.unfinished().entries[:1]:
            shell.go.continue_game(entry)

    together = {tr("Play on together"): lambda: _attend(shell, game.rejoin(report))}
    if game.hosted_here:
        question = tr(
            "Open the table again, and everyone gets their seat back. "
            "Finishing it alone closes the table for good."
        )
        dialogs.offer(window, question, together | {tr("Finish it alone"): finish_alone})
    else:
        question = tr("Go back to this table? If the host does not open it, you can carry on yourself.")
        dialogs.offer(window, question, together | {tr("Give up my seat"): end})


def _attend(shell: Shell, participation: Participation | None) -> None:
    if participation:
        from splitgui.ui.lan.own_visit import OwnVisit

        shell.go.visit(OwnVisit(shell, participation))


def _tell(shell: Shell, refusal: Refusal) -> None:
    shell.tell(spoken(refusal.reason))


def _unfinished_visits() -> Iterator[Path]:
    for folder in files.hosted_folder().glob("*"):
        with suppress(OSError):  # A table that is closing removes its folder.
            yield from (each for each in folder.iterdir() if each.suffix in (".table", files.SUFFIX))
    yield from files.tickets_folder().glob("*.json")
