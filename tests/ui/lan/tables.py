"""Real windows at one table, on loopback."""

import secrets
import threading

from splitgui.net.protocol.messages import Leave
from splitgui.net.protocol.states import GuestState
from splitgui.ui.kit.people import switch_to
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.player import MousePlayer
from splitgui.visit.worker import THREAD_NAME
from tests.ui.sitting import invite, option


def network_threads():
    return [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]


def sees(hands, kind):
    hands.wait_until(lambda: isinstance(hands.window.current, kind), kind.__name__)
    return hands.window.current


def reads(hands, name, text):
    def shown():
        widget = hands.window.current.named(name)
        return widget and text in (widget.text() if hasattr(widget, "text") else widget.toPlainText())

    hands.wait_until(shown, text)


def host_table(hands):
    visit = invite(hands)
    option(hands, "title").setText(secrets.token_hex(8))
    hands.wait_until(lambda: visit.lobby.title == option(hands, "title").text(), "the title")
    hands.click("tab-faces")
    return visit


def click_listed(hands, title, action="join"):
    hands.window.go.join()
    press_listed(hands, title, action)


def press_listed(hands, title, action):
    if action == "join":
        give_a_name(hands)
    screen = hands.window.current

    def listed_button():
        titles = [table.name for table in screen.survey.tables]
        return title in titles and screen.named(f"{action}-{titles.index(title)}")

    hands.wait_until(listed_button, "the table to be listed")
    listed_button().click()


def join_address(hands, address):
    give_a_name(hands)
    hands.find("address").setText(address)
    hands.click("join-address")


def give_a_name(hands):
    """Or the window would ask for one."""
    if not hands.window.settings.name:
        switch_to(hands.window, hands.window.family.welcome("Guest", hands.window.settings))


def start(host, *guests):
    for guest in guests:
        sees(guest, SeatsScreen)
        guest.click("go")
    host.wait_until(lambda: host.find("go").isEnabled(), "everyone to be ready")
    host.click("go")
    for hands in (host, *guests):
        sees(hands, LanTableScreen)


class QuickPlayer(MousePlayer):
    """Makes the same moves without the mouse, for tests that are about something else."""

    def skip(self):
        while self.screen.controller.skip():
            pass

    def make(self, move):
        self.screen.controller.presenter.choose(move)


def play_until(done, *everyone, player=QuickPlayer):
    players = [player(hands) for hands in everyone]
    while not done():
        everyone[0].wait_until(lambda: done() or [each for each in players if each.act()], "a move")


def play_out(*everyone, player=QuickPlayer):
    controllers = [hands.window.current.controller for hands in everyone]
    play_until(lambda: all(each.outcome for each in controllers), *everyone, player=player)
    return [each.outcome for each in controllers]


def crash(hands):
    """The app ends without a goodbye, and leaves its files as they are."""
    (lobby,) = hands.window.findChildren(SeatsScreen)
    visit, loop = lobby.stay.visit._participation.role, lobby.stay.visit._worker._loop
    if client := getattr(visit, "_client", None):
        send = client.send
        client.guest.state = GuestState.IN_GAME
        client.send = lambda message: isinstance(message, Leave) or send(message)
    lobby.stay.visit.leave("interrupted")
    lobby.closed.disconnect()
    hands.window.shut()
    hands.wait_until(loop.is_closed, "the app to end")
