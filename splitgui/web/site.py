"""The HTTP side, on the network's thread. Events go down one stream, and everything else is a POST."""

import asyncio
import contextlib
import gzip
import logging
import re
import secrets
import time
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator
from functools import cache
from socket import socket
from typing import Any, Protocol

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from splitgui.net.protocol.limits import Allowances
from splitgui.net.protocol.room_config import key_of
from splitgui.net.server import Server
from splitgui.present.i18n import first_known, spoken
from splitgui.present.viewer import Look, using
from splitgui.resources import ASSETS, FONT
from splitgui.web import limits, panels
from splitgui.web.gate import Gate, NotAdmitted, check_origin, own_address
from splitgui.web.line import Line, Stream
from splitgui.web.messages import Alive, Answer, Greeting, Knock, Request, Screen

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}
_PACKED = {"Content-Encoding": "gzip"}
_GZIP_WINDOW = 31
_STATUS: dict[Answer, int] = {"done": 204, "too late": 409, "try again": 429}
_QUIET = logging.getLogger(__name__)
_QUIET.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))
"""Logs our own faults, but not every malformed request."""
_COOKIE_SECONDS = 7 * 24 * 3600


class Phones(Protocol):
    """What lies behind the site, on another thread."""

    def wake(self, line: Line, stream: Stream, greeting: Greeting, screen: Screen) -> None: ...

    def forget(self, line: Line) -> None: ...

    async def handle(self, line: Line, request: Request) -> Answer: ...


