"""A window that hosts, and the people who play at it on their phones."""

import secrets

from playwright.async_api import expect

from splitgui.bots.levels import bot_move
from splitgui.games import game_named
from splitgui.net.protocol.messages import Configure
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Remove
from splitgui.splito.rules.cards import zone_at
from splitgui.splito.rules.moves import Play
from tests.support import PATIENCE_MS
from tests.ui import sitting
from tests.ui.lan.tables import click_listed
from tests.ui.sitting import invite


class Party:
    def __init__(self, hands, game=None):
        self.hands = hands
        self.visit = invite(hands, big_screen=True)
        self.wait(lambda: self.visit.lobby and self.visit.phones.door and not self.visit.lobby.members)
        self.wait(lambda: self.visit.is_owner)
        if game:
            self.choose(game)

    @property
    def url(self):
        return self.visit.phones.door.url(self.visit.phones.address)

    @property
    def room(self):
        return self.visit._participation.role.server.room

    def wait(self, condition):
        self.hands.wait_until(condition, "the party")

    def choose(self, game):
        self.hands.click(f"game-{game}")
        self.wait(lambda: self.visit.lobby.game == game)

    def member(self, name):
        return next((each for each in self.visit.lobby.members if each.name == name), None)

    def seat(self, phone, name):
        phone.type(name)
        self.wait(lambda: self.member(name))
        return PhonePlayer(self, phone, name)

    def let_in(self, computer):
        """Other tests may have tables on the same network, so this one gets a title of its own."""
        self.visit.send(Configure(title := secrets.token_hex(8)))
        self.wait(lambda: self.visit.lobby.title == title)
        seated = len(self.visit.lobby.members)
        click_listed(computer, title)
        self.wait(lambda: len(self.visit.lobby.members) > seated)

    def add_bots(self, count):
        sitting.add_bots(self.hands, count)

    def start(self, *players):
        for player in players:
            if not self.member(player.name).ready:
                # No finger, as the button moves whenever the page hears of another player.
                player.phone.run(player.phone.page.locator("#page .main").dispatch_event("click"))
        self.wait(lambda: self.hands.find("go").isEnabled())
        self.hands.click("go")
        self.wait(lambda: hasattr(self.hands.window.current, "controller"))
        self.wait(lambda: all(player.table and not player.table.outcome for player in players))

    def hurry(self, player, until):
        self.wait(lambda: until() or (player.table.skip() and False))

    def check(self, *players):
        """Every move in the record is the one that a finger meant."""
        self.wait(lambda: self.visit.seat.record())
        record = self.visit.seat.record()
        for player in players:
            moves = (step[record.players.index(player.name)] for step in record.steps)
            assert player.made == {number: move for number, move in enumerate(moves) if move}
            player.made = {}

    def play(self, *players, until=None):
        """Everyone acts, and the big screen hurries along."""

        def act():
            acted = [player.act() for player in players]
            controller = getattr(self.hands.window.current, "controller", None)
            return (controller and controller.skip()) or any(acted)

        until = until or (lambda: all(player.screen.controller.outcome for player in players))
        while not until():
            self.wait(lambda: until() or act())


class PhonePlayer:
    """Makes the easy bot's moves with a finger. It knows its cards by looking over the host's shoulder."""

    def __init__(self, party, phone, name):
        self.party, self.phone, self.name = party, phone, name
        self.screen = self
        self.made = {}
        self.by_finger = True
        """Off, the moves are made at the host, to get a game over with."""

    @property
    def at_the_host(self):
        phones = self.party.visit.phones._phones.values()
        own = (each for each in phones if each.visit and each.visit.me and each.visit.me.name == self.name)
        return next(reversed(list(own)), None)

    @property
    def table(self):
        return self.at_the_host and self.at_the_host.table

    controller = table

    @property
    def must_choose(self):
        moment = self.table and self.table.presenter and self.table.presenter.moment
        return moment and moment.event is None and moment.update.must_choose

    @property
    def step(self):
        return self.table.presenter.moment.update.step if self.table and self.table.presenter else -1

    def leave(self):
        page = self.phone.page
        self.party.wait(lambda: not self.table)
        self.phone.tap(page.locator("#corner button").last)
        for count in (6, 1):
            self.phone.run(
                expect(buttons := page.locator("#sheet .button")).to_have_count(count, timeout=PATIENCE_MS)
            )
            self.phone.tap(buttons.last)
        self.party.wait(lambda: not self.party.member(self.name))

    def settle(self):
        """Waits until the page shows what the host last composed, and no newer scene is due."""

        def is_current():
            shown = self.phone.script("+stage.dataset.scene")
            return shown == self.table._encoder.number and not self.at_the_host._scene_is_stale

        for _ in range(2):
            self.party.hands.breathe()
            self.party.wait(is_current)

    def act(self):
        while self.table and self.table.skip():
            pass
        if not self.must_choose:
            return False
        moment = self.table.presenter.moment
        game, step = game_named(moment.update.game), moment.update.step
        self.made[step] = bot_move(game, "easy", moment.view, step)
        if self.by_finger:
            self.settle()
            self._make(game.parse(self.made[step]), moment.view)
        else:
            self.table.presenter.choose(self.made[step])
        self.party.wait(lambda: not self.must_choose or self.step > step)
        return True

    def gap(self, which, number):
        scene = self.table.shown
        return (scene.spots[f"divider-{which}"].centre_at(number) * scene.scale).toTuple()

    def _make(self, move, view):
        phone = self.phone
        match move:
            case Cut(left, right):
                for which, gap in enumerate((left, right)):
                    self._and_see(
                        lambda which=which, gap=gap: phone.drag(f"divider-{which}", self.gap(which, gap))
                    )
                phone.tap("confirm")
            case Remove(colour) | Bid(colour):
                self._and_see(lambda: phone.tap(f"zone-{colour}"))
                if self.must_choose:
                    phone.tap(f"zone-{colour}")
            case Jokers(numbers):
                for number in numbers:
                    joker = next(key for key in phone.spots() if key.startswith("joker-"))
                    self._and_see(lambda joker=joker, number=number: phone.drag(joker, f"column-{number}"))
            case Play(card, side):
                phone.drag(f"card-{card}-0", f"zone-{zone_at(view.seat, side, view.board.seats)}")

    def _and_see(self, gesture):
        last = self.phone.page.wait_for_event(
            "response", lambda r: any(w in (r.request.post_data or "") for w in ('"drop"', '"tap"'))
        )
        waiting = self.phone.begin(last)
        gesture()
        assert self.phone.run(waiting).ok
        self.settle()
