import json
import os
import subprocess
from pathlib import Path

import pytest

from splitgui.cli import display
from splitgui.storage.records import load_match
from tests.support import EXAMPLES, ROOT, SPLITGUI, example, example_path, splitgui

OPENING = example("splitit-3-players") | {"steps": []}


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def question(**changes):
    return json.dumps({"record": OPENING, "seat": OPENING["setup"]["first"], "seed": 1} | changes) + "\n"


def test_replay_prints_a_line_per_file():
    expected = [{"over": True, **json.loads(path.read_bytes())["expect"]} for path in EXAMPLES]
    assert lines(splitgui("replay", "--json", *EXAMPLES)) == expected


def test_replay_of_an_unfinished_game_has_no_winners(tmp_path):
    (tmp_path / "a").write_text(json.dumps(OPENING))
    assert lines(splitgui("replay", "--json", tmp_path / "a")) == [
        {"over": False, "scores": [0] * 3, "winners": []}
    ]


def test_replay_names_a_bad_file_and_goes_on(tmp_path):
    (tmp_path / "bad").write_text("")
    result = splitgui("replay", "--json", tmp_path / "bad", EXAMPLES[0])
    assert (result.returncode, len(lines(result))) == (2, 1)
    assert result.stderr.decode().strip().endswith("bad: it is empty")


def test_names_cannot_steer_or_break_the_terminal(tmp_path):
    (tmp_path / "a").write_text(json.dumps(OPENING | {"players": ["\x1b[2J\n", "Борис", "C"]}))
    result = splitgui("replay", tmp_path / "a", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stdout.count(b"\n"), b"\x1b" in result.stdout) == (0, 4, False)


def test_advise_answers_each_line_at_once_and_the_same_for_the_same_seed():
    command = [*SPLITGUI, "advise", "--bot", "random"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as child:
        answers = []
        for seed in (1, 2, 1):
            child.stdin.write(question(seed=seed))
            child.stdin.flush()
            answers.append(json.loads(child.stdout.readline())["move"])
    assert answers[0] == answers[2] != answers[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_advise_reads_what_windows_pipes(encoding):
    text = (question() + "\n" + question()).replace("\n", "\r\n")
    clean = lines(splitgui("advise", "--bot", "easy", stdin=question().encode()))
    assert lines(splitgui("advise", "--bot", " Easy", stdin=text.encode(encoding))) == clean * 2


def test_arena_is_repeatable_and_saves_records_that_replay(tmp_path):
    arguments = ["arena", "splito", "--bots", "easy, random,random", "--games", 6, "--seed", 1, "--json"]
    (report,) = lines(splitgui(*arguments, "--records", tmp_path / "out"))
    assert lines(splitgui(*arguments)) == [report]
    assert (report["games"], sum(report["win_share"])) == (6, pytest.approx(1))
    assert all(
        low <= share <= high for share, (low, high) in zip(report["win_share"], report["ci95"], strict=True)
    )
    assert [load_match(path).over for path in (tmp_path / "out").iterdir()] == [True] * 6


def test_review_grades_every_decision_of_a_seat():
    steps = example("splitit-2-players")["steps"]
    (report,) = lines(splitgui("review", example_path("splitit-2-players"), "--seat", 1, "--json"))
    assert [(each["step"], each["played"]) for each in report["decisions"]] == [
        (n, s[1]) for n, s in enumerate(steps) if s[1]
    ]
    assert all((each["loss"] > 0) == (each["best"] != each["played"]) for each in report["decisions"])
    assert any(each["loss"] for each in report["decisions"])


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["replay"], "", "FILE"),
        (["replay", "nowhere"], "", "nowhere: there is no such file"),
        (["nowhere.splitgame"], "", "nowhere.splitgame: there is no such file"),
        (["review", example_path("splito-3-players"), "--seat", "3"], "", "no seat 3"),
        (["--language", "fr"], "", "--language"),
        (["advise", "--bot", "genius"], "", "no bot “genius”"),
        (["advise", "--bot", "easy"], "\n{", "line 2: it is cut short"),
        (["advise", "--bot", "easy"], question(seat=7), "no seat 7"),
        (["advise", "--bot", "easy"], question(record=example("splito-3-players")), "already over"),
        (["arena", "splito", "--bots", "easy,easy"], "", "3 to 8 players"),
        (["arena", "splitit", "--bots", "easy,easy", "--games", "0"], "", "--games"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(arguments, stdin, cause):
    result = splitgui(*arguments, stdin=stdin.encode(), env=os.environ | {"PYTHONIOENCODING": "utf-8"})
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, result.stdout) == (2, b"")
    assert cause in line


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", example_path("splito-3-players")],
        ["advise", "--bot", "easy"],
        ["arena", "splitit", "--bots", "easy,easy", "--games", 1],
        ["review", example_path("splitit-2-players"), "--seat", 0],
        ["--help"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_commands_do_not_import_qt(arguments):
    result = splitgui(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.returncode == 0
    assert b"splitgui.text" in result.stderr
    assert b"PySide6" not in result.stderr


def test_a_missing_system_library_gives_one_line_naming_the_package(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(display, "_loads", lambda library: "cursor" not in library)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y libxcb-cursor0$"):
        display.require_display()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", [["replay", EXAMPLES[0], "--json"], ["review", EXAMPLES[0], "--seat", "0"]])
def test_output_that_cannot_be_written_is_one_line_and_no_traceback(words):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*SPLITGUI, *words], stdout=full, stderr=subprocess.PIPE, cwd=ROOT)
    assert (done.returncode, done.stderr) == (1, b"splitgui: No space left on device\n")


def test_bots_lists_characters_that_the_other_commands_take():
    listed = lines(splitgui("bots", "--json"))
    assert ([each["rung"] for each in listed], listed[2]) == (
        [*range(1, 11)],
        {"id": "otto", "name": "Otto", "rung": 3},
    )
    (result,) = lines(splitgui("arena", "splitit", "--bots", " Pip,otto", "--games", "2", "--json"))
    assert sum(result["win_share"]) == 1


def test_the_arena_plays_by_family_rules_and_refuses_those_that_do_not_suit():
    arena = "arena", "splitit", "--bots", "random,easy", "--games", 4, "--json"
    helped = splitgui(*arena, "--head-start", "99, 0", "--clash", "Behind")
    assert json.loads(helped.stdout)["win_share"] == [1, 0]
    refused = splitgui(*arena, "--together", "0,1")
    assert (refused.returncode, b"together" in refused.stderr or b"team" in refused.stderr) == (2, True)
