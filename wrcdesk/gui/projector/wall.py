"""The widget that shows the director's slide: on the projector, and as its preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.gui.projector.director import Director
from wrcdesk.gui.projector.painting import paint, placement, reach

Key = Qt.Key


class Wall(QWidget):
    def __init__(self, director: Director) -> None:
        super().__init__()
        self._director = director
        self.slide = director.slide
        self._look: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        director.changed.connect(self._take_slide)

    def showEvent(self, event: QShowEvent) -> None:
        self._director.watched(self, True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._director.watched(self, False)

    def _take_slide(self) -> None:
        """Repaints only what differs: at 4K a whole slide each second would be felt at the desk."""
        director, before = self._director, self.slide
        self.slide, show = director.slide, director.show
        look = show.theme, show.blank, director.logo and director.logo.cacheKey(), self.slide.width
        if look != self._look:
            self._look = look
            self.update()
            return
        changed = QRectF()
        for item in set(before.items) ^ set(self.slide.items):
            changed = changed.united(reach(item))
        place = placement(self.slide, self.width(), self.height())
        self.update(place.mapRect(changed).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        show = self._director.show
        with QPainter(self) as painter:
            if show.blank:
                painter.fillRect(event.rect(), Qt.GlobalColor.black)
            else:
                paint(painter, self.slide, show.theme, self._director.logo, QRectF(event.rect()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that presenters' clickers send."""
        director = self._director
        actions: dict[tuple[int, ...], Callable[[], None]] = {
            (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_F8): partial(director.step, 1),
            (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_F7): partial(director.step, -1),
            (Key.Key_Space, Key.Key_P, Key.Key_F5, Key.Key_F6): director.toggle_pause,
            (Key.Key_B, Key.Key_Period, Key.Key_F9): director.toggle_blank,
        }
        for keys, action in actions.items():
            if event.key() in keys:
                action()
                return
        super().keyPressEvent(event)
