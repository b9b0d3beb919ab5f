"""The main window: a stack of screens on the felt, and the settings that they share."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import (
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QRectF,
    QSize,
    Qt,
    QTimer,
    QTranslator,
    Signal,
)
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QStackedLayout, QWidget

from splitgui.present.art.felt import felt
from splitgui.present.cues import Cue
from splitgui.present.i18n import locale, spoken, system_language, tr
from splitgui.present.stage.scene import LEAST_TARGET
from splitgui.present.viewer import LARGE_TEXT, Look, Viewer, use_by_default
from splitgui.storage.backlog import Backlog
from splitgui.storage.files import FileTrouble
from splitgui.storage.profiles import Family, Profile
from splitgui.storage.settings import Settings, SettingsFile
from splitgui.ui.input_guard import InputGuard
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.guard import guarded
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.style import style_sheet
from splitgui.ui.navigator import ScreenNavigator
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.sounds import Sounds
from splitgui.ui.speech import Speech

if TYPE_CHECKING:
    from splitgui.ui.kit.archive import Archive

_UNSCALED = QSize(1024, 640)
_LEAST = QSize(360, 340)
_NARROW = 740
_LEAST_SCALE = 0.75
"""Below this, pages scroll instead of shrinking."""
_RETRY_MS = 2000


class _Fit(NamedTuple):
    scale: float
    narrow: bool
    low: bool


class Window(QWidget):
    """The main window: a stack of screens, and the `Shell` that they use."""

    language_changed = Signal()
    _closed = Signal()

    def __init__(self, settings: SettingsFile, language: str | None = None, size: QSize = _UNSCALED) -> None:
        """`language` overrides the setting for this run."""
        super().__init__()
        self.settings_file = settings
        self._screens: list[Screen] = []
        self._person_id = ""
        self._felt = QPixmap()
        self.quitting = False
        self.least_target = 0
        self.create()
        self._input = InputGuard(self)
        self.menu_bar: QWidget | None = None
        self._may_close = self._told_unsaved = False
        if language:
            settings.current = replace(settings.current, language=language)
        self.go = ScreenNavigator(self, self)
        self._qt_words = QTranslator(self)
        self._adopt_language()
        self._stack = QStackedLayout(self)
        self._stack.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.setWindowTitle("splitgui")
        self.setMinimumSize(_LEAST)
        self.resize(size)
        self._fit = self._measure()
        self.setAcceptDrops(True)
        self._sounds = Sounds(self)
        self.speech = Speech(self)
        self._backlog = Backlog()
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._retry_saves)
        self._dress()
        self._input.finger_lifted.connect(self._suit_fingers, Qt.ConnectionType.QueuedConnection)
        QShortcut(QKeySequence(Qt.Key.Key_F11), self, autoRepeat=False).activated.connect(
            self.toggle_full_screen
        )
        self._fill_the_screen()
        self.open(HomeScreen(self))

    @property
    def settings(self) -> Settings:
        """The settings, with the player's present name, which another copy of the app may have changed."""
        stored, person = self.settings_file.current, self.person
        return replace(stored, name=person.name) if person and person.name != stored.name else stored

    @property
    def scale(self) -> float:
        return self._fit.scale

    @property
    def narrow(self) -> bool:
        return self._fit.narrow

    @property
    def cramped(self) -> bool:
        return self._fit.narrow or self._fit.low

    @property
    def viewer(self) -> Viewer:
        settings = self.settings
        language = system_language() if settings.language == "system" else settings.language
        return Viewer(
            Look(language, settings.theme, LARGE_TEXT if settings.large_text else 1),
            speed=settings.speed,
            touch=self._input.by_finger,
            previews=self.person is None or self.person.previews,
            chatter=settings.chatter,
            mouse_only=not self.least_target,
        )

    @cached_property
    def family(self) -> Family:
        return Family(self.settings_file.current, self._tell_later)

    @cached_property
    def archive(self) -> Archive:
        from splitgui.ui.kit.archive import Archive

        archive = Archive(self.family, self)
        self._closed.connect(archive.stop)
        return archive

    @property
    def person(self) -> Profile | None:
        person = self.family.owners.with_id(self._person_id) or self.family.named(
            self.settings_file.current.name
        )
        self._person_id = person.id if person else ""
        return person

    @property
    def current(self) -> Screen:
        return self._screens[-1]

    def change_settings(self, **changes: Any) -> None:
        if "name" in changes:
            self._person_id = ""
        try:
            self.settings_file.change(**changes)
        except FileTrouble as trouble:
            if not self._told_unsaved:
                self._told_unsaved = True
                self.tell(spoken(trouble.reason))
        own = {key: changes[key] for key in changes.keys() & {"language", "large_text"}}
        if own and "name" not in changes and self.person:
            self.family.change(self.person, **own)
        if "full_screen" in changes:
            self._fill_the_screen()
        if "language" in changes:
            self._adopt_language()
            self.language_changed.emit()
        if changes.keys() & {"theme", "large_text"}:
            self._dress()
        if changes.keys() & {"language", "theme", "large_text"}:
            self.current.rebuild()

    def open(self, screen: QWidget) -> None:
        assert isinstance(screen, Screen)
        self._screens.append(screen)
        self._stack.addWidget(screen)
        self._show_current()

    def open_file(self, path: Path) -> None:
        self.go.file(path)

    def close_screen(self, screen: QWidget) -> None:
        if isinstance(screen, Screen) and screen in self._screens[1:]:
            was_showing = screen is self.current
            self._discard(screen)
            if was_showing:
                self._show_current()

    def go_home(self) -> None:
        if question := self._leaving_costs():
            dialogs.ask_to_leave(self, question, self._return_home)
        else:
            self._return_home()

    def tell(self, message: str) -> None:
        dialogs.tell(self, message)

    def ask(self, question: str, yes: str, no: str, answered: Callable[[bool], object]) -> None:
        dialogs.ask(self, question, yes, no, answered)

    def toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self.isFullScreen())
        self.current.rebuild()

    def interrupt_input(self) -> None:
        self._input.interrupt()

    def keep(self, game: Hashable, save: Callable[[], object]) -> FileTrouble | None:
        if trouble := self._backlog.save(game, save):
            self._retrying.start()
        return trouble

    def is_all_saved(self) -> bool:
        if trouble := self._backlog.retry():
            why = spoken(trouble.reason)
            self.tell(
                tr("The last moves are not saved yet. {trouble}. Make room, and try again.", trouble=why)
            )
        return trouble is None

    def play(self, cue: Cue) -> None:
        self._sounds.play(cue, 0 if self.settings.muted else self.settings.volume / 100)

    def can_speak(self, language: str) -> bool:
        return self.speech.has_a_voice(language)

    def speak(self, text: str, language: str) -> None:
        self.speech.say(text, language)

    def shut(self) -> None:
        """Close without asking."""
        self._may_close = True
        self.close()

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.quitting = True
        unsaved = (
            tr("A game could not be saved, and will be lost. Leave anyway?") if self._backlog.retry() else ""
        )
        if not self._may_close and (question := unsaved or self._leaving_costs()):
            self.quitting = False
            event.ignore()
            dialogs.ask_to_leave(self, question, self.shut)
        else:
            self._discard_all_but_home()
            self._closed.emit()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if (fit := self._measure()) != self._fit:
            self._fit = fit
            self._dress()
            self.current.rebuild()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._felt.size() != self.size() * ratio:
            self._felt = felt(self.size(), ratio)
        area = QRectF(event.rect())
        with QPainter(self) as painter:
            painter.drawPixmap(area, self._felt, QRectF(area.topLeft() * ratio, area.size() * ratio))

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        for url in [each for each in event.mimeData().urls() if each.isLocalFile()][:1]:
            self.open_file(Path(url.toLocalFile()))

    def _tell_later(self, trouble: FileTrouble) -> None:
        """Report trouble after this turn of the loop, as it may be found while a screen is being built."""
        QTimer.singleShot(0, self, lambda: self.tell(spoken(trouble.reason)))

    def _retry_saves(self) -> None:
        if not self._backlog.retry():
            self._retrying.stop()
            if len(self._screens) == 1:  # A game may now wait under Continue.
                self.current.rebuild()

    def _measure(self) -> _Fit:
        fit = min(self.width() / _UNSCALED.width(), self.height() / _UNSCALED.height())
        scale = max(_LEAST_SCALE, math.floor(fit * 8) / 8)  # In steps, as each change rebuilds the screen.
        return _Fit(scale, self.width() < _NARROW, self.height() < _LEAST.height() + LEAST_TARGET)

    def _suit_fingers(self) -> None:
        """Make buttons large enough for fingers, once the screen has been touched."""
        if not self.least_target:
            self.least_target = LEAST_TARGET
            self._dress()
            self.current.rebuild()

    def _fill_the_screen(self) -> None:
        state, full = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | full if self.settings.full_screen else state & ~full)

    def _adopt_language(self) -> None:
        """Put the language in use, also for Qt's own dialogs and dates."""
        use_by_default(look := self.viewer.look)
        QLocale.setDefault(locale())
        QCoreApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{look.language}", folder):
            QCoreApplication.installTranslator(self._qt_words)

    def _dress(self) -> None:
        use_by_default(self.viewer.look)
        self.setStyleSheet(style_sheet(self.scale, self.least_target))
        self._felt = QPixmap()
        self.update()

    def _leaving_costs(self) -> str:
        return next(filter(None, (screen.leaving_costs() for screen in reversed(self._screens))), "")

    def _return_home(self) -> None:
        self._discard_all_but_home()
        self._show_current()

    def _discard_all_but_home(self) -> None:
        while len(self._screens) > 1:
            self._discard(self.current)

    def _discard(self, screen: Screen) -> None:
        self._screens.remove(screen)
        screen.closed.emit()
        self._stack.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def _show_current(self) -> None:
        self.interrupt_input()
        self.family.reload()
        self.current.rebuild()
        self._stack.setCurrentWidget(self.current)
        self.current.take_focus()
