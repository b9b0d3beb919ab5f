"""Who gets in: only requests meant for this computer, and only phones with the code."""

import secrets
import time
import unicodedata

from aiohttp import web

from splitgui.net.protocol.limits import Allowance, Allowances
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.transport.addresses import Endpoint
from splitgui.text import Phrase, Refusal, phrase
from splitgui.web import limits
from splitgui.web.messages import Knock, Requirement


class NotAdmitted(Refusal):
    def __init__(self, wants: Requirement, reason: Phrase | None) -> None:
        """Without a `reason`, nothing has been tried yet."""
        super().__init__(reason or Phrase("", {}))
        self.wants = wants


def new_code() -> str:
    """A random code of digits, which every keyboard has."""
    return f"{secrets.randbelow(10**6):06}"


def own_address(request: web.Request) -> Endpoint:
    host, port, *_ = (request.transport and request.transport.get_extra_info("sockname")) or ("", 0)
    return Endpoint(host, port)


def check_origin(request: web.Request) -> None:
    """Refuse a page from elsewhere, also one that has pointed its own name at us."""
    own = str(own_address(request))
    origin = request.headers.get("Origin", f"http://{own}" if request.method == "GET" else "")
    if request.headers.get("Host") != own or origin != f"http://{own}":
        raise web.HTTPForbidden


class Gate:
    def __init__(self, config: RoomConfig) -> None:
        self._config = config
        self._guesses = Allowances(limits.GUESSES, time.monotonic)
        self._all_guesses = Allowance(limits.ALL_GUESSES, time.monotonic)

    def admit(self, knock: Knock, address: str) -> None:
        """Check the code that a phone gives, or raise NotAdmitted."""
        digits = "".join(filter(str.isdecimal, unicodedata.normalize("NFKC", knock.code)))
        allowances = self._guesses[address], self._all_guesses
        if not knock.cookies:
            raise NotAdmitted("cookies", phrase("Allow cookies in this browser, then scan the code again."))
        if not knock.code.strip():
            raise NotAdmitted("code", None)
        if min(each.left for each in allowances) < 1:
            raise NotAdmitted("code", phrase("Too many tries. Wait a few seconds."))
        code = self._config.phone_code
        if not (code and secrets.compare_digest(digits.encode(), code.encode())):
            for each in allowances:
                each.spend()
            if knock.worked_before:
                raise NotAdmitted("code", phrase("That table has closed. Scan the new code on the computer."))
            raise NotAdmitted("code", phrase("That code is wrong."))
