import ast
import os
import re
import runpy
import shutil
import subprocess

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QRawFont

from splitgui.present.i18n import tr
from splitgui.present.viewer import Look, using
from splitgui.resources import FONT
from splitgui.text import LANGUAGES
from tests.support import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "makers" / "translations.py"))
PLACEHOLDER = re.compile(r"\{[^}]*\}|%n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_and_none_is_left_over(language):
    catalogue = TOOL["read"](language)
    assert set(catalogue) == set(TOOL["source_texts"](language))
    for source, forms in catalogue.items():
        assert len(forms) == (TOOL["PLURAL_FORMS"][language] if "%n" in source else 1), source
        assert all(form.strip() for form in forms), source


@pytest.mark.parametrize("language", LANGUAGES)
def test_placeholders_are_the_same_as_in_the_source(language):
    for source, forms in TOOL["read"](language).items():
        for form in forms:
            assert sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(source)), form


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_files_are_up_to_date(qapp, language):
    compiled = QTranslator()
    assert compiled.load(f"splitgui_{language}", str(ROOT / "translations"))
    for source, forms in TOOL["read"](language).items():
        assert [compiled.translate("splitgui", source, None, n) for n in (1, 2, 5)[: len(forms)]] == forms


def test_no_sentence_in_the_window_bypasses_translation():
    for path in (
        path
        for part in ("ui", "present", "*/show", "*/box")
        for path in ROOT.glob(f"splitgui/{part}/**/*.py")
    ):
        tree = ast.parse(path.read_bytes())
        excused = set()
        for node in ast.walk(tree):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if called in ("tr", "phrase", "Stuck") or called.startswith("_log.") or docstring:
                excused |= set(ast.walk(node))
        texts = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in excused]
        assert {text for text in texts if isinstance(text, str) and re.match(r"[A-Z][a-z]+\b", text)} <= {
            "Split it",
            "Fusion",
            "Nunito",
            "-style",
            "Esc",
            "Ctrl+M",
        }, path


def test_russian_counts(qapp):
    with using(Look("ru")):
        words = [tr("%n point(s)", n=n).split()[1] for n in (1, 2, 5, 11, 21, -1)]
    assert words == ["очко", "очка", "очков", "очков", "очко", "очко"]


@pytest.mark.parametrize(("language", "dictionary"), [("nl", "nl_NL"), ("ru", "ru_RU")])
def test_spelling(language, dictionary):
    if not shutil.which("hunspell"):
        pytest.skip("hunspell is not installed")
    text = re.sub(
        r"\{[^}]*\}|%n|[‘’+]",
        "",
        "\n".join(form for forms in TOOL["read"](language).values() for form in forms),
    )
    command = ["hunspell", "-l", "-i", "utf-8", "-d", dictionary]
    result = subprocess.run(
        command, input=text.encode(), capture_output=True, env=os.environ | {"LC_ALL": "C.UTF-8"}
    )
    if result.returncode:
        pytest.skip(f"hunspell has no {dictionary} dictionary")
    accepted = (ROOT / "tests" / "ui" / "accepted_words.txt").read_text("utf-8").split()
    assert {word.strip(".") for word in result.stdout.decode().split()} - set(accepted) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_font_has_every_letter(qapp, language):
    letters = set("".join(text + "".join(forms) for text, forms in TOOL["read"](language).items())) - {"\n"}
    ours = QRawFont(str(FONT), 16)
    assert {each for each in letters if not ours.supportsCharacter(ord(each))} == set()
