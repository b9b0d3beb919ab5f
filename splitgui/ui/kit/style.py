"""The style sheet for ordinary widgets. A widget's ``look`` property picks its variant."""

import re

from splitgui.present.art import colours
from splitgui.present.art.themes import resolve
from splitgui.present.viewer import current_look

_LEAST_FONT = 12
BOLD_LABELS = ("title", "section", "worse", "better", "heading")
"""A style sheet cannot set the weight of our font, so the makers of widgets do."""

# "12u" is 12 pixels at scale 1, and "$TEXT" is that colour of the palette.
_SHEET = """
QWidget { color: $TEXT; font-size: 15u; outline: none; }
QDialog, QMenu, QToolTip, QComboBox QAbstractItemView { background: $PANEL_SOLID; }
QFileDialog QToolButton { background: $PAPER; }
QMessageBox { border: 3u solid $GOLD_DEEP; }
QLabel#qt_msgbox_label { font-size: 18u; padding: 12u 14u 14u 2u; }
QMessageBox QDialogButtonBox { qproperty-centerButtons: true; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QToolTip { color: $TEXT; border: 1px solid $MUTED; padding: 3u; }
QLabel[look="title"] { font-size: 27u; }
QLabel[look="section"] { font-size: 19u; color: $ACCENT; }
QLabel[look="worse"] { font-size: 19u; color: $BAD; }
QLabel[look="better"] { font-size: 19u; color: $GOOD; }
QProgressBar { background: $FIELD; border: none; border-radius: 6u; max-height: 14u; }
QProgressBar::chunk { background: $ACCENT; border-radius: 6u; }
QLabel[look="muted"] { color: $MUTED; font-size: 14u; }
QLabel[look="problem"] { color: $BAD; font-size: 14u; }
QFrame[look="panel"] { background: $PANEL; border-radius: 16u; }
QFrame[look="veil"] { background: #60000000; }
QFrame[look="sheet"] { background: $PANEL_SOLID; border: 3u solid $GOLD_DEEP; border-radius: 22u; }
QFrame[look="sheet"] QFrame[look="panel"] { background: $RAISED; }
QLabel[look="notice"] { color: $ACCENT; padding: 0 14u; }
QLabel[look="lesson"] { font-size: 16u; }
.QFrame[look="lesson"] { background: $PANEL_SOLID; border-bottom: 2u solid $GOLD_DEEP; }
QFrame[look="banner"] { background: $WARNING; }
QFrame[look="bar"] { background: $PANEL; }
QFrame[look="segments"] { background: $FIELD; border-radius: 12u; }

QPushButton { background: $RAISED_MORE; border: 2u solid transparent; border-radius: 20u;
    min-height: 38u; padding: 0 18u; }
QPushButton:hover { border-color: $MUTED; }
QPushButton:pressed { background: $RAISED; }
QPushButton[look="primary"] { color: $INK; font-size: 17u; padding: 0 34u;
    background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #ffd75e, stop:1 #f7bb33); }
QPushButton[look="primary"]:hover { background: $GOLD_LIGHT; }
QPushButton[look="primary"]:pressed { background: $GOLD_DEEP; }
QPushButton[look="flat"], QPushButton[look="segment"] { background: transparent; color: $MUTED;
    border-radius: 10u; min-height: 28u; padding: 0 12u; font-size: 14u; }
QPushButton[look="flat"]:hover, QPushButton[look="segment"]:hover { background: $RAISED_MORE; color: $TEXT; }
QPushButton[look="segment"]:checked { background: $GOLD; color: $INK; }
QPushButton[look="chip"] { border-radius: 12u; min-height: 22u;
    padding: 0 10u; font-size: 13u; }
QPushButton[look="rule"] { background: $PANEL; border-color: $GOLD_DEEP; border-radius: 12u; min-height: 30u;
    padding: 0 12u; font-size: 14u; }
QPushButton[look="rule"]:checked { background: $GOLD; color: $INK; }
QPushButton[look="face"] { background: transparent; border-radius: 12u; padding: 0; margin: 1px; }
QPushButton[look="face"]:hover { background: $RAISED; }
QPushButton[look="face"]:checked { border-color: $ACCENT; background: $RAISED; }
QPushButton[look="face"]:focus { border-color: $FOCUS; }
QPushButton:disabled { background: $RAISED; color: $MUTED; }
QPushButton[look="flat"]:disabled { background: transparent; color: $RAISED_MORE; }
QPushButton:focus, QPushButton[look="rule"]:focus { border-color: $FOCUS; }

QLineEdit, QComboBox { background: $FIELD; border: 2u solid transparent; border-radius: 9u;
    min-height: 30u; padding: 0 8u; selection-background-color: $GOLD; selection-color: $INK;
    placeholder-text-color: $PLACEHOLDER; }
QLineEdit:focus, QComboBox:focus, QTextEdit:focus { border-color: $FOCUS; }
QComboBox { padding-right: 22u; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 8u; }
QComboBox QAbstractItemView { border: 1px solid $RIM; }
QComboBox QAbstractItemView::item { min-height: 28u; padding: 0 6u; }
QComboBox QAbstractItemView::item:selected, QMenu::item:selected { background: $GOLD; color: $INK; }
QMenu { border: 1px solid $RIM; padding: 6u; }
QMenu::item { padding: 8u 22u; border-radius: 6u; }
QMenu::item:disabled { color: $MUTED; }
QTextEdit { background: $FIELD; border: 2u solid transparent; border-radius: 9u; padding: 6u;
    font-size: 13u; placeholder-text-color: $PLACEHOLDER; }

QPushButton[look="spot"] { min-height: 0; padding: 0; border: none; }
QSpinBox { background: $FIELD; border: 2u solid transparent; border-radius: 9u; min-height: 30u;
    selection-background-color: $GOLD; selection-color: $INK; }
QSpinBox[look="points"] { font-size: 20u; border-color: $GOLD_DEEP; }
QSpinBox:focus, QAbstractItemView:focus { border-color: $FOCUS; }
QSlider { min-height: 28u; }
QSlider::groove:horizontal { background: $RAISED_MORE; height: 8u; border-radius: 4u; }
QSlider::handle:horizontal { background: $GOLD; border: 2u solid $GOLD_DEEP; width: 18u; margin: -7u 0;
    border-radius: 10u; }
QSlider::handle:horizontal:focus { border-color: $FOCUS; }
QTableView, QListView, QTreeView { background: $PANEL_SOLID; border: 2u solid transparent; border-radius: 9u;
    selection-background-color: $GOLD; selection-color: $INK; }
QTableView::item, QListView::item { padding: 3u 6u; }
QTableView::item:selected, QListView::item:selected { background: $GOLD; color: $INK; }
QHeaderView, QHeaderView::section { background: $PANEL_SOLID; color: $MUTED; border: none; font-size: 13u; }
QHeaderView::section { padding: 4u 6u; }

QScrollArea { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 14u; }
QScrollBar::handle:vertical { background: $MUTED; border-radius: 4u; min-height: 36u; margin: 0 0 0 5u; }
QScrollBar:horizontal { background: transparent; height: 14u; }
QScrollBar::handle:horizontal { background: $MUTED; border-radius: 4u; min-width: 36u; margin: 5u 0 0 0; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QPushButton[look="corner"] { background: $PANEL_SOLID; border: 1px solid $RIM; border-radius: 22px;
    padding: 0; min-height: 42px; max-height: 42px; min-width: 42px; max-width: 42px; }
"""
_FOR_FINGERS = """
QPushButton[look=""], QPushButton[look="primary"], QPushButton[look="flat"], QPushButton[look="segment"],
QPushButton[look="chip"], QPushButton[look="rule"] { min-height: SIZE; min-width: 26px; }
QLineEdit, QComboBox, QSpinBox, QComboBox QAbstractItemView::item, QListView::item { min-height: SIZE; }
QSlider { min-height: 44px; }
QMenu::item { padding: 14px 22px; }
"""


def style_sheet(scale: float, least_target: int) -> str:
    def pixels(found: re.Match[str]) -> str:
        units = int(found[2]) * (current_look().text_scale if found[1] and int(found[2]) < 19 else 1)
        return (
            f"{found[1]}{max(_LEAST_FONT, int(units * scale))}px" if found[1] else f"{int(units * scale)}px"
        )

    sized = re.sub(r"(font-size: )?\b(\d+)u\b", pixels, _SHEET)
    if least_target:  # Borders make up the rest.
        sized += _FOR_FINGERS.replace("SIZE", f"{least_target - 2}px")
    return re.sub(r"\$(\w+)", lambda found: resolve(getattr(colours, found[1])), sized)
