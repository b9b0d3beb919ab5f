"""Reading aloud, with the system's own voices."""

from __future__ import annotations

import logging
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_log = logging.getLogger(__name__)


class Speech(QObject):
    """Finishes a sentence before it begins the next. Of those that pile up, only the last is read."""

    engine = ""
    """The name of Qt's engine. Empty for the system's."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: tuple[str, str] | None = None

    def has_a_voice(self, language: str) -> bool:
        return self._locale(language) is not None

    def say(self, text: str, language: str) -> None:
        if (voice := self._voice) and (locale := self._locale(language)):
            if voice.state() == voice.State.Speaking:
                self._waiting = text, language
            else:
                voice.setLocale(locale)
                voice.say(text)

    def _locale(self, language: str) -> QLocale | None:
        known = self._voice.availableLocales() if self._voice else []
        return next((each for each in known if each.language() == QLocale(language).language()), None)

    @cached_property
    def _voice(self) -> QTextToSpeech | None:
        QLoggingCategory.setFilterRules("*=false")  # It warns of every engine that it lacks.
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech

            engines = [each for each in QTextToSpeech.availableEngines() if each != "mock"]
            voice = QTextToSpeech(self.engine, self) if self.engine or engines else None
        except ImportError as error:
            _log.info("No speech: %s", error)
            return None
        finally:
            QLoggingCategory.setFilterRules("")
        if voice:
            voice.stateChanged.connect(self._go_on)
        return voice

    def _go_on(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            self.say(*waiting)
