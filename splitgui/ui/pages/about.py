"""Who made the games, and what this app is."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from splitgui import __version__
from splitgui.present.art.cards import Emblem
from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, column, label, row, strip


class AboutScreen(Screen):
    def build(self) -> QWidget:
        px = self.px
        version = label(tr("Version {number}", number=__version__), "muted")
        name = column(1, label("splitgui", "title"), version, 1, gap=0)
        paragraphs = [
            *(look.credit() for look in looks().values()),
            tr(
                "This is an unofficial version. The designers and publishers have not made or approved it. "
                "If you enjoy the games, buy the boxes!"
            ),
        ]
        small_print = tr(
            "The program and its artwork are free under the MIT licence. It uses Qt {version}, PySide6 "
            "and zeroconf under the LGPL. The translations were written by a language model.",
            version=qVersion(),
        )
        content = column(
            row(Picture(Emblem(), px(100), px(100)), name, 1, gap=px(12)),
            *(label(text, wrap=True) for text in paragraphs),
            label(small_print, "muted", wrap=True),
            gap=px(14),
        )
        return self.page(tr("About"), column(strip(content, "panel", px(24), px(20)), 1, gap=0), width=680)

    def first_focus(self) -> QWidget | None:
        return self.named("back")
