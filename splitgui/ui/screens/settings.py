"""The settings. Each takes effect at once."""

from PySide6.QtWidgets import QWidget

from splitgui.text import LANGUAGES
from splitgui.ui.i18n import tr
from splitgui.ui.screens.screen import Screen
from splitgui.ui.screens.widgets import column, label, segments, strip


class SettingsScreen(Screen):
    def build(self) -> QWidget:
        speeds = {"slow": tr("Slow"), "normal": tr("Medium"), "fast": tr("Fast"), "still": tr("No motion")}
        panels = column(
            self._setting("language", tr("Language"), {"system": tr("System language"), **LANGUAGES}),
            self._setting(
                "speed", tr("Speed of the cards"), speeds, tr("During a game, a click skips ahead.")
            ),
            1,
            gap=self.px(12),
        )
        return self.page(tr("Settings"), panels, width=680)

    def first_focus(self) -> QWidget | None:
        return self.named(f"language-{self.shell.settings.language}")

    def _setting(self, key: str, title: str, options: dict[str, str], remark: str = "") -> QWidget:
        current = getattr(self.shell.settings, key)
        choice = segments(options, current, lambda value: self.shell.change_settings(**{key: value}), key)
        lines = column(label(title, "section"), choice, gap=self.px(10))
        if remark:
            lines.addWidget(label(remark, "muted", wrap=True))
        return strip(lines, "panel", self.px(20), self.px(18))
