"""Sound effects. Without an audio device, or without Qt Multimedia, there is silence."""

import logging
import os
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from splitgui.present.cues import CUES, Cue
from splitgui.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_BACKENDS = {"darwin": "darwin", "win32": "windows"}
"""Not the default, FFmpeg: WAV files need no decoder, and the installers leave it out."""

_log = logging.getLogger(__name__)


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[Cue, QSoundEffect] | None = None
        self._devices: QMediaDevices | None = None

    def play(self, cue: Cue, volume: float) -> None:
        """Play a sound at a `volume` from 0 to 1. Qt Multimedia is loaded for the first one."""
        if volume <= 0:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(cue):
            effect.setVolume(volume**2)  # Ears hear ratios.
            effect.play()

    def _forget_effects(self) -> None:
        """Drop the loaded sounds, which stay on their device, so that new ones follow headphones."""
        for effect in (self._effects or {}).values():
            effect.deleteLater()
        self._effects = None

    def _load(self) -> "dict[Cue, QSoundEffect]":
        os.environ.setdefault("QT_MEDIA_BACKEND", _BACKENDS.get(sys.platform, "none"))
        # While it starts, Qt Multimedia warns of all that it lacks and that we do not need. A message
        # handler in Python would run inside the system's library loader, and deadlock with a bot's imports.
        QLoggingCategory.setFilterRules("*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            if self._devices is None:
                self._devices = QMediaDevices(self)
                self._devices.audioOutputsChanged.connect(self._forget_effects)
            device = self._devices.defaultAudioOutput()
            effects = {} if device.isNull() else {cue: QSoundEffect(device, self) for cue in CUES}
        except ImportError as error:
            _log.info("No sound: %s", error)
            return {}
        finally:
            QLoggingCategory.setFilterRules("")
        for cue, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(ASSETS / "sounds" / f"{cue}.wav"))
        return effects
