"""Where the home screen leads. Each place is loaded when it is first visited, so the app starts quickly."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from splitgui.storage.files import SUFFIX
from splitgui.ui import dialogs
from splitgui.ui.i18n import tr
from splitgui.ui.screens.screen import Shell


def set_up(shell: Shell, game: str) -> None:
    from splitgui.ui.screens.setup import SetupScreen

    shell.open(SetupScreen(shell, game))


def carry_on(shell: Shell) -> None:
    from splitgui.ui.local.games import continue_game

    continue_game(shell)


def learn(shell: Shell) -> None:
    from splitgui.ui.local.learn import LearnScreen

    shell.open(LearnScreen(shell))


def history(shell: Shell) -> None:
    from splitgui.ui.history.screen import HistoryScreen

    shell.open(HistoryScreen(shell))


def score_pad(shell: Shell) -> None:
    from splitgui.ui.box.score_pad import ScorePadScreen

    shell.open(ScorePadScreen(shell))


def own_box(shell: Shell) -> None:
    from splitgui.ui.box.editor import EditorScreen

    shell.open(EditorScreen(shell))


def game_file(shell: Shell, path: Path) -> None:
    from splitgui.ui.local.games import open_file

    open_file(shell, path)


def ask_for_game_file(shell: Shell) -> None:
    assert isinstance(shell, QWidget)
    dialogs.choose_file(shell, tr("Games"), SUFFIX, partial(game_file, shell))
