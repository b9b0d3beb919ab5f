"""The panel that tells the game so far in words."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from splitgui.present.art import colours
from splitgui.present.art.fonts import typeface
from splitgui.present.art.themes import qcolor
from splitgui.ui.kit.widgets import drag_to_scroll

_MAX_LINES = 1000


class Transcript(QTextEdit):
    """Lines of plain text. An empty line is not shown, but makes the next one a heading."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setObjectName(name)
        self.document().setMaximumBlockCount(_MAX_LINES)
        drag_to_scroll(self)
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def tell(self, lines: Iterable[str]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for before, line in pairwise([None, *lines]):
            if not line:
                continue
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(12 if before == "" else 4)
            if before == "":
                letters.setFont(
                    typeface(bold=True), letters.FontPropertiesInheritanceBehavior.FontPropertiesSpecifiedOnly
                )
                letters.setForeground(qcolor(colours.ACCENT))
            if not self.document().isEmpty():
                cursor.insertBlock(block)
            cursor.insertText(line, letters)

    def retell(self, lines: Iterable[str]) -> None:
        self.clear()
        self.tell(lines)

    def _scrolled(self, position: int) -> None:
        self._following = position == self.verticalScrollBar().maximum()

    def _follow(self, top: int, bottom: int) -> None:
        """Scroll new lines into view, unless the reader has scrolled back."""
        if self._following:
            self.verticalScrollBar().setValue(bottom)
