"""Ways through the home screen and the screen for sitting down."""

from splitgui.present.i18n import tr


def add_person(hands, name):
    hands.click("new-person")
    hands.find("new-name").setText(name)
    hands.click("take-name")


def set_up(hands, game, seats=None, people=()):
    """Whoever is playing, then these new people, and characters in the other seats."""
    hands.click(f"play-{game}")
    for seat, name in enumerate(people, 1):
        hands.click(f"member-{seat}" if seat < len(hands.window.current.seating.members) else f"free-{seat}")
        add_person(hands, name)
    if seats:
        hands.fill_seats(seats)


def start_game(hands, game, seats=None, people=()):
    set_up(hands, game, seats, people)
    hands.click("go")


def invite(hands, game="splitit", big_screen=False, with_animals=False):
    """The visit, once its table is open."""
    hands.click(f"play-{game}")
    if not with_animals:
        hands.fill_seats(1)
    if big_screen:
        hands.click("member-0")
        hands.click("remove")
    hands.click("invite")
    visit = hands.window.current.stay.visit
    hands.wait_until(lambda: visit.lobby and visit.connected, "the table")
    hands.wait_until(lambda: visit.host_details and visit.host_details.endpoints, "its address")
    return visit


def option(hands, name):
    """A widget that lies one step in."""
    if not hands.window.current.named(name):
        hands.click("tab-options")
    return hands.find(name)


def add_bots(hands, count=1):
    if not hands.window.current.named("new-person"):
        hands.click("tab-faces")
    hands.fill_seats(len(hands.window.current.seating.members) + count)


def open_more(hands, text):
    hands.pick_from_menu("more", tr(text))
