"""Message boxes. They show plain text and never block the event loop."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6 import QtWidgets  # PySide makes a class when it is first named, and these take a while.
from PySide6.QtCore import QStandardPaths, Qt

from splitgui.present.i18n import tr
from splitgui.storage.files import with_suffix
from splitgui.ui.kit.clicks import watch_clicks


def tell(parent: QtWidgets.QWidget | None, message: str) -> QtWidgets.QMessageBox:
    box = _box(parent, message, QtWidgets.QMessageBox.StandardButton.Ok)
    _open(box)
    return box


def ask(
    parent: QtWidgets.QWidget, question: str, yes: str, no: str, answered: Callable[[bool], object]
) -> QtWidgets.QMessageBox:
    buttons = QtWidgets.QMessageBox.StandardButton
    box = _box(parent, question, buttons.Yes | buttons.No)
    box.button(buttons.Yes).setText(yes)
    box.button(buttons.No).setText(no)
    box.setDefaultButton(buttons.No)
    box.finished.connect(lambda answer: answered(answer == buttons.Yes))
    _open(box)
    return box


def ask_to_leave(parent: QtWidgets.QWidget, question: str, agreed: Callable[[], object]) -> None:
    ask(parent, question, tr("Leave"), tr("Stay"), lambda leaving: leaving and agreed())


def offer(parent: QtWidgets.QWidget, question: str, choices: Mapping[str, Callable[[], object]]) -> None:
    """Ask which of some actions to take. The first is the default."""
    box = _box(parent, question, QtWidgets.QMessageBox.StandardButton.Cancel)
    buttons = {box.addButton(text, box.ButtonRole.AcceptRole): action for text, action in choices.items()}
    box.setDefaultButton(next(iter(buttons)))
    for each, action in buttons.items():
        each.clicked.connect(lambda _=False, action=action: action())
    _open(box)


def _box(
    parent: QtWidgets.QWidget | None, text: str, buttons: QtWidgets.QMessageBox.StandardButton
) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.NoIcon, "splitgui", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent:
        _dim(parent.window(), box)
    return box


def _dim(window: QtWidgets.QWidget, box: QtWidgets.QMessageBox) -> None:
    """Veil the window for as long as the box is there."""
    veil = QtWidgets.QFrame(window)
    veil.setProperty("look", "veil")
    veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    veil.resize(window.screen().virtualSize().expandedTo(window.size()))
    veil.show()
    box.destroyed.connect(veil.deleteLater)


def choose_file(
    parent: QtWidgets.QWidget, kind: str, suffix: str, chosen: Callable[[Path], object], save_as: str = ""
) -> None:
    """Ask for a file to open or, given a name to suggest, for one to save."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QtWidgets.QFileDialog(parent.window(), "", folder, f"{kind} (*{suffix})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(save_as + suffix)
    else:
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(
        lambda name: chosen(with_suffix(Path(name), suffix) if save_as else Path(name))
    )
    _open(dialog)


def _open(dialog: QtWidgets.QDialog) -> None:
    dialog.open()
    watch_clicks(dialog)
