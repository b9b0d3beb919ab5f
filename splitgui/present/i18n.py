"""Translation into the language in use. ``packaging/makers/translations.py`` collects the texts."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QLocale, QTranslator

from splitgui.present.viewer import current_look
from splitgui.resources import TRANSLATIONS
from splitgui.text import LANGUAGES, Phrase, isolated

_CONTEXT = "splitgui"


def tr(text: str, /, n: int | None = None, **fields: object) -> str:
    """Translate a whole sentence, pick its plural form by `n`, and fill in its ``{fields}``."""
    return _look_up(text, n).format_map({key: isolated(str(value)) for key, value in fields.items()})


def spoken(phrase: Phrase) -> str:
    return phrase.render(_look_up)


def listed(items: Iterable[str]) -> str:
    """A list as the language writes it: "Zoë, Mila and Sem"."""
    return locale().createSeparatedList(list(map(isolated, items)))


def percent(share: float) -> str:
    return tr("{number}%", number=round(share * 100))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def locale() -> QLocale:
    language = current_look().language
    return QLocale("en_GB" if language == "en" else language)


def system_language() -> str:
    return first_known(QLocale.system().uiLanguages())


def first_known(tags: Iterable[str]) -> str:
    """The first of some tags, such as "nl-BE", that names one of our languages."""
    wanted = (tag.split("-")[0].strip().lower() for tag in tags)
    return next((language for language in wanted if language in LANGUAGES), "en")


def _look_up(text: str, n: int | None = None) -> str:
    return _in_language(current_look().language, text, n)


@lru_cache(maxsize=1024)
def _in_language(language: str, text: str, n: int | None) -> str:
    found = _catalogue(language).translate(_CONTEXT, text, None, -1 if n is None else abs(n))
    return (found or text).replace("%n", str(n))


@cache
def _catalogue(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"splitgui_{language}", str(TRANSLATIONS))
    return translator
