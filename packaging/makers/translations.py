"""Bring the Qt Linguist files in line with the source, and compile them.

Qt's lupdate is not used to collect the texts: in Python it silently passes over calls with keyword
arguments and does not notice plurals.
"""

import ast
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PLURAL_FORMS = {"en": 2, "nl": 2, "ru": 3}
MARKERS = ("tr", "phrase")

Catalogue = dict[str, list[str]]
"""Each source text with its translation, or its plural forms. Empty while unfinished."""


def source_texts(language: str) -> list[str]:
    """What that language must translate. English needs its plurals only."""
    texts: dict[str, None] = {}
    for path in sorted((ROOT / "splitgui").rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in MARKERS:
                text = call.args[0]
                if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                    raise ValueError(f"{path}:{call.lineno}: the text to translate must be a literal")
                texts[text.value] = None
    return [text for text in texts if language != "en" or "%n" in text]


def linguist_file(language: str) -> Path:
    return ROOT / "translations" / f"splitgui_{language}.ts"


def read(language: str) -> Catalogue:
    catalogue: Catalogue = {}
    if linguist_file(language).exists():
        for message in ElementTree.parse(linguist_file(language)).iter("message"):
            translation = message.find("translation")
            if translation is not None and translation.get("type") is None:
                forms = translation.findall("numerusform") or [translation]
                catalogue[message.findtext("source", "")] = [form.text or "" for form in forms]
    return catalogue


def write(language: str, catalogue: Catalogue) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "splitgui"
    for text in source_texts(language):
        forms = catalogue.get(text, [])
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if "%n" in text else {})
        ElementTree.SubElement(message, "source").text = text
        translation = ElementTree.SubElement(message, "translation", {} if forms else {"type": "unfinished"})
        if "%n" in text:
            for form in forms or [""] * PLURAL_FORMS[language]:
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    linguist_file(language).write_bytes(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode()
    )


def main() -> int:
    unfinished = 0
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    for language in PLURAL_FORMS:
        catalogue = read(language)
        write(language, catalogue)
        subprocess.run([lrelease, "-silent", linguist_file(language)], check=True)
        for text in source_texts(language):
            if text not in catalogue:
                unfinished += 1
                print(f"{language}: {text}")
    return 1 if unfinished else 0


if __name__ == "__main__":
    sys.exit(main())
