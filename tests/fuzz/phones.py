"""What a phone's page sends, taken by a real `Phone` at a table in memory."""

import contextlib
import json
import sys
from functools import partial
from unittest import mock

import msgspec
from PySide6.QtCore import QEvent, QObject

from splitgui.net.protocol import messages as m
from splitgui.present.art.pictures import draw
from splitgui.present.mailbox import mailbox
from splitgui.ui.app import application
from splitgui.web.gate import Gate, NotAdmitted
from splitgui.web.line import Line
from splitgui.web.messages import Alive, Knock, Press, Request, Screen
from splitgui.web.phone import Phone
from tests.net.world import Cable, owned_table

_APPLICATION = []
_UNREADABLE = msgspec.MsgspecError, RecursionError, UnicodeError


class _Server:
    """As much of one as a `Line` uses."""

    def __init__(self, world):
        self._world, self.room = world, world.host.room

    def connect_inside(self, guest, address):
        world, host = self._world, self._world.host
        peer = host.connect(Cable(world, guest.receive, guest.disconnect), address)
        guest.connect(Cable(world, partial(host.receive, peer), partial(host.disconnect, peer)), None)


def feed(data):
    """The first line says where the phone is. It is answered without a fault, and the table goes on."""
    place, *lines = data.split(b"\n")
    knocks, requests = [], []
    for line in lines[:12]:
        for shape, found in ((Knock, knocks), (Request, requests)):
            with contextlib.suppress(*_UNREADABLE):
                found.append(msgspec.json.decode(line, type=shape))
    if not (knocks or requests):
        return
    world, owner, guest = owned_table("splitit" if b"it" in place else "splito", guests=1)
    for knock in knocks:
        with contextlib.suppress(NotAdmitted):
            world.host.room.config.phone_code = "123456"
            Gate(world.host.room.config).admit(knock, "phone")
    if requests:
        faults = []
        with mock.patch.object(sys, "excepthook", lambda kind, error, trace: faults.append(error)):
            _attend(place, [each for each in requests if not isinstance(each, Alive)], world, owner, guest)
        if faults:
            raise faults[0]
    assert owner.guest.turned_away is guest.guest.turned_away is None


def _attend(place, requests, world, owner, guest):
    _APPLICATION[:] = _APPLICATION or [application()]
    line, parent, app = Line(_Server(world), "t" * 32), QObject(), _APPLICATION[0]
    phone = Phone(parent, line, lambda call: call(), world.host.room.lobby, has_owner=True, family=None)

    def empty_the_mailbox():
        mailbox().post(partial((delivered := []).append, True))
        while not delivered:
            app.processEvents()

    def settle():
        world.run(0.1)
        empty_the_mailbox()
        while phone.table and phone.table.skip():
            pass
        empty_the_mailbox()

    phone.wake(line.open_stream("phone"), Screen(390, 700, 1), None)
    if b"game" in place or b"door" not in place:
        phone.handle(Press("join", "Zoë"))
        settle()
    if b"game" in place:
        phone.handle(Press("ready"))
        guest.send(m.Ready(True))
        owner.send(m.Start())
        settle()
        assert phone.table
        if b"late" in place:
            world.play(owner, guest, until=lambda: 2 in world.match.acting)
            settle()
    for request in requests:
        phone.handle(request)
        settle()
    for wanted in list(phone.album.orders.values())[-1:]:
        assert not draw(wanted).isNull()
    phone.close(None)
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def seeds():
    def press(action, text=""):
        return {"type": "press", "action": action, "text": text}

    def touch(gesture, spot):
        return {
            "type": "touch",
            "gesture": gesture,
            "scene": 2,
            "spot": spot,
            "at": [90, 200],
            "start": [60, 300],
        }

    screen = {"type": "screen", "width": 740, "height": 340, "ratio": 3, "languages": "ru,nl-BE"}
    sheets = [press(f"open {name}") for name in ("menu", "chat", "log", "rules", "leave")]
    scripts = {
        "door": [
            [{"code": "123 456", "password": "", "languages": "nl"}],
            [press("claim 1"), press("watch")],
        ],
        "lobby": [
            [press("face 3-4"), press("sit"), press("ready")],
            [press("language ru"), press("say", "Привет"), press("phrase my_side")],
            [press("leave"), press("join", "Guest 0"), {"type": "alive"}],
        ],
        "game": [
            [screen, touch("tap", "other-zones"), touch("tap", "common-0")],
            [touch("carry", "divider-0"), touch("drop", "divider-0"), touch("tap", "confirm")],
            *([each, press("mute")] for each in sheets),
        ],
        "game late": [[touch("tap", "zone-pink"), touch("drop", "bid-pink"), touch("let-go", None)]],
    }
    return [
        "\n".join([f"{game} {place}", *map(json.dumps, script)]).encode()
        for game in ("it", "o")
        for place, some in scripts.items()
        for script in some
    ]
