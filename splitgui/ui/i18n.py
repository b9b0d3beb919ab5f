"""Translation. ``packaging/translate.py`` collects the literals given to `tr` and `phrase`."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from splitgui.resources import TRANSLATIONS
from splitgui.text import LANGUAGES, Phrase, isolated

_CONTEXT = "splitgui"
_installed: list[QTranslator] = []


def tr(text: str, /, n: int = -1, **fields: object) -> str:
    """Translate a whole sentence, pick its plural form by `n`, and fill in its ``{fields}``."""
    return _look_up(text, n).format_map({key: isolated(str(value)) for key, value in fields.items()})


def spoken(phrase: Phrase) -> str:
    return phrase.render(_look_up)


def listed(items: Iterable[str]) -> str:
    """A list as the language writes it: "Zoë, Mila and Sem"."""
    return QLocale().createSeparatedList(list(map(isolated, items)))


def percent(share: float) -> str:
    return tr("{number}%", number=round(share * 100))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def system_language() -> str:
    wanted = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


def use_language(language: str) -> None:
    """Switch our words and Qt's own. "system" picks the system's language."""
    if language == "system":
        language = system_language()
    QLocale.setDefault(QLocale("en_GB" if language == "en" else language))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (f"splitgui_{language}", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def _look_up(text: str, n: int = -1) -> str:
    return QCoreApplication.translate(_CONTEXT, text, None, n)
