"""What a phone's page sends, taken by a real `Phone` at a table in memory."""

import contextlib
import json
import sys
from unittest import mock
from xml.etree import ElementTree

import msgspec
from PySide6.QtCore import QEvent

from splitgui.net.protocol import messages as m
from splitgui.ui.app import application
from splitgui.web.gate import Gate, NotAdmitted
from splitgui.web.messages import Alive, Knock, Press, Request, Touch
from tests.net.world import owned_table
from tests.ui.phones.in_memory import InMemoryPhone

_APPLICATION = []
_UNREADABLE = msgspec.MsgspecError, RecursionError, UnicodeError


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
    phone, app = InMemoryPhone(world), _APPLICATION[0]
    if b"game" in place or b"door" not in place:
        phone.handle(Press("join", "Zoë"))
        phone.settle()
    if b"game" in place:
        phone.handle(Press("ready"))
        guest.send(m.Ready(True))
        owner.send(m.Start())
        phone.settle()
        assert phone.table
        if b"late" in place:
            world.play(owner, guest, until=lambda: 2 in world.match.acting)
            phone.settle()
    for request in requests:
        if isinstance(request, Touch) and request.scene == 2:
            request = msgspec.structs.replace(request, scene=phone._encoder.number)
        phone.handle(request)
        phone.settle()
    for news in phone.heard():
        for markup in news.get("drawings", {}).values():
            assert ElementTree.fromstring(markup).tag.endswith("svg")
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
            [press("reclaim 1"), press("watch")],
        ],
        "lobby": [
            [press("face 3-4"), press("rename", "<b>Bea"), press("text"), press("stand"), press("ready")],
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
