"""Screens that show the history, which may still be coming in."""

from PySide6.QtWidgets import QFrame, QProgressBar

from splitgui.present.i18n import tr
from splitgui.ui.kit.archive import Archive, History
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import label, row


class ReadingScreen(Screen):
    """A screen about the history, which is built again when more of that has been read."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seen: History | None = None
        shell.archive.changed.connect(self._notice)

    def look(self) -> History:
        self._seen = self.shell.archive.look()
        return self._seen

    def take(self, history: History) -> None:
        if history.complete:
            self.rebuild()

    def _notice(self) -> None:
        history = self.shell.archive.history
        if self._seen and self._seen is not history and self.isVisibleTo(self.window()):
            self._seen = history
            self.take(history)


class ReadingBar(QFrame):
    """A progress bar that shows only while a long history is being read."""

    def __init__(self, archive: Archive, gap: int) -> None:
        super().__init__()
        self.setObjectName("reading")
        self._archive = archive
        self._words, self._bar = label("", "muted"), QProgressBar(textVisible=False)
        self.setLayout(row(self._words, self._bar, gap=gap, stretch=self._bar))
        archive.progressed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        done, total = self._archive.progress
        self._words.setText(tr("Reading your games: {done} of {total}", done=done, total=total))
        self._bar.setAccessibleName(self._words.text())
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        self.setVisible(done < total)
