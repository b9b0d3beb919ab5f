"""Sound effects. Without an audio device, or without Qt Multimedia, there is silence."""

import logging
import os
import sys
from typing import TYPE_CHECKING, Literal, get_args

from PySide6.QtCore import QObject, QUrl, qInstallMessageHandler

from splitgui.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

Cue = Literal["deal", "snap", "reveal", "collision", "win", "turn"]
CUES: tuple[Cue, ...] = get_args(Cue)

_BACKENDS = {"darwin": "darwin", "win32": "windows"}
"""Not the default, FFmpeg: WAV files need no decoder, and the installers leave it out."""

_log = logging.getLogger(__name__)


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[Cue, QSoundEffect] | None = None

    def play(self, cue: Cue, volume: float) -> None:
        """`volume` is from 0 to 1. Qt Multimedia is loaded for the first sound that is to be heard."""
        if volume <= 0:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(cue):
            effect.setVolume(volume**2)  # Ears hear ratios.
            effect.play()

    def _load(self) -> "dict[Cue, QSoundEffect]":
        os.environ.setdefault("QT_MEDIA_BACKEND", _BACKENDS.get(sys.platform, "none"))
        # While it starts, Qt Multimedia warns of all that it lacks and that we do not need.
        usual = qInstallMessageHandler(lambda kind, context, text: _log.info("%s", text))
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            effects = {cue: QSoundEffect(self) for cue in CUES} if QMediaDevices.audioOutputs() else {}
        except ImportError as error:
            _log.info("No sound: %s", error)
            return {}
        finally:
            qInstallMessageHandler(usual)
        for cue, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(ASSETS / "sounds" / f"{cue}.wav"))
        return effects
