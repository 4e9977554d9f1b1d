"""Labels, buttons and layouts in the house style. Whatever text they are given stays text."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from wrcdesk.core.i18n import Text
from wrcdesk.gui.widgets.fonts import load_fonts_for
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours

B = TypeVar("B", bound=QBoxLayout)
STRETCH = None
Part = QWidget | QLayout | int | None | tuple[QWidget | QLayout, int]
"""A widget or layout, perhaps with its stretch; a gap in pixels; or STRETCH."""

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_FRAME, _LINES_NEEDED, _LINES_WITH_AIR = QSize(4, 40), 690, 670
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff]+(?:[ .'\u200c\u200d-]+[\u0590-\u08ff]+)*")


def _filled(box: B, parts: tuple[Part, ...], spacing: int, margin: int) -> B:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*parts: Part, spacing: int = 10) -> QFrame:
    return panel(column(*parts, spacing=spacing, margin=16), "card")


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def room_for(window: QWidget) -> QSize:
    """Inside its title bar, and clear of the task bar."""
    return window.screen().availableSize() - _FRAME


def is_cramped(window: QWidget) -> bool:
    """A laptop scaled to 150% or 200% may have fewer lines than a page needs. It then scrolls."""
    return room_for(window).height() < _LINES_NEEDED


def air(window: QWidget, usual: int, least: int) -> int:
    """A margin or gap, which gives way on a 1080p laptop at 150% so that nothing has to scroll."""
    return usual if room_for(window).height() >= _LINES_WITH_AIR else least


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        # Padding is taken up only on this event.
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def tip(text: str) -> str:
    """As a tooltip, which would otherwise be read as markup."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f"<p style='white-space:pre-wrap'>{escaped}</p>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(tip(text))


def enable(widget: QWidget, why_not: str) -> None:
    """A disabled control says why."""
    widget.setEnabled(not why_not)
    set_tip(widget, why_not)


def shortcut(widget: QWidget, keys: str, run: Callable[[], object]) -> None:
    """Active while the focus is inside the widget."""
    made = QShortcut(QKeySequence(keys), widget)
    if keys == "Delete" and sys.platform == "darwin":
        # The key that a Mac calls delete is Backspace to Qt.
        made.setKeys([QKeySequence(keys), QKeySequence("Backspace")])
    made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(run)


def left_to_right(text: str) -> str:
    """Or a Hebrew or Arabic name would turn the figures after it round: “30,000 → 43,200”."""
    if text.isascii():
        return text
    marked = _RIGHT_TO_LEFT.sub("\\g<0>\u200e", text)
    return text if marked == text else f"\u200e{marked}"


class Label(QLabel):
    def __init__(self, text: Text = "", role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)

    def setText(self, text: Text) -> None:
        super().setText(left_to_right(str(text)))


class OneLine(Label):
    """Takes the width that is left, and ends in … if that is too little."""

    def __init__(self, text: Text = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.AlignmentFlag.AlignVCenter, text)


class Hint(Label):
    """Under a field. A form would keep room for more lines than a plain label wraps to."""

    def __init__(self, text: Text) -> None:
        super().__init__(text, "muted", wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class Notice(Label):
    """A tinted message beside what it is about. Hidden while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.hide()

    def say(self, text: str, tone: str = "error") -> None:
        set_role(self, tone)
        self.setText(text)
        self.setVisible(bool(text))


class Button(QPushButton):
    def __init__(
        self, text: Text, run: Callable[[], object] | None = None, picture: str = "", role: str = ""
    ) -> None:
        super().__init__()
        self._picture = picture
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setIconSize(QSize(16, 16))
        self.set_title(text)
        self._colour_icon()
        if run:
            self.clicked.connect(lambda: run())

    def sizeHint(self) -> QSize:
        """A Japanese title must not make it taller than the others."""
        hint, metrics = super().sizeHint(), self.fontMetrics()
        if not self.text().isascii():
            hint -= QSize(0, max(metrics.size(0, self.text()).height() - metrics.height(), 0))
        return hint

    def set_title(self, title: Text) -> None:
        text = str(title)
        self.setText((" " if self._picture and text else "") + text.replace("&", "&&"))
        self.setAccessibleName(text)

    def _colour_icon(self) -> None:
        if self._picture:
            primary = self.property("role") == "primary" and self.isEnabled()
            self.setIcon(icon(self._picture, colours().on_accent if primary else ""))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange):
            self._colour_icon()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def icon_button(name: str, picture: str, run: Callable[[], object]) -> Button:
    made = Button("", run, picture, "quiet")
    made.setAccessibleName(name)
    # Or after a click on Undo, each Enter that is typed would undo once more.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_tip(made, name)
    return made


class Choice(Button):
    """A large button with a line of explanation."""

    def __init__(self, title: Text, detail: Text, run: Callable[[], object] | None = None) -> None:
        super().__init__("", run, role="choice")
        self.setAccessibleName(str(title))
        self.setAccessibleDescription(str(detail))
        lines = column(OneLine(title, "heading"), OneLine(detail, "muted"), spacing=0, margin=14)
        self.setLayout(lines)
        self.setFixedHeight(72)


class Card(Button):
    """One of several in a dialog, of which one is chosen. Enter is left to the dialog."""

    def __init__(self) -> None:
        super().__init__("", role="choice")
        self.setCheckable(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class LineEdit(QLineEdit):
    """Leaves Ctrl+E to the menu, and Ctrl+Z and Ctrl+Y too while it has no typing to undo."""

    def __init__(self, name: Text, placeholder: Text = "", role: str = "") -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self.setPlaceholderText(str(placeholder))
        self.setProperty("role", role)
        self.textChanged.connect(load_fonts_for)

    def has_typing(self) -> bool:
        return bool(self.text())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            undoes = event.matches(keys.Undo) or event.matches(keys.Redo)
            if (undoes and not self.has_typing()) or event.matches(keys.MoveToEndOfLine):
                return False
        return super().event(event)
