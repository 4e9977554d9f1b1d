"""The projector's window, and keeping it on the projector as cables come and go."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeySequence,
    QResizeEvent,
    QScreen,
    QShortcut,
)

from wrcdesk.core.i18n import tr
from wrcdesk.gui import laptop
from wrcdesk.gui.projector.awake import Awake
from wrcdesk.gui.projector.director import Director
from wrcdesk.gui.projector.screens import (
    CHOSEN,
    IN_A_WINDOW,
    free_screens,
    projector_screen,
    put_away,
    screen_warning,
    show_on,
)
from wrcdesk.gui.projector.wall import Wall
from wrcdesk.gui.session import Session
from wrcdesk.wall.slide import canvas_width

CLICKER = "clicker everywhere"
"""Laptop state: Page Up and Page Down steer an open projector from every page."""
_SETTLING_MILLISECONDS = 300


class WallWindow(Wall):
    """It has no parent, so no dialog of the desk's can open over it."""

    closed = Signal()

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.setWindowTitle(tr("Projector – wrcdesk"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 180)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._director.set_width(canvas_width(self.width(), self.height()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class Output(QObject):
    changed = Signal()

    def __init__(self, session: Session, director: Director) -> None:
        super().__init__(session)
        self._session, self._director, self._desk = session, director, session.window
        self.window: WallWindow | None = None
        self._screen: QScreen | None = None
        self._awaited = False
        """The projector has gone: the window stays hidden until a screen for it is back."""
        self._others: set[str] = set()
        """Screens that were free, and passed over, when it went."""
        self._awake = Awake()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self.place)
        self._clicker = []
        for keys, pages in (("PgDown", 1), ("PgUp", -1)):
            self._clicker.append(QShortcut(QKeySequence(keys), self._desk))
            self._clicker[-1].activated.connect(partial(director.step, pages))
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screen_added)
        application.screenRemoved.connect(self._screen_removed)
        for screen in application.screens():
            screen.geometryChanged.connect(self._rearranged)
        self._desk.window().installEventFilter(self)
        self.place()

    @property
    def is_waiting(self) -> bool:
        return self.window is not None and self._awaited

    def toggle(self) -> None:
        if self.window:
            self.close()
        else:
            self.open()

    def open(self, only_on_a_projector: bool = False) -> None:
        if only_on_a_projector and not projector_screen(self._desk):
            laptop.remember(laptop.PROJECTING, None)
            return
        self.window = self.window or WallWindow(self._director)
        self.window.closed.connect(self.close)
        laptop.remember(laptop.PROJECTING, str(self._session.desk.path))
        self._awaited = False
        self.place()
        if laptop.recall(CHOSEN) != IN_A_WINDOW and (warning := screen_warning(self._desk)):
            self._session.tell(warning, "warning")

    def close(self) -> None:
        if window := self.window:
            self.window, self._screen = None, None
            put_away(window)
            window.deleteLater()
            laptop.remember(laptop.PROJECTING, None)
            self.place()

    def choose(self, screen_name: str) -> None:
        laptop.remember(CHOSEN, screen_name)
        self._awaited = False
        self.place()

    def take_clicker(self, everywhere: bool) -> None:
        laptop.remember(CLICKER, everywhere)
        self.place()

    def place(self) -> None:
        screen, window = projector_screen(self._desk), self.window
        if self._screen and self._screen not in free_screens(self._desk):
            self._withdraw()
        if self._awaited and screen:
            free = free_screens(self._desk)
            screen = next((s for s in (screen, *free) if s.name() not in self._others), None)
        elif self._screen and screen and screen.name() != laptop.recall(CHOSEN):
            screen = self._screen
        if window and (screen or not self._awaited):
            is_right = screen is self._screen and window.isVisible()
            if not is_right or (screen and window.geometry() != screen.geometry()):
                show_on(window, screen, self._desk)
            if self._awaited:
                self._session.tell(tr("The projector is back."), "good")
            self._screen, self._awaited = screen, False
        elif screen:
            self._director.set_width(canvas_width(screen.size().width(), screen.size().height()))
        self._awake.keep(window is not None)
        for shortcut in self._clicker:
            shortcut.setEnabled(window is not None and laptop.recall(CLICKER, False))
        self.changed.emit()

    def _withdraw(self) -> None:
        """The system would move a homeless window on to the laptop's screen, over the desk."""
        if self.window:
            put_away(self.window)
            text = tr("The projector has gone. The picture returns when it is plugged in again.")
            self._session.tell(text, "warning")
        self._others = {s.name() for s in free_screens(self._desk) if s is not self._screen}
        self._screen, self._awaited = None, True

    def _screen_added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._rearranged)
        self._settling.start()

    def _screen_removed(self, screen: QScreen) -> None:
        if screen is self._screen:
            self._withdraw()
        self._rearranged()

    def _rearranged(self) -> None:
        if self._screen and self._screen not in free_screens(self._desk):
            self._withdraw()
        self._settling.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The desk itself may be dragged on to the projector."""
        if event.type() == QEvent.Type.Move:
            self._settling.start()
        return False
