import json

import pytest

from splitgui.engine.record import decode_record, encode_record
from splitgui.games import replay
from splitgui.text import Refusal
from tests.support import example

SPLITIT = example("splitit-2-players") | {"players": ["Zoë", "Борис"]}
SPLITO = example("splito-3-players")
TEXT = json.dumps(SPLITIT, ensure_ascii=False, indent=1)


def changed(document, **changes):
    return json.dumps(document | changes).encode()


def with_setup(document, **changes):
    return changed(document, setup=document["setup"] | changes)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        f"\r\n {TEXT}\n\n".replace("\n", "\r\n").encode(),
        TEXT.replace("bid pink", " BID  Pink ")
        .replace('"J"', '" j"')
        .replace('"splitit"', '"SplitIt "')
        .encode(),
        TEXT.replace('"10"', "10").encode(),
        changed(SPLITIT, comment={"any": ["thing"]}, deal="by hand"),
    ],
    ids=["bom", "utf16", "utf16le", "utf16be", "crlf", "case", "numbers", "unknown keys"],
)
def test_a_record_as_people_save_it_gives_the_same_game(data):
    clean, match = replay(decode_record(TEXT.encode())), replay(decode_record(data))
    assert (match.state, match.record.players) == (clean.state, ("Zoë", "Борис"))
    assert match.record.steps == clean.record.steps


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (TEXT.encode()[:300], "cut short"),
        (TEXT.encode("utf-16")[:301], "cut short"),
        (b"[" * 100_000, "nested more than 20"),
        (b" " * 2**20 + b"{}", "larger than 1 MB"),
        (b"\x89PNG\r\n", "not text"),
        (b"hello", "not valid JSON"),
        (b"[1]", "not a splitgui game record"),
        (changed(SPLITIT, version=3), "newer splitgui"),
        (changed(SPLITIT, version=None), "version"),
        (changed(SPLITIT, game="chess"), "no game called “chess”"),
        (changed(SPLITIT, players=["A"]), "2 to 4 players, not 1"),
        (changed(SPLITIT, steps=5), "steps"),
        (with_setup(SPLITIT, first=2), "no seat 2"),
        (with_setup(SPLITIT, deck=["J"] * 70), "must hold 15 × “J”, but holds 70"),
        (with_setup(SPLITIT, deck=["11"]), "no card “11”"),
        (changed(SPLITIT, steps=[["cut 0 1", None]]), "step 0, seat 0: each of the three zones"),
        (changed(SPLITIT, steps=[["cut 1 2", None], [None, None]]), "step 1, seat 1: the move is missing"),
        (changed(SPLITIT, steps=[["cut 1 2", "cut 1 2"]]), "step 0, seat 1: this seat has nothing"),
        (changed(SPLITIT, steps=[["cut 1 2"]]), "step 0 does not have one entry"),
        (changed(SPLITO, steps=SPLITO["steps"] * 2), "step 13 comes after the end"),
        (with_setup(SPLITO, common=["most-4", "no-1"]), "one star card and one moon card"),
        (with_setup(SPLITO, hands=[["red-1"] * 13] * 3), "“red-1” is dealt more often"),
        (with_setup(SPLITO, hands=[["red-1"]] * 3), "13 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_in_one_line_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        replay(decode_record(data))
    assert "\n" not in str(caught.value)


def test_brackets_in_a_name_are_not_nesting():
    assert decode_record(changed(SPLITIT, players=['"' + "[" * 50, "\\"])).players[1] == "\\"


def test_a_record_is_written_with_the_documented_fields_in_utf8():
    data = encode_record(decode_record(TEXT.encode()))
    assert json.loads(data) == {key: value for key, value in SPLITIT.items() if key != "expect"}
    assert "Борис".encode() in data
