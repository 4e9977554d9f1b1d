"""Closing an event: whether its winners are shown now, or kept for the ceremony."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.games.shared.room import PRIZES
from wrcdesk.games.shared.room_state import (
    FOLLOW,
    PUBLISHING,
    publishing_in,
    show_in,
    with_winners_out,
)
from wrcdesk.gui.phones.reports import sheets_due
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.protocol import NextStep
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, Notice, column
from wrcdesk.gui.widgets.ticks import radio_button

START_THE_CEREMONY = "ceremony"
"""For the Prizes page, on arriving."""


class WinnersChoice(QWidget):
    """Keeping them comes first, since only showing them cannot be taken back."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        keep = radio_button(tr("Keep the winners for the prize ceremony"))
        self._show = radio_button(tr("Show the winners now"))
        keep.setChecked(True)
        heading, due = Label(tr("On the wall and the results site"), "muted"), Notice()
        self.setLayout(column(due, heading, keep, self._show, spacing=6))
        due.say(sheets_due(session), "warning")

    def hold(self) -> bool:
        """Before the event is closed, so that no moment lies between. Whether that was saved."""
        if show_in(self._session.desk.room).scenes == (PRIZES,):
            # Of an earlier closing, and it may stand at the champion.
            room_of(self._session).director.show_only(FOLLOW)
        waiting = publishing_in(self._session.desk.room)._replace(winners_wait=True)
        self._session.set_room(PUBLISHING, waiting._asdict())
        return publishing_in(self._session.desk.room).winners_wait

    def carry_out(self) -> None:
        """Once it is closed."""
        if self._show.isChecked():
            desk = self._session.desk
            shown = with_winners_out(desk.room, desk.format.rounds(desk.facts))
            self._session.set_room(PUBLISHING, shown)


def step_to_the_ceremony(session: Session, page: str) -> NextStep | None:
    """Of a closed event whose winners wait. The line names nobody: players look at the desk."""
    if not publishing_in(session.desk.room).winners_wait:
        return None
    if show_in(session.desk.room).scenes == (PRIZES,):
        text = tr("The prize ceremony is on the wall.")
        return NextStep(text, tr("Next step"), page, lambda: room_of(session).director.step(1))
    text = tr("The event is closed. The winners are kept for the prize ceremony.")
    start = partial(session.go_to, "prizes", START_THE_CEREMONY)
    return NextStep(text, tr("Start the ceremony"), page, start)
