"""Small makers of styled widgets and layouts. Every label shows plain text."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from splitgui.present.art import colours
from splitgui.present.art.fonts import typeface
from splitgui.present.art.paint import Art, around, smooth
from splitgui.present.art.symbols import Sign, sign
from splitgui.ui.kit.clicks import watch_clicks
from splitgui.ui.kit.guard import guarded
from splitgui.ui.kit.style import BOLD_LABELS

_T = TypeVar("_T")
Item = QWidget | QLayout | int
"""In a row or column, a number is stretchable space."""


def label(text: str, look: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("look", look)
    widget.setFont(typeface(bold=look in BOLD_LABELS))
    return widget


def literal(text: str) -> str:
    """Escape text for a button or a menu, which would take "&" to mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, action: Callable[[], object], name: str, look: str = "", key: str = "") -> QPushButton:
    widget = QPushButton(literal(text))
    widget.setObjectName(name)
    widget.setProperty("look", look)
    widget.setFont(typeface(bold=look != "chip"))
    widget.setToolTip(key)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: action())
    return widget


def icon_button(symbol: str, title: str, action: Callable[[], object], name: str) -> QPushButton:
    widget = button("", action, name, "corner")
    widget.setAccessibleName(title)
    widget.setLayout(row(Picture(Sign(symbol, colours.TEXT), 26, 26), gap=0))
    return widget


def switch(
    text: str,
    on: bool,
    action: Callable[[], object],
    name: str,
    look: str = "segment",
    exclusive: bool = True,
) -> QPushButton:
    """A button that stays down. It acts on being toggled, because that is all a screen reader does to it."""
    widget = button(text, lambda: None, name, look)
    widget.setCheckable(True)
    widget.setAutoExclusive(exclusive)
    widget.setChecked(on)
    widget.toggled.connect(lambda down: action() if down or not exclusive else None)
    return widget


def field(
    text: str, changed: Callable[[str], object], name: str, title: str, limit: int, hint: str = ""
) -> QLineEdit:
    widget = QLineEdit(text, maxLength=limit, placeholderText=hint)
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.textChanged.connect(changed)
    return widget


class Question(QLineEdit):
    """A field whose text counts only once it is confirmed. Until then its screen keeps it as a draft."""

    suggested = ""

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


def question(text: str, answered: Callable[[], object], name: str, title: str, limit: int) -> QLineEdit:
    """A field in which Enter gives the answer, and does not also press the screen's main button."""
    widget = Question(text, maxLength=limit, placeholderText=title)
    widget.suggested = text
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.returnPressed.connect(answered)
    return widget


def segments(options: Mapping[_T, str], current: _T, pick: Callable[[_T], object], name: str) -> QWidget:
    """Buttons side by side, of which one is on."""
    buttons = [
        switch(text, value == current, partial(pick, value), f"{name}-{value}")
        for value, text in options.items()
    ]
    return strip(row(*buttons, gap=2), "segments", 3, 3)


class _DeafToTheWheel:
    """Leaves the wheel to the page, so that scrolling past a control does not change it."""

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Dropdown(_DeafToTheWheel, QComboBox):
    def showPopup(self) -> None:
        super().showPopup()
        watch_clicks(self.view().window())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            smooth(painter)
            centre = QPointF(self.width() - self.height() * 0.45, self.height() / 2)
            sign(painter, around(centre, self.height() * 0.34), "down", colours.MUTED)


def dropdown(
    options: Mapping[_T, str], current: _T, pick: Callable[[_T], object], name: str, title: str
) -> QComboBox:
    widget = _Dropdown()
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    values = list(options)
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.setItemDelegate(QStyledItemDelegate(widget))
    widget.addItems(list(options.values()))
    widget.setCurrentIndex(values.index(current))
    widget.activated.connect(lambda index: pick(values[index]))
    return widget


class _NumberField(_DeafToTheWheel, QSpinBox):
    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Select the number so that typing replaces it, once the click that brought the focus is over."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)


def number_field(value: int, most: int, changed: Callable[[int], object], name: str, title: str) -> QSpinBox:
    """A field for a number. A `value` of -1 shows as a question mark, for one still to be given."""
    widget = _NumberField(maximum=most, minimum=min(0, value))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.setSpecialValueText("?" if value < 0 else "")
    widget.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setValue(value)
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.valueChanged.connect(changed)
    return widget


class _Slider(_DeafToTheWheel, QSlider):
    pass


def slider(value: int, most: int, changed: Callable[[int], object], name: str, title: str) -> QSlider:
    widget = _Slider(Qt.Orientation.Horizontal)
    widget.setMaximum(most)
    widget.setValue(value)
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.valueChanged.connect(changed)
    return widget


def labelled(rows: Mapping[str, QWidget], gap: int) -> QLayout:
    """Each widget beside its title."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(max(10, gap))
    grid.setVerticalSpacing(gap)
    grid.setColumnStretch(1, 1)
    for line, (title, widget) in enumerate(rows.items()):
        widget.setAccessibleName(title)
        grid.addWidget(label(title, "muted"), line, 0)
        grid.addWidget(widget, line, 1)
    return grid


def grid(widgets: Sequence[QWidget], across: int, gap: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(gap)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, across))
    return layout


def pop_up(menu: QMenu, items: Mapping[str, Callable[[], object]], top_right: QPoint) -> None:
    menu.clear()
    for text, action in items.items():
        menu.addAction(literal(text), action)
    menu.popup(top_right - QPoint(menu.sizeHint().width(), 0))
    watch_clicks(menu)
    menu.setActiveAction(menu.actions()[0])


class Picture(QWidget):
    def __init__(self, art: Art, width: int, height: int, margin: float = 0.08) -> None:
        super().__init__()
        self._margin = margin
        self.art = art
        self.setFixedSize(width, height)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            margin = self.height() * self._margin
            self.art.paint(painter, QRectF(self.rect()).adjusted(margin, margin, -margin, -margin))


def row(*items: Item, gap: int, stretch: Item | None = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, gap, stretch)


def column(*items: Item, gap: int, stretch: Item | None = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, gap, stretch)


def strip(layout: QLayout, look: str = "", across: int = 0, down: int = 0) -> QFrame:
    """A layout made into a widget, with margins."""
    frame = QFrame()
    frame.setProperty("look", look)
    layout.setContentsMargins(across, down, across, down)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget, name: str, kind: Callable[[], QScrollArea] = QScrollArea) -> QScrollArea:
    area = kind()
    area.setWidgetResizable(True)
    area.setViewport(QWidget())  # To wrap Qt's own, PySide would load every kind of widget.
    area.setObjectName(name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    drag_to_scroll(area)
    return area


def drag_to_scroll(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def overflowing(content: QWidget, kind: Callable[[], QScrollArea] = QScrollArea) -> QScrollArea:
    """A scroll area that shows no sign of itself unless the window is too small for the content."""
    area = scrolling(content, "", kind)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


class _Sidebar(QScrollArea):
    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        # Sizes from before the style sheet applied are cached, and Qt renews them only a level each turn.
        for layout in reversed(self.widget().findChildren(QLayout)):
            layout.activate()
        needed = self.widget().minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(max(self._width, needed), super().sizeHint().height())


def sidebar(content: QWidget, width: int) -> QScrollArea:
    """A column of this width, or wider if its words need that in some language or font."""
    return overflowing(content, partial(_Sidebar, width))


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, stretch: Item | None) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    for item in items:
        if isinstance(item, int):
            layout.addStretch(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is stretch))
        else:
            layout.addWidget(item, int(item is stretch))
    return layout
