"""A QR code in the window, with its words."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.content.area import Area
from wrcdesk.content.phones import Poster, dark_modules
from wrcdesk.gui.widgets.basics import Label, column
from wrcdesk.gui.widgets.pictures import paint_marks

_LARGEST = 300


class _Modules(QWidget):
    content = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height(), _LARGEST)
        square = Area(0, 0, self.width(), self.height()).centred(side, side)
        with QPainter(self) as painter:
            painter.fillRect(QRectF(*square), Qt.GlobalColor.white)
            paint_marks(painter, dark_modules(self.content, square.inset(side / 10, side / 10)))


class CodeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._words = Label(role="heading", wrap=True), Label(role="large", wrap=True)
        self._modules = _Modules()
        self._modules.setMinimumSize(130, 130)
        self._modules.setMaximumHeight(_LARGEST)
        for label in (self._title, self._words):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setMinimumHeight(2 * 23)
        self.setLayout(column(self._title, (self._modules, 1), self._words, spacing=4))
        self.hide()

    def show_poster(self, poster: Poster | None) -> None:
        self.setVisible(bool(poster))
        if poster:
            self._title.setText(poster.title)
            self._words.setText("\n".join(filter(None, poster.lines)))
            self._modules.content = poster.content
            self._modules.update()
