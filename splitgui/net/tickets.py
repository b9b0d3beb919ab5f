"""A guest's tickets: what it takes to get a seat back after the app has been closed or has crashed."""

import contextlib
import logging
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from splitgui.engine.documents import parse_json, shaped
from splitgui.net.addresses import Endpoint
from splitgui.storage import files
from splitgui.storage.claims import Claim

_log = logging.getLogger(__name__)
_KEPT_SECONDS = 7 * 24 * 3600


class Ticket(Struct):
    version: Literal[1]
    fingerprint: str
    token: str
    name: str
    endpoints: Annotated[list[Endpoint], Meta(min_length=1)]
    password: str = ""
    watch: bool = False
    come_back: bool = False
    """Whether the window returns to this table by itself when it next starts."""


class HeldTicket:
    """A ticket that this process alone uses. If it cannot be stored, it still works until the app closes."""

    def __init__(self, ticket: Ticket, path: Path, claim: Claim | None) -> None:
        self.ticket = ticket
        self._path = path
        self._claim = claim

    def save(self) -> None:
        try:
            files.write(self._path, msgspec.json.encode(self.ticket), private=True)
        except files.FileTrouble as trouble:
            _log.warning("%s", trouble)

    def release(self, keep: bool) -> None:
        if not keep:
            files.remove(self._path)
        if self._claim:
            self._claim.release()


def new_ticket(fingerprint: str, name: str) -> HeldTicket:
    path = files.tickets_folder() / f"{secrets.token_hex(8)}.json"
    claim = None
    with contextlib.suppress(files.FileTrouble):
        claim = Claim(path)
    return HeldTicket(Ticket(1, fingerprint, secrets.token_hex(16), name, []), path, claim)


def find_ticket(
    wanted: Callable[[Ticket], bool], newer_than_seconds: float = _KEPT_SECONDS
) -> HeldTicket | None:
    """A stored ticket that no running copy of the app is using. Week-old ones are thrown away."""
    for path in files.tickets_folder().glob("*.json"):
        with contextlib.suppress(files.FileTrouble, OSError):
            age = time.time() - path.stat().st_mtime
            ticket = files.load(path, lambda data: shaped(parse_json(data), Ticket))
            if age > _KEPT_SECONDS:
                HeldTicket(ticket, path, Claim(path)).release(keep=False)
            elif abs(age) <= newer_than_seconds and wanted(ticket):
                return HeldTicket(ticket, path, Claim(path))
    return None
