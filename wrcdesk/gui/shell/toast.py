"""A message that floats over the page, and takes neither the focus nor any room."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.gui.widgets.basics import Label, icon_button, row
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours

_WIDTH, _LONGEST = 560, 900
_SECONDS = {"info": 5, "good": 5, "warning": 15, "error": 20}


class Toast(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setProperty("role", "toast")
        self._mark, self.message = Label(), Label(wrap=True)
        close = icon_button(tr("Dismiss"), "x", self.hide)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(4, self._mark, (self.message, 1), close, spacing=10, margin=10))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, tone: str) -> None:
        c = colours()
        name, colour = {
            "info": ("info", c.accent),
            "good": ("check", c.accent),
            "warning": ("triangle-alert", c.warning),
            "error": ("circle-alert", c.error),
        }[tone]
        self._mark.setPixmap(icon(name, colour).pixmap(22, 22))
        self.message.setText(text if len(text) <= _LONGEST else text[:_LONGEST] + "…")
        self.show()
        self.resize(_WIDTH, max(self.heightForWidth(_WIDTH), 52))
        self.move(self._over.width() - _WIDTH - 30, self._over.height() - self.height() - 24)
        self.raise_()
        self._timer.start(1000 * _SECONDS[tone])
