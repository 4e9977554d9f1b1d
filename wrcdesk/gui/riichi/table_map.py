"""Every table of a round as a tile: which are in, and which are missing."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.gui.phones.reports import MARKS
from wrcdesk.gui.widgets.basics import CENTRE
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.theme import colours

_TALLEST, _LOWEST, _GAP, _ROOMY_WIDTH = 32, 18, 4, 52
_ACROSS = (1, 2, 4, 6, 8, 10, 12, 16)


class TableMap(QWidget):
    picked = Signal(int)
    """The tile's position."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Tables"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._labels: Sequence[str] = ()
        self.done: Sequence[bool] = ()
        self.reports: Mapping[int, str] = {}
        """By position: reported, disputed, or due."""
        self._open: int | None = None
        self._across, self._height = 1, _TALLEST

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

    def mark_reports(self, reports: Mapping[int, str]) -> None:
        for at, _ in self.reports.items() ^ reports.items():
            self.update(self.tile(at))
        self.reports = reports

    def tile(self, at: int) -> QRect:
        line, place = divmod(at, self._across)
        pitch = (self.width() + _GAP) // self._across
        return QRect(place * pitch, line * (self._height + _GAP), pitch - _GAP, self._height)

    def _arrange(self) -> None:
        """Tiles grow narrower, then lower, so that all are in sight. Only then does it scroll."""
        letters = max(map(len, self._labels), default=0)

        def fit(width: int) -> list[int]:
            return [n for n in _ACROSS if n * (width + _GAP) <= self.width() + _GAP] or [1]

        def lines(across: int) -> int:
            return max(-(-len(self._labels) // across), 1)

        def height(across: int) -> int:
            return min((self.height() + _GAP) // lines(across) - _GAP, _TALLEST)

        roomy = min(fit(max(_ROOMY_WIDTH, 24 + 8 * letters))[-1], 10)
        choices = [across for across in fit(20 + 8 * letters) if across >= roomy]
        self._across = next((n for n in choices if height(n) >= _TALLEST - 4), choices[-1])
        self._height = max(height(self._across), _LOWEST)
        self.setMinimumHeight(lines(choices[-1]) * (_LOWEST + _GAP) - _GAP)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at in range(len(self._labels)):
            if self.tile(at).contains(event.position().toPoint()):
                self.picked.emit(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, area, pitch = colours(), event.rect(), self._height + _GAP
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
                edge, fill, ink = (
                    (c.tint, c.tint, c.accent) if done else (c.edge, c.surface, c.text)
                )
                if (report := self.reports.get(at)) == "disputed":
                    edge, fill, ink = c.error, c.error_tint, c.error
                elif report:
                    edge, fill, ink = c.warning, fill if done else c.warning_tint, c.warning
                is_open = at == self._open
                painter.setPen(QPen(QColor(c.accent if is_open else edge), 2 if is_open else 1))
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(QRectF(tile).adjusted(1, 1, -1, -1), 6, 6)
                painter.setFont(fonts[done])
                painter.setPen(QColor(ink))
                mark = MARKS[report] if report else "✓" if done else ""
                painter.drawText(tile, CENTRE, f"{self._labels[at]} {mark}".strip())
