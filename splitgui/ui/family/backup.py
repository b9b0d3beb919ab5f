"""Writing the family's record to one file, and bringing such a file in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from splitgui import clock
from splitgui.present.i18n import spoken, tr
from splitgui.present.mailbox import mailbox
from splitgui.progress import backup
from splitgui.text import Refusal
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, label, row, strip

_REPORT_EVERY = 50


class BackupScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.busy = False
        self._news: Callable[[], str] = str

    def build(self) -> QWidget:
        px, name = self.px, f"splitgui-{clock.today()}"
        choose = partial(dialogs.choose_file, self, tr("Backups"), backup.SUFFIX)
        buttons = [
            button(
                tr("Make a backup"),
                lambda: choose(partial(self._run, backup.back_up), name),
                "back-up",
                "primary",
            ),
            button(tr("Bring a backup in"), lambda: choose(partial(self._run, backup.restore)), "restore"),
        ]
        for each in buttons:
            each.setEnabled(not self.busy)
        self._bar, news = QProgressBar(textVisible=False), label(self._news(), "section", wrap=True)
        self._bar.setObjectName("bar")
        self._bar.setAccessibleName(tr("Progress"))
        news.setObjectName("news")
        text = tr(
            "A backup is one file with all your people and games. Bring it in on a new computer, or on one "
            "that has games of its own: nothing is lost or counted twice."
        )
        actions = column(*buttons, gap=px(10)) if self.shell.narrow else row(*buttons, 1, gap=px(10))
        panel = column(label(text, wrap=True), actions, self._bar if self.busy else news, gap=px(14))
        return self.page(tr("Backup"), column(strip(panel, "panel", px(20), px(18)), 1, gap=0), width=700)

    def _run(self, job: Callable[[Path, backup.Report], backup.Counts], path: Path) -> None:
        post = mailbox().post

        def report(done: int, total: int) -> None:
            if done % _REPORT_EVERY == 0:
                post(partial(self._show_progress, done, total))

        def work(_: object) -> backup.Counts | Refusal:
            try:
                return job(path, report)
            except Refusal as refusal:
                return refusal

        self.busy = True
        self.rebuild()
        self.shell.archive.derive(work, partial(self._finish, job is backup.restore, path))

    def _show_progress(self, done: int, total: int) -> None:
        if isValid(self) and self.busy:
            self._bar.setMaximum(total)
            self._bar.setValue(done)

    def _finish(self, restored: bool, path: Path, result: backup.Counts | Refusal) -> None:
        self.shell.family.reload()
        if isinstance(result, Refusal):
            self.shell.tell(spoken(result.reason))
        else:
            self._news = partial(_news, restored, path, result)
            if restored and result.games:
                self.shell.change_settings(tutorial_offered=True)
        if isValid(self):
            self.busy = False
            self.rebuild()
            self.announce(self._news())


def _news(restored: bool, path: Path, counts: backup.Counts) -> str:
    if restored:
        return tr("Added. Games: {games}. People: {people}.", games=counts.games, people=counts.people)
    saved = tr("Saved. Games: {games}. People: {people}.", games=counts.games, people=counts.people)
    return f"{saved}\n{path}"
