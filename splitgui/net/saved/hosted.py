"""The folders of the tables that the window hosts. A game is moved to the library before its folder goes."""

import contextlib
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

from splitgui.net.protocol.room_config import OWNER, RoomConfig, seats_of
from splitgui.net.saved.table_files import TableFiles
from splitgui.storage import files, library
from splitgui.storage.locks import InUse
from splitgui.table.seat import Player

Report = Callable[[files.FileTrouble], object]
_RECORD = "table.splitgame"


def new_table_files(report: Report) -> TableFiles:
    try:
        return TableFiles(files.hosted_folder() / secrets.token_hex(6) / _RECORD)
    except files.FileTrouble as trouble:
        report(trouble)
        return TableFiles(Path(tempfile.mkdtemp()) / _RECORD)


def interrupted_table(report: Report) -> tuple[RoomConfig, TableFiles] | None:
    """A table that was open when the app last crashed or was closed."""
    return stored_table(lambda config: not config.aside, report)


def stored_table(
    wanted: Callable[[RoomConfig], bool], report: Report
) -> tuple[RoomConfig, TableFiles] | None:
    """A table that can be reopened. One that cannot is reported and closed, and costs only itself."""
    for folder in sorted(files.hosted_folder().glob("*/")):
        try:
            table_files = TableFiles(folder / _RECORD)
        except files.FileTrouble as trouble:
            if not isinstance(trouble, InUse):
                report(trouble)
            continue
        try:
            saved = table_files.load_table()
            if saved and (table_files.load_match() or not saved.config.match):
                if wanted(saved.config):
                    return saved.config, table_files
                table_files.release()
                continue
        except files.Damaged as trouble:
            report(trouble)
        except files.FileTrouble as trouble:  # It may open next time.
            report(trouble)
            table_files.release()
            continue
        close_for_good(table_files)
        table_files.release()
    return None


def tables_put_aside() -> list[RoomConfig]:
    """The tables that were put aside, and that no copy of the app has opened again."""
    configs = []
    for folder in sorted(files.hosted_folder().glob("*/")):
        with contextlib.suppress(files.FileTrouble):
            table_files = TableFiles(folder / _RECORD)
            configs.append(table_files.load_config())
            table_files.release()
    return [config for config in configs if config and config.aside]


def close_for_good(table_files: TableFiles) -> None:
    """Move the game to the library, and remove the folder. While that fails, it waits in the files' backlog.

    The key goes first, so that the next start does not reopen the table, and tries again to move its game.
    """

    def close() -> None:
        files.remove(table_files.identity_path)
        try:
            _keep_game(table_files)
        except files.Damaged as trouble:
            if not isinstance(files.quarantine(table_files.record_path, trouble), files.SetAside):
                raise
        table_files.forget_game()
        table_files.forget_secrets()
        table_files.release()
        with contextlib.suppress(OSError):  # What has been set aside stays.
            table_files.record_path.parent.rmdir()

    table_files.backlog.save(table_files.record_path, close)


def _keep_game(table_files: TableFiles) -> None:
    match, config = table_files.load_match(), table_files.load_config()
    if match is None or not (match.step or (config and config.aside)):
        return
    if config and config.holds(match):
        own = seats_of(OWNER, config.lineup)
        library.keep_lan_game(library.lan_game(match, config.lineup, own, True, config.began, config.ended))
    else:
        library.keep_lan_game(library.lan_game(match, [*map(Player, match.record.players)], [0], True, 0))
