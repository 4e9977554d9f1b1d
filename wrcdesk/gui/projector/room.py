"""An event's clock and projector. Each part is loaded only when it is first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from wrcdesk.games.shared.room_state import CLOCK
from wrcdesk.gui import laptop
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button

if TYPE_CHECKING:
    from wrcdesk.gui.projector.director import Director
    from wrcdesk.gui.projector.output import Output
    from wrcdesk.gui.projector.timekeeper import Timekeeper


class Room(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._open = True
        self.status = Button("", lambda: session.go_to("clock"), role="quiet")
        self.status.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.status.hide()
        session.room_changed.connect(self._watch_clock)
        QTimer.singleShot(0, self, self._carry_on)

    @cached_property
    def keeper(self) -> "Timekeeper":
        from wrcdesk.gui.projector.timekeeper import Timekeeper

        keeper = Timekeeper(self._session)
        keeper.ticked.connect(self._show_status)
        QTimer.singleShot(0, self, self._show_status)
        return keeper

    @cached_property
    def director(self) -> "Director":
        from wrcdesk.gui.projector.director import Director

        return Director(self._session, self.keeper)

    @cached_property
    def output(self) -> "Output":
        from wrcdesk.gui.projector.output import Output

        return Output(self._session, self.director)

    @property
    def is_projecting(self) -> bool:
        return "output" in vars(self) and self.output.window is not None

    def close(self) -> None:
        self._open = False
        for part in ("output", "director", "keeper"):
            if part in vars(self):
                getattr(self, part).close()

    def _carry_on(self) -> None:
        if self._open:
            self._watch_clock()
            if laptop.recall(laptop.PROJECTING) == str(self._session.desk.path):
                self.output.open(only_on_a_projector=True)

    def _watch_clock(self) -> None:
        if self._session.desk.room.get(CLOCK):
            self.keeper.tick()

    def _show_status(self) -> None:
        if self._open:
            text = self.keeper.summary()
            self.status.set_title(text)
            self.status.setVisible(bool(text))


def clock_is_behind(session: Session, code: str, game: int) -> bool:
    """Whether this round has a time limit, and a clock that was started for an earlier hanchan."""
    clock = session.desk.room.get(CLOCK) or {}
    return clock.get("round") == code and bool(clock.get("length")) and clock.get("game", 1) < game


def start_round(session: Session, code: str, then: Callable[[], object]) -> None:
    """With its clock."""
    room_of(session).keeper.start(code, then=then)


def room_of(session: Session) -> Room:
    room = session.findChild(Room)
    assert room, "the projector's feature makes it when the event opens"
    return room
