"""A question that somebody who types on without looking up must not answer unread."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

_PRESSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class BlindTypingGuard(QObject):
    """Straight after a letter or a digit, Enter and Space do not press this button."""

    def __init__(self, button: QAbstractButton) -> None:
        super().__init__(button)
        self._after_text = False
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        is_blind = self._after_text and event.key() in _PRESSING
        if event.text():
            self._after_text = event.key() not in _PRESSING and event.text().isprintable()
        if is_blind:
            QApplication.beep()
        return is_blind
