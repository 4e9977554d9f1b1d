"""A test pattern, to check a projector before the event: edges, shape, contrast, smallest text."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.content.area import Area
from wrcdesk.core.i18n import tr
from wrcdesk.gui.projector.painting import measure, paint
from wrcdesk.gui.projector.screens import projector_screen, screen_title, screen_warning, show_on
from wrcdesk.wall.slide import HEIGHT, SMALLEST, Ink, Panel, Sketch, Slide, canvas_width


def pattern_slide(width: int) -> Slide:
    sketch, whole = Sketch(measure), Area(0, 0, width, HEIGHT)
    sketch.add(Panel(whole, "gold"))
    sketch.add(Panel(whole.inset(10, 10), "card"))
    area = whole.inset(60)
    sketch.write(tr("Test pattern"), area.band(70, 130), 96, align="centre", bold=True)
    advice = tr("All four gold edges should show, and the disc should be round.")
    sketch.write(advice, area.band(210, 70), 42, align="centre")
    sketch.add(Panel(area.band(320, 340).centred(340, 340), "accent", 170))
    inks: tuple[Ink, ...] = ("on_accent", "band", "line", "muted", "text", "gold", "alert")
    for ink, patch in zip(inks, area.band(710, 110).centred(1200, 110).columns(len(inks), 8)):
        sketch.add(Panel(patch, ink))
    smallest = tr("No text is smaller than this. Can you read it from the back of the hall?")
    sketch.write(smallest, area.band(860, 60), SMALLEST, align="centre")
    sketch.write(tr("Click to close"), area.band(950, 60), SMALLEST, "muted", "centre")
    return Slide(width, tuple(sketch.items))


class Pattern(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Test pattern"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        parent.installEventFilter(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        slide = pattern_slide(canvas_width(self.width(), self.height()))
        with QPainter(self) as painter:
            paint(painter, slide, "dark", None, QRectF(event.rect()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.close()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.close()
        return False


def show_pattern(parent: QWidget) -> tuple[bool, str]:
    for earlier in parent.findChildren(Pattern):
        earlier.close()
    screen = projector_screen(parent)
    show_on(Pattern(parent), screen, parent)
    if screen:
        return True, tr("The pattern is on {screen}.", screen=screen_title(screen))
    return False, screen_warning(parent) or tr("The projector is set to open in a window.")
