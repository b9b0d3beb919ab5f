import json
import os
import shutil

import pytest

from splitgui.engine.house import House
from splitgui.storage.records import load_match, save_record
from tests.processes import output, port_of, steps_in, wait_for
from tests.support import example_path, random_game, splitgui


def serve(processes, *arguments):
    host = processes.start("serve", *arguments, "--port", 0)
    return host, f"127.0.0.1:{port_of(host)}"


def test_a_table_is_served_listed_and_joined_without_qt(processes, tmp_path):
    host, address = serve(
        processes, "splitit", "--seats", 2, "--bots", "easy", "--name", tmp_path.name, "--password", "pw"
    )
    port = int(address.split(":")[1])
    (table,) = wait_for(
        lambda: [t for t in output(processes.start("tables", "--wait", 1.5)) if t["port"] == port]
    )
    assert (table["game"], table["addresses"], table["free_seats"], table["locked"]) == (
        "splitit",
        ["127.0.0.1"],
        1,
        True,
    )
    refused = splitgui("join", address, "--bot", "easy", "--password", "no")
    assert (refused.returncode, refused.stderr.decode().strip()) == (2, "splitgui: That password is wrong.")
    arguments = ["join", address, "--bot", "easy", "--password", "pw", "--save", tmp_path / "copy", "--json"]
    guest = splitgui(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert b"PySide6" not in guest.stderr
    assert json.loads(guest.stdout) == output(host)[-1]
    assert load_match(tmp_path / "copy").over


def test_a_guest_that_is_killed_and_started_again_gets_its_seat_back_and_secrets_stay_beside_the_record(
    processes, tmp_path, home
):
    path = tmp_path / "out" / "game.splitgame"
    host, address = serve(processes, "splito", "--seats", 3, "--bots", "easy,easy", "--save", path)
    guest = processes.start("join", address, "--bot", "easy", "--pace", 0.3)
    wait_for(lambda: steps_in(path))
    guest.kill()
    guest.wait()
    assert set(json.loads(path.read_bytes())) == {"format", "version", "game", "players", "setup", "steps"}
    secrets = [*path.parent.glob("*.key"), *path.parent.glob("*.table"), *home.glob("tickets/*.json")]
    assert len(secrets) == 3
    assert os.name == "nt" or {each.stat().st_mode & 0o777 for each in secrets} == {0o600}
    assert b"in use by another" in splitgui("serve", "splito", "--seats", 3, "--save", path).stderr
    assert output(processes.start("join", address, "--bot", "easy")) == output(host)
    assert list(path.parent.iterdir()) == [path]


def test_serve_plays_an_unfinished_record_on_and_keeps_a_finished_one(processes, tmp_path):
    path, match = tmp_path / "game.splitgame", random_game("splitit", 2, 1)[9]
    save_record(path, match.record)
    assert b"holds splitit for 2 seats" in splitgui("serve", "splito", "--seats", 3, "--save", path).stderr
    arguments = ["serve", "splitit", "--seats", 2, "--bots", "easy,easy", "--save", path, "--port", 0]
    assert splitgui(*arguments).returncode == 0
    assert load_match(path).record.steps[:9] == match.record.steps
    shutil.copy(example_path("splito-3-players"), path)
    assert splitgui(*arguments).returncode == 0
    assert (tmp_path / "game-1.splitgame").read_bytes() == example_path("splito-3-players").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "splito", "--seats", 9], "3 to 8 players"),
        (["serve", "splitit", "--seats", 2, "--bots", "easy,easy,easy"], "more bots than seats"),
        (["join", "1.2.3", "--bot", "easy"], "is not an address"),
        (["tables", "--wait", "nan"], "--wait"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause):
    result = splitgui(*arguments)
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, cause in line) == (2, True)


def test_a_port_in_use_is_named(processes):
    _, address = serve(processes, "splitit", "--seats", 2)
    result = splitgui("serve", "splitit", "--seats", 2, "--port", address.split(":")[1])
    assert (result.returncode, b"Cannot open port" in result.stderr) == (2, True)


def test_guests_take_over_twice_end_at_one_table_and_save_the_whole_record(processes, tmp_path):
    path = tmp_path / "host.splitgame"
    arguments = ("splito", "--seats", 4, "--save", path)
    host, address = serve(processes, *arguments)
    guests = {
        name: processes.start(
            *("join", address, "--bot", "easy", "--name", name, "--pace", 0.8),
            *("--take-over", 1, "--save", tmp_path / f"{name}.splitgame"),
            SPLITGUI_HOME=str(tmp_path / name),
        )
        for name in "ABCD"
    }

    def known(name):
        (ticket,) = (tmp_path / name).glob("tickets/*.json")
        return json.loads(ticket.read_bytes())["memory"]["known"]

    wait_for(lambda: len(steps_in(path)) >= 2)
    host.kill()
    shown = known("A")["steps"]
    (change,) = wait_for(
        lambda: all(known(name).get("host_changes") for name in guests) and known("A")["host_changes"]
    )
    old_host = processes.start("serve", *arguments, "--port", 0)
    assert b"the game has moved to 127.0.0.1" in old_host.communicate(timeout=60)[1]
    guests.pop(change["host"]).kill()
    results = [output(guest) for guest in guests.values()]
    (record,) = {(tmp_path / f"{name}.splitgame").read_bytes() for name in guests}
    assert results == [results[0]] * 3
    assert json.loads(record)["steps"][: len(shown)] == shown
    assert splitgui("replay", tmp_path / f"{min(guests)}.splitgame").stdout.count(b"became the host") == 2


@pytest.mark.parametrize(
    ("rule", "house"),
    [
        (["--seats", 3, "--bots", "pip", "--together"], House(together=(0, 1))),
        (["--seats", 2, "--clash", "behind"], House(clash="behind")),
    ],
)
def test_serve_plays_by_a_family_rule(processes, tmp_path, rule, house):
    host, address = serve(processes, "splitit", *rule, "--save", path := tmp_path / "game.splitgame")
    guests = [processes.start("join", address, "--bot", "easy", "--name", name) for name in "AB"]
    assert [output(each)[-1] for each in guests] == [output(host)[-1]] * 2
    assert load_match(path).house == house
