"""Who gets in at ``serve --phones``, what they are told, and what bad input costs."""

import json
from http.client import HTTPConnection

import pytest

from splitgui.web import limits
from tests.processes import wait_for
from tests.ui.phones.plain_phone import SCREEN, PlainPhone, serve


@pytest.fixture
def url(processes):
    host, url = serve(processes, "splito", "--seats", 3, "--bots", "easy")
    yield url
    host.kill()
    assert host.stderr.read() == b""


def cards_in(scene):
    return [spot["key"] for spot in scene["spots"] if spot["key"].startswith("card-")]


def asked(phone):
    """The first scene in which it may play a card."""
    return wait_for(lambda: cards_in(scene := phone.question()) and scene)


def test_a_stranger_gets_only_a_page_that_asks_for_the_code(url):
    PlainPhone(url).sit("Secret name")
    stranger = PlainPhone(url)
    for path in (f"/events?{SCREEN}", "/sounds/deal"):
        assert stranger.ask(path)[0] == 401
    assert stranger.act("alive") == 401
    assert stranger.ask("/../pyproject.toml")[0] == 404
    assert [block["kind"] for block in json.loads(stranger.ask("/knock", b"{}")[1])["page"]] == [
        "title",
        "field",
    ]
    with stranger.open("/") as page:
        assert page.getheader("Content-Security-Policy").startswith("default-src 'none'")
        assert page.getheader("Cache-Control") == "no-store"
        assert b"//" not in page.read()


def test_the_code_may_be_typed_loosely_and_guesses_run_out(url):
    phone, guesser = PlainPhone(url), PlainPhone(url)
    assert phone.ask("/knock", {"code": f" {phone.code[:3]} {phone.code[3:]} "}) == (200, b"{}")
    answers = [guesser.ask("/knock", {"code": "x"})[1] for _ in range(10)]
    assert b"code is wrong" in answers[0]
    assert b"Too many tries" in answers[-1]
    assert b"Too many tries" in guesser.ask("/knock", {"code": guesser.code})[1]
    assert phone.act("alive") == 204


def test_a_phone_needs_the_code_and_is_never_asked_for_the_password(processes):
    phone = PlainPhone(serve(processes, "splitit", "--seats", 2, "--bots", "easy", "--password", "Kaas")[1])
    assert phone.act("alive") == 401
    assert phone.sit("Ann").hear(lambda news: news.get("scene"))


def test_a_sleeping_phones_cards_go_to_a_newcomer_only_when_another_player_says_yes(url):
    sleeper, other = PlainPhone(url).sit("Ann"), PlainPhone(url).sit("Bea")
    cards = cards_in(asked(sleeper))
    sleeper.open(f"/events?{SCREEN}").close()
    for answer in ("deny", "vouch"):
        newcomer = PlainPhone(url)
        newcomer.ask("/knock", {"code": newcomer.code})
        newcomer.listen()
        newcomer.hear(lambda news: "reclaim" in json.dumps(news))
        newcomer.act("press", action="join", text="ann")
        newcomer.hear(lambda news: "Ask another player" in json.dumps(news))
        assert cards_in(newcomer.question()) == []
        sheet = other.hear(lambda news: news.get("sheet"))["sheet"]
        other.act("press", action=next(each["action"] for each in sheet[1:] if answer in each["action"]))
        if answer == "deny":
            newcomer.hear(lambda news: "The answer was no" in json.dumps(news))
    assert cards_in(asked(newcomer)) == cards
    other.hear(lambda news: "Ann now plays on another device" in news.get("notice", ""))


def test_bad_requests_are_refused_and_cost_only_that_phone(url):
    bad, good = PlainPhone(url).sit("Bad"), PlainPhone(url).sit("Good")
    scene = asked(bad)
    tap = {"gesture": "tap", "spot": cards_in(scene)[0]}
    assert bad.ask("/", Host="elsewhere.example")[0] == 403
    assert bad.ask("/act", {"type": "alive"}, Origin="http://elsewhere.example")[0] == 403
    assert bad.ask("/act", b" " * (limits.BODY_BYTES + 1))[0] == 413
    for body in (b"[" * 2000, b"\xff", b'{"type": "touch"}'):
        assert bad.ask("/act", body)[0] == 400
    assert bad.act("screen", width=10**6, height=700, ratio=2) == 400
    assert bad.ask("/events?width=390&height=nan")[0] == 400
    assert [bad.act("touch", scene=number, **tap) for number in (0, 2**50, scene["number"])] == [
        409,
        409,
        204,
    ]
    assert bad.act("press", action="reclaim x y", text="\u0000") == 204
    assert 429 in (bad.act("alive") for _ in range(1000))
    scene = asked(good)
    assert good.act("touch", gesture="tap", scene=scene["number"], spot=cards_in(scene)[0]) == 204
    good.hear(lambda news: "play-left" in json.dumps(news))


@pytest.mark.thorough
def test_a_stream_that_is_never_read_is_ended_and_its_seat_held(url):
    deaf, good = PlainPhone(url).sit("Deaf"), PlainPhone(url).sit("Good")
    with deaf.open(f"/events?{SCREEN}") as stream:
        scene = asked(good)
        good.act("touch", gesture="tap", scene=scene["number"], spot=cards_in(scene)[0])
        good.hear(lambda news: "play-left" in json.dumps(news))
        assert good.act("touch", gesture="tap", scene=scene["number"], spot="play-left") == 204
        good.hear(lambda news: "Deaf's phone is asleep" in news.get("notice", ""))
        assert stream.read()
    assert len(cards_in(asked(deaf))) == 13


def test_a_phone_that_hangs_up_before_it_is_answered_is_no_fault(url):
    phone = PlainPhone(url).sit("Ann")
    for method, path in [("GET", f"/events?{SCREEN}"), ("GET", "/sounds/deal"), ("POST", "/act")] * 10:
        connection = HTTPConnection(phone.address)
        unsent = {"Content-Length": "20"} if method == "POST" else {}
        connection.request(method, path, headers=phone.headers | unsent)
        connection.close()
    phone.listen()
    phone.hear(lambda news: news.get("corner"))


def test_a_request_that_is_sent_again_is_acted_on_once(url):
    phone = PlainPhone(url).sit("Ann")
    phone.act("press", action="open chat")
    for number in (1, 1, 2, 1, 2):
        assert phone.act("press", action="say", text=f"Line {number}", id=["", number]) == 204
    assert phone.act("press", action="say", text="Line 3", id=["another page", 3]) == 409
    phone.act("press", action="say", text="The end")
    sheet = phone.hear(lambda news: "The end" in json.dumps(news.get("sheet")))["sheet"]
    assert [each["text"] for each in sheet if each["kind"] == "line"] == [
        "Ann: The end",
        "Ann: Line 2",
        "Ann: Line 1",
    ]
