"""The room: projector and round clock."""

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.gui.projector.room import Room
from wrcdesk.gui.protocol import Command, Feature, RailItem
from wrcdesk.gui.session import Session

_RAIL = (
    RailItem("projector", tr("Projector"), "presentation", "projector.page:ProjectorPage"),
    RailItem("clock", tr("Clock"), "timer", "projector.clock_page:ClockPage"),
)


def feature(session: Session) -> Feature:
    room = Room(session)
    commands = (
        Command("event", tr("Start or pause the clock"), lambda: room.keeper.toggle(), "Ctrl+T"),
        Command("view", tr("Open or close the projector"), lambda: room.output.toggle(), "F12"),
        Command("view", tr("Projector: previous page"), lambda: room.director.step(-1), "F7"),
        Command("view", tr("Projector: next page"), lambda: room.director.step(1), "F8"),
        Command("view", tr("Projector: pause or play"), lambda: room.director.toggle_pause(), "F6"),
        Command("view", tr("Projector: blank"), lambda: room.director.toggle_blank(), "F9"),
    )
    return Feature(_RAIL, commands, [room.status], room.close)


def show_test_pattern(parent: QWidget) -> tuple[bool, str]:
    """Whether the projector has a screen of its own, and a sentence on where the pattern is."""
    from wrcdesk.gui.projector.pattern import show_pattern

    return show_pattern(parent)


def play_test_sound() -> str:
    """Empty if the gong is sounding, else why it is not."""
    from wrcdesk.gui.projector.sound import play

    return play("start")
