"""The ways into a LAN table. The network code is loaded only when one is taken."""

from collections.abc import Iterator
from pathlib import Path

from splitgui.present.games import known_game
from splitgui.present.i18n import spoken, tr
from splitgui.storage import files
from splitgui.text import Refusal
from splitgui.ui.kit.shell import Shell


def host_table(shell: Shell, big_screen: bool) -> None:
    from splitgui.net.participation import Hosting
    from splitgui.ui.kit.own_cards import variants
    from splitgui.ui.lan.lobby import LobbyScreen
    from splitgui.ui.lan.own_visit import OwnVisit

    settings = shell.settings
    title = tr("{name}'s table", name=settings.name) if settings.name else tr("Our table")
    game = known_game(settings.game)
    shell.open(
        LobbyScreen(
            shell,
            OwnVisit(
                Hosting.new(
                    title, game, None if big_screen else settings.name or tr("Player"), variants(shell)
                ),
                shell.keep,
            ),
        )
    )


def join_table(shell: Shell) -> None:
    from splitgui.net.addresses import chosen_addresses
    from splitgui.ui.lan.join import JoinScreen

    try:
        chosen_addresses()
    except Refusal as refusal:
        shell.tell(spoken(refusal.reason))
    else:
        shell.open(JoinScreen(shell))


def return_to_table(shell: Shell) -> None:
    """Go back to the table that the app was at when it last crashed or was closed."""
    if not any(_unfinished_visits()):
        return
    from splitgui.net.participation import interrupted_participation
    from splitgui.ui.lan.lobby import LobbyScreen
    from splitgui.ui.lan.own_visit import OwnVisit

    if participation := interrupted_participation(lambda trouble: shell.tell(spoken(trouble.reason))):
        shell.open(LobbyScreen(shell, OwnVisit(participation, shell.keep)))


def _unfinished_visits() -> Iterator[Path]:
    for pattern in ("*/*.table", "*/*.splitgame"):
        yield from files.hosted_folder().glob(pattern)
    yield from files.tickets_folder().glob("*.json")
