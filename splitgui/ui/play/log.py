"""The panel that tells the game so far in words."""

from collections.abc import Iterable

from PySide6.QtWidgets import QPlainTextEdit


class Transcript(QPlainTextEdit):
    """Plain text only, and no more than the last thousand lines."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, maximumBlockCount=1000, tabChangesFocus=True)
        self.setObjectName(name)

    def tell(self, lines: Iterable[str]) -> None:
        for line in lines:
            if line or not self.document().isEmpty():
                self.appendPlainText(line)

    def retell(self, lines: Iterable[str]) -> None:
        self.clear()
        self.tell(lines)
