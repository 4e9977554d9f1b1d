"""Scenarios that need a process of their own, since Qt learns its screens as it starts."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.projector.events import words
from tests.support.organizer import Organizer
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.gui import laptop
from wrcdesk.gui.projector import awake
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.shell.window import prepare_application


def until(holds):
    deadline = QDeadlineTimer(30_000)
    while not holds():
        assert not deadline.hasExpired(), "it never happened"
        QTest.qWait(10)


def fills(window, name):
    screen = next((screen for screen in QApplication.screens() if screen.name() == name), None)
    is_there = screen and window.isVisible() and window.geometry() == screen.geometry()
    return is_there and window.isFullScreen()


class SurfaceWatch(QObject):
    def __init__(self, window):
        super().__init__()
        self.changes = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.changes += event.type() == QEvent.Type.PlatformSurface
        return False


def placement(organizer, room):
    window = room.output.window
    until(lambda: fills(window, "b"))
    assert window.cursor().shape() == Qt.CursorShape.BlankCursor
    assert "mirrors" not in organizer.reads()
    # macOS gives up a full-screen window's Space only with the system's window itself.
    surfaces = SurfaceWatch(window.windowHandle())
    organizer.choose("Screen", "c, 1024×768")
    assert surfaces.changes and room.output.window is window
    until(lambda: fills(window, "c") and window.slide.width == 1440)

    room.director.show_only("standings")
    organizer.go_to("qualifying")
    organizer.session.apply(Play("Q2"))
    until(lambda: "After Round 2" in words(window.slide))

    # As a crash would leave the laptop.
    path = organizer.session.desk.path
    organizer.press("Ctrl+W")
    assert laptop.recall(laptop.PROJECTING) is None
    laptop.remember(laptop.PROJECTING, str(path))
    organizer.window.open_event(path)
    room = room_of(organizer.session)
    until(lambda: room.output.window and fills(room.output.window, "c"))
    assert "After Round 2" in words(room.output.window.slide)

    screen = next(screen for screen in QApplication.screens() if screen.name() == "c")
    organizer.window.setScreen(screen)
    organizer.window.setGeometry(screen.geometry().adjusted(10, 10, -10, -10))
    until(lambda: not room.output.window.isVisible() or room.output.window.screen() is not screen)


def mirrored(organizer, room):
    assert room.output.window.isVisible() and not room.output.window.isFullScreen()
    assert "The projector only mirrors this laptop" in organizer.reads()


def unplugging(organizer, room):
    def xrandr(*words):
        subprocess.run(["xrandr", *words], check=True, capture_output=True)

    window = room.output.window
    assert window.isVisible() and not window.isFullScreen()
    xrandr("--setmonitor", "b", "1920/500x1080/280+1366+0", "none")
    until(lambda: fills(window, "b"))
    room.director.show_only("standings")
    room.director.toggle_pause()
    room.director.step(1)
    before = words(window.slide)

    seen_at_the_desk = []
    QApplication.instance().screenRemoved.connect(
        lambda: seen_at_the_desk.append(window.isVisible())
    )
    xrandr("--delmonitor", "b")
    until(lambda: "Waiting for the projector" in organizer.reads())
    assert seen_at_the_desk == [False] and not window.isVisible()

    xrandr("--setmonitor", "other", "1024/270x768/200+1366+0", "none")
    until(lambda: fills(window, "other") and window.slide.width == 1440)
    assert words(window.slide) == before
    assert QApplication.activeWindow() is organizer.window, "it took the keyboard from the desk"


if __name__ == "__main__":
    application = QApplication([])
    prepare_application(application)
    awake.hold_until = lambda release: None
    organizer = Organizer(Path(sys.argv[2]))
    organizer.window.move(0, 0)
    organizer.open_new("wrc", {"rounds": "3"}, [Enter(80), FinishDraw("test"), Play("Q1")])
    organizer.go_to("projector")
    organizer.click("Open projector")
    globals()[sys.argv[1]](organizer, room_of(organizer.session))
    organizer.leave()