class Site:
    def __init__(self, server: Server, phones: Phones) -> None:
        self._server = server
        self._phones = phones
        self._gate = Gate(server.room.config)
        self._lines: dict[str, Line] = {}
        self._cookie = f"seat-{server.fingerprint[:8]}"
        self._strangers = Allowances(limits.STRANGERS, time.monotonic)
        self._files = {
            path.name: path.read_bytes() for path in (ASSETS / "phone").iterdir() if path.suffix in _TYPES
        }
        self._runner: web.AppRunner | None = None

    @contextlib.asynccontextmanager
    async def listening(self, sockets: list[socket]) -> AsyncIterator[None]:
        app = web.Application(middlewares=[self._guard], client_max_size=limits.BODY_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.router.add_post("/knock", self._knock)
        app.router.add_post("/act", self._act)
        app.router.add_get("/events", self._events, allow_head=False)
        app.router.add_get(r"/sounds/{name:[a-z]{1,20}}", self._sound)
        app.router.add_get("/font", self._font)
        app.router.add_get("/{name:[^/]*}", self._file)
        runner = self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_QUIET,
            handler_cancellation=True,
            shutdown_timeout=0.5,
            keepalive_timeout=3600,  # Safari loses a POST on a connection that has just been closed.
            auto_decompress=False,
        )
        try:
            await runner.setup()
            for each in sockets:
                await web.SockSite(runner, each).start()
            yield
        finally:
            for line in self._lines.values():
                line.close_stream(line.stream)
            try:
                await runner.cleanup()
            finally:
                _close_those_still_open(sockets)

    @property
    def is_listened_to(self) -> bool:
        return any(line.stream for line in self._lines.values())

    def forget_strangers(self) -> None:
        """Make phones that are not at the table give the code again."""
        for line in [each for each in self._lines.values() if not each.visitor]:
            line.leave()
            line.close_stream(line.stream)
            self._phones.forget(self._lines.pop(line.token))

    def tick(self) -> None:
        for line in self._lines.values():
            line.tick()
        by_address = defaultdict(list)
        for connection in self._runner.server.connections if self._runner and self._runner.server else ():
            if connection.transport and (peer := connection.transport.get_extra_info("peername")):
                by_address[peer[0]].append(connection.transport)
        for transports in by_address.values():
            for transport in transports[: -limits.CONNECTIONS]:
                transport.abort()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        check_origin(request)
        line = self._find_line(request)
        if not (line.requests if line else self._strangers[request.remote or ""]).spend():
            raise web.HTTPTooManyRequests
        return await handler(request)

    def _find_line(self, request: web.Request) -> Line | None:
        """The line that a request's cookie names. After a restart, the table knows the token again."""
        token = request.cookies.get(self._cookie, "")
        if token not in self._lines and token.isascii() and (line := Line(self._server, token)).visitor:
            self._lines[token] = line
        return self._lines.get(token)

    def _line(self, request: web.Request) -> Line:
        if (line := self._find_line(request)) is None:
            raise web.HTTPUnauthorized
        return line

    async def _file(self, request: web.Request) -> web.Response:
        """Serve a file of the page. Any other name is a code, and gets the page itself."""
        name = request.match_info["name"] if request.match_info["name"] in self._files else "index.html"
        language = first_known(re.findall(r"[a-zA-Z-]{2,}", request.headers.get("Accept-Language", "")))
        body = self._files[name].replace(b'<html lang="en"', b'<html lang="%s"' % language.encode())
        return web.Response(body=body, content_type=_TYPES[name[name.rindex(".") :]], charset="utf-8")

    async def _knock(self, request: web.Request) -> web.Response:
        knock = await _body(request, Knock)
        try:
            line = self._find_line(request) or self._admit(knock, request)
        except NotAdmitted as refusal:
            with using(Look(first_known(knock.languages.split(",")))):
                page = panels.gate(refusal.wants, spoken(refusal.reason))
                return _json({"page": page, "words": panels.page_words()})
        response = _json({})
        response.set_cookie(
            self._cookie, line.token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict"
        )
        return response

    def _admit(self, knock: Knock, request: web.Request) -> Line:
        self._gate.admit(knock, request.remote or "")
        self._make_room()
        line = Line(self._server, secrets.token_hex(16))
        self._lines[line.token] = line
        self._server.note_arrival(own_address(request).host)
        return line

    def _make_room(self) -> None:
        if len(self._lines) >= limits.PHONES:
            seated = {each.key for each in self._server.room.config.occupants}
            idle = next(
                (each for each in self._lines.values() if not (each.stream or key_of(each.token) in seated)),
                None,
            )
            if idle is None:
                raise web.HTTPServiceUnavailable
            self._phones.forget(self._lines.pop(idle.token))

    async def _act(self, request: web.Request) -> web.Response:
        line, message = self._line(request), await _body(request, Request)
        if not (line.layouts if isinstance(message, Screen) else line.actions).spend():
            raise web.HTTPTooManyRequests
        line.heard_at = time.monotonic()
        answer = "done" if isinstance(message, Alive) else await self._phones.handle(line, message)
        return web.Response(status=_STATUS[answer])

    async def _events(self, request: web.Request) -> web.StreamResponse:
        line = self._line(request)
        try:
            screen = msgspec.convert(dict(request.query), Screen, strict=False)
            greeting = msgspec.convert(dict(request.query), Greeting, strict=False)
        except msgspec.ValidationError:
            raise web.HTTPBadRequest from None
        if not line.layouts.spend():
            raise web.HTTPTooManyRequests
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream", **_PACKED})
        stream, packer = None, zlib.compressobj(wbits=_GZIP_WINDOW)
        try:
            await response.prepare(request)  # The phone may have hung up already.
            stream = line.open_stream(request.remote or "", greeting.page)
            self._phones.wake(line, stream, greeting, screen)
            while (data := await _next_or_ping(stream)) is not None:
                async with asyncio.timeout(limits.SILENCE_SECONDS):
                    await response.write(
                        packer.compress(b"data: %s\n\n" % data) + packer.flush(zlib.Z_SYNC_FLUSH)
                    )
            await response.write(packer.flush())
        except OSError:  # A time-out is one too.
            if request.transport:
                request.transport.abort()
        finally:
            line.close_stream(stream)
        return response

    async def _font(self, request: web.Request) -> web.Response:
        packed = await asyncio.to_thread(_packed_font)
        return web.Response(body=packed, content_type="font/ttf", headers=_KEEP | _PACKED)

    async def _sound(self, request: web.Request) -> web.FileResponse:
        self._line(request)
        return web.FileResponse(ASSETS / "sounds" / f"{request.match_info['name']}.wav")


def _close_those_still_open(sockets: list[socket]) -> None:
    """A site that is cancelled while it starts has not taken its sockets over, and they would listen on."""
    for each in sockets:
        if each.fileno() != -1:
            asyncio.get_running_loop().remove_reader(each)
            each.close()


@cache
def _packed_font() -> bytes:
    return gzip.compress(FONT.read_bytes())


async def _body(request: web.Request, shape: Any) -> Any:
    try:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.MsgspecError, RecursionError, UnicodeError, TimeoutError):
        raise web.HTTPBadRequest from None


async def _next_or_ping(stream: Stream) -> bytes | None:
    try:
        async with asyncio.timeout(limits.PING_SECONDS):
            return await stream.get()
    except TimeoutError:
        return b"{}"


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """Add the security headers. The policy goes with the page alone, to keep small answers small."""
    for name, value in _HEADERS.items():
        if name != "Content-Security-Policy" or response.content_type == "text/html":
            response.headers.setdefault(name, value)


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
