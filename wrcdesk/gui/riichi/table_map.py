"""Every table of a round as a tile: which are in, and which are missing."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.gui.widgets.basics import CENTRE
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.theme import colours

_HEIGHT, _GAP, _NARROWEST = 32, 5, 52


class TableMap(QWidget):
    picked = Signal(int)
    """The tile's position."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Tables"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._labels: Sequence[str] = ()
        self.done: Sequence[bool] = ()
        self._open: int | None = None
        self._across = 1

    def show_tiles(self, labels: Sequence[str]) -> None:
        if labels != self._labels:
            self._labels, self.done = labels, [False] * len(labels)
            self._arrange()

    def mark(self, done: Sequence[bool], open_tile: int | None) -> None:
        """Repaints only the tiles that change."""
        changed = [at for at, (old, new) in enumerate(zip(self.done, done)) if old != new]
        for at in (*changed, self._open, open_tile):
            if at is not None:
                self.update(self.tile(at))
        self.done, self._open = done, open_tile

    def tile(self, at: int) -> QRect:
        line, place = divmod(at, self._across)
        pitch = (self.width() + _GAP) // self._across
        return QRect(place * pitch, line * (_HEIGHT + _GAP), pitch - _GAP, _HEIGHT)

    def _arrange(self) -> None:
        widest = max(_NARROWEST, 24 + 8 * max(map(len, self._labels), default=0))
        fit = max((self.width() + _GAP) // (widest + _GAP), 1)
        self._across = next((n for n in (10, 8, 6, 4, 2) if n <= fit), 1)
        self.setMinimumHeight(-(-len(self._labels) // self._across) * (_HEIGHT + _GAP))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at in range(len(self._labels)):
            if self.tile(at).contains(event.position().toPoint()):
                self.picked.emit(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, area, pitch = colours(), event.rect(), _HEIGHT + _GAP
        first, last = (
            area.top() // pitch * self._across,
            (area.bottom() // pitch + 1) * self._across,
        )
        fonts = {True: font(13), False: font(14, bold=True)}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(first, min(last, len(self._labels))):
                tile, done = self.tile(at), self.done[at]
                if not event.region().intersects(tile):
                    continue
                edge = c.accent if at == self._open else c.tint if done else c.edge
                painter.setPen(QPen(QColor(edge), 2 if at == self._open else 1))
                painter.setBrush(QColor(c.tint if done else c.surface))
                painter.drawRoundedRect(QRectF(tile).adjusted(1, 1, -1, -1), 6, 6)
                painter.setFont(fonts[done])
                painter.setPen(QColor(c.accent if done else c.text))
                painter.drawText(
                    tile, CENTRE, f"{self._labels[at]} ✓" if done else self._labels[at]
                )
