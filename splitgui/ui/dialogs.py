"""Message boxes. They show plain text and never block the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from splitgui.ui.i18n import tr

_Button = QMessageBox.StandardButton


def tell(parent: QWidget | None, message: str) -> QMessageBox:
    box = _box(parent, message, _Button.Ok)
    box.open()
    return box


def ask_to_leave(parent: QWidget, question: str, agreed: Callable[[], object]) -> None:
    box = _box(parent, question, _Button.Yes | _Button.No)
    box.button(_Button.Yes).setText(tr("Leave"))
    box.button(_Button.No).setText(tr("Stay"))
    box.setDefaultButton(_Button.No)
    box.finished.connect(lambda answer: agreed() if answer == _Button.Yes else None)
    box.open()


def _box(parent: QWidget | None, text: str, buttons: QMessageBox.StandardButton) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "splitgui", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def choose_file(
    parent: QWidget, kind: str, suffix: str, chosen: Callable[[Path], object], save_as: str = ""
) -> None:
    """To open one; or, given a name to suggest, to save one."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), "", folder, f"{kind} (*{suffix})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(save_as + suffix)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()
