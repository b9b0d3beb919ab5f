"""The host's side of a phone, at a table in memory."""

import json
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject

from splitgui.present.mailbox import mailbox
from splitgui.web.line import Line
from splitgui.web.messages import Greeting, Screen
from splitgui.web.phone import Phone
from tests.net.world import Cable


class _Server:
    """As much of one as a `Line` uses."""

    def __init__(self, world):
        self._world, self.room = world, world.host.room

    def connect_inside(self, guest, address):
        world, host = self._world, self._world.host
        peer = host.connect(Cable(world, guest.receive, guest.disconnect), address)
        guest.connect(Cable(world, partial(host.receive, peer), partial(host.disconnect, peer)), None)


class InMemoryPhone(Phone):
    def __init__(self, world):
        line, owner = Line(_Server(world), "t" * 32), QObject()
        super().__init__(owner, line, lambda call: call(), world.host.room.lobby, has_owner=True, family=None)
        self._owner, self._world, self._heard = owner, world, []
        line.push = lambda stream, data: self._heard.append(data)
        self.wake(line.open_stream("phone", ""), Greeting(), Screen(390, 700), None)

    def heard(self):
        return [json.loads(each) for each in self._heard]

    def settle(self):
        """Each moment is sent, and then skipped."""
        self._world.run(0.1)
        while _empty_the_mailbox() and self.table and self.table.skip():
            pass


def _empty_the_mailbox():
    for _ in range(2):
        mailbox().post(partial((delivered := []).append, True))
        while not delivered:
            QCoreApplication.processEvents()
    return True
