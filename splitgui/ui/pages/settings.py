"""The settings. Each takes effect at once."""

from typing import Any

from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import tr
from splitgui.text import LANGUAGES
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import column, label, labelled, segments, slider, strip


class SettingsScreen(Screen):
    def build(self) -> QWidget:
        volume = slider(self.shell.settings.volume, 100, self._set_volume, "volume", tr("Volume"))
        volume.setSingleStep(10)
        volume.setTracking(False)
        speeds = {"slow": tr("Slow"), "normal": tr("Medium"), "fast": tr("Fast"), "still": tr("No motion")}
        rows = {
            tr("Language"): self._choice("language", {"system": tr("System language"), **LANGUAGES}),
            tr("Speed of the cards"): self._choice("speed", speeds),
            tr("Colours of the table"): self._choice(
                "theme", {"felt": tr("Felt"), "light": tr("Light"), "contrast": tr("High contrast")}
            ),
            tr("Text size"): self._choice("large_text", {False: tr("Normal"), True: tr("Large")}),
            tr("Full screen"): self._choice("full_screen", {True: tr("On"), False: tr("Off")}),
            tr("Opponents talk"): self._choice("chatter", {True: tr("On"), False: tr("Off")}),
            tr("Sound"): self._choice("muted", {False: tr("On"), True: tr("Off")}),
            tr("Volume"): volume,
        }
        remark = label(tr("During a game, click to skip the animation."), "muted", wrap=True)
        panel = strip(
            column(labelled(rows, self.px(10)), remark, gap=self.px(14)), "panel", self.px(22), self.px(20)
        )
        return self.page(tr("Settings"), column(panel, 1, gap=0), width=860)

    def first_focus(self) -> QWidget | None:
        return self.named(f"language-{self.shell.settings.language}")

    def _choice(self, key: str, options: dict[Any, str]) -> QWidget:
        return segments(
            options,
            getattr(self.shell.settings, key),
            lambda value: self.shell.change_settings(**{key: value}),
            key,
        )

    def _set_volume(self, volume: int) -> None:
        self.shell.change_settings(volume=volume)
        self.shell.play("turn")
