"""The family's record as one zip file, and merging such a file into this home.

Each file is written whole, and nothing that is here is replaced by less. So a restore that is broken off has
lost nothing, and doing it again completes it.
"""

import contextlib
import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from splitgui.engine.documents import MAX_BYTES, parse_json, salvaged, shaped
from splitgui.engine.game import BadDocument
from splitgui.engine.record import Record, encode_record, record_from_json
from splitgui.games import replay
from splitgui.progress.puzzles import StoredPractice, take_in_practice
from splitgui.storage import files, listing
from splitgui.storage.library import encode_game, merged_sessions
from splitgui.storage.profiles import Family, StoredProfiles
from splitgui.storage.results import Results, StoredResults
from splitgui.storage.sessions import Session, decode_session
from splitgui.storage.settings import SettingsFile
from splitgui.text import Refusal, phrase, plain

SUFFIX = ".splitbackup"
_MOST_BYTES, _MOST_FILES = 500 * 2**20, 200_000
_MANIFEST = "backup.json"
_FOLDERS = "games/", "unfinished/"
_PLAIN_PACKING = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
_NAME = re.compile(r'(games|unfinished)/[^\x00-\x1f/\\:*?"<>|]{1,200}\.splitgame|[a-z][a-z-]{0,40}\.json')
_SHAPES: dict[str, Any] = {
    "profiles.json": StoredProfiles,
    "practice.json": StoredPractice,
    "results.json": StoredResults,
}

Report = Callable[[int, int], object]
"""Hears how many files have been dealt with, of how many."""


class Counts(NamedTuple):
    games: int
    people: int


class _Manifest(Struct):
    format: Literal["splitgui-backup"]
    version: int


class _Game(NamedTuple):
    record: Record
    session: Session

    @property
    def identity(self) -> str:
        """The same for two copies of a game, whatever their names. Playing it again gives another."""
        began = b"" if self.session.lan else b"%d" % self.session.began
        return hashlib.sha256(encode_record(self.record) + began).hexdigest()


def back_up(path: Path, report: Report) -> Counts:
    """A file that cannot be read is left out. Tables and tickets are too, as they hold tokens and keys."""
    family, packed, games = _family(), io.BytesIO(), 0
    names = [*(each.name for each in files.home().glob("*.json")), *_stored_games()]
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode(_Manifest("splitgui-backup", 1)))
        for done, name in enumerate(names):
            report(done, len(names))
            with contextlib.suppress(Refusal):
                data = files.load(files.home() / name, bytes)
                if _NAME.fullmatch(name) and name != _MANIFEST:
                    games += 1 if isinstance(_checked(name, data), _Game) else 0
                    archive.writestr(name, data)
    files.write(path, packed.getvalue())
    return Counts(games, len(family.profiles))


def restore(path: Path, report: Report) -> Counts:
    """How much was added. Raises a Refusal, with nothing changed, unless the whole file is sound."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = _checked_names(archive)
            for done, name in enumerate(names):
                report(done, 2 * len(names))
                _checked(name, _read(archive, name))
            return _merge(archive, names, lambda done, total: report(total + done, 2 * total))
    except files.FileTrouble:
        raise
    except Refusal as refusal:
        reason = refusal.reason
    except OSError as error:
        raise files.cannot_read(path, error) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RuntimeError):
        reason = phrase("it is damaged, or no backup of splitgui")
    raise Refusal(phrase("{file} cannot be restored: {reason}.", file=plain(path.name), reason=reason))


def _checked_names(archive: zipfile.ZipFile) -> list[str]:
    """All but the manifest."""
    members = archive.infolist()
    sizes = [each.file_size for each in members]
    if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_BYTES or max(sizes, default=0) > MAX_BYTES:
        raise BadDocument(phrase("it is too large"))
    if _MANIFEST not in archive.namelist() or any(
        each.compress_type not in _PLAIN_PACKING for each in members
    ):
        raise zipfile.BadZipFile
    if shaped(parse_json(_read(archive, _MANIFEST)), _Manifest).version != 1:
        raise BadDocument(phrase("a newer splitgui made it"))
    for each in members:
        if not (each.is_dir() and each.filename in _FOLDERS) and not _NAME.fullmatch(each.filename):
            raise BadDocument(
                phrase("it names a file that does not belong in it, {name}", name=plain(each.filename))
            )
    return sorted({each.filename for each in members if not each.is_dir()} - {_MANIFEST})


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(MAX_BYTES + 1)


def _understood(name: str, data: bytes) -> Any:
    document = parse_json(data)
    if name.endswith(files.SUFFIX):
        record = record_from_json(document)
        return _Game(record, decode_session(document.get("session"), record.players))
    return salvaged(document, _SHAPES[name]) if name in _SHAPES else document


def _checked(name: str, data: bytes) -> Any:
    """The file's content, once every move of a game has been found legal."""
    if isinstance(found := _understood(name, data), _Game):
        replay(found.record)
    return found


def _merge(archive: zipfile.ZipFile, names: list[str], report: Report) -> Counts:
    """People come first, so that no game is here without its players."""
    family = _family()
    people, games, here = len(family.profiles), 0, dict(_games_here())
    known = {game.identity: name for name, game in here.items()}
    for done, name in enumerate(sorted(names, key=lambda each: "/" in each)):
        report(done, len(names))
        found = _understood(name, data := _read(archive, name))
        match found:
            case _Game() if found.identity in known:
                _add_players(known[found.identity], here[known[found.identity]], found)
            case _Game() if place := _place_for(name, found, here):
                files.write(files.home() / place, data)
                games += 0 if place in here else 1
                here[place], known[found.identity] = found, place
            case StoredProfiles():
                family.take_in(found.profiles)
            case StoredPractice():
                take_in_practice(found, _fail)
            case StoredResults():
                Results(_fail).take_in(found)
            case dict() | list() if not (files.home() / name).exists():
                files.write(files.home() / name, data)
    return Counts(games, len(_family().profiles) - people)


def _place_for(name: str, game: _Game, here: dict[str, _Game]) -> str | None:
    """Where a game goes that has no equal here. None if it has been played further here."""
    folder, file = name.split("/")
    for other in (f"games/{file}", f"unfinished/{file}"):
        if other in here and _continues(here[other].record, game.record):
            return None
    is_free = not (files.home() / name).exists() or (
        name in here and _continues(game.record, here[name].record)
    )
    return name if is_free else f"{folder}/{game.identity[:20]}{files.SUFFIX}"


def _continues(later: Record, earlier: Record) -> bool:
    return later.setup == earlier.setup and later.steps[: len(earlier.steps)] == earlier.steps


def _add_players(name: str, own: _Game, other: _Game) -> None:
    if (session := merged_sessions(own.session, other.session)) != own.session:
        files.write(files.home() / name, encode_game(own.record, session))


def _stored_games() -> list[str]:
    folders = files.games_folder(), files.unfinished_folder()
    return [f"{folder.name}/{name}" for folder in folders for name in files.game_stamps(folder)]


def _games_here() -> Iterator[tuple[str, _Game]]:
    for name in _stored_games():
        with contextlib.suppress(Refusal):
            yield name, _understood(name, files.load(files.home() / name, bytes))


def _family() -> Family:
    family = Family(SettingsFile(files.home() / "settings.json").current, _fail)
    if family.awaits_history:
        family.adopt(each.session for each in listing.finished().entries)
    return family


def _fail(trouble: files.FileTrouble) -> None:
    raise trouble
