"""Reports at the desk: what both games' grids share. It loads more only once there are any."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import listed
from wrcdesk.games.shared.room_state import has_reports, reports_key
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, row
from wrcdesk.gui.widgets.dialogs import ActionDialog

if TYPE_CHECKING:
    from wrcdesk.games.shared.inbox import Inbox

MARKS = {"reported": "●", "disputed": "≠", "due": "○"}
GLANCE_SECONDS = 0.3
"""An Enter that comes sooner is a scanner's second, or a key that bounced."""


def was_seen(shown_at: float) -> bool:
    return time.monotonic() - shown_at >= GLANCE_SECONDS


def inbox_of(session: Session) -> "Inbox":
    from wrcdesk.games.shared.inbox import Inbox

    return Inbox(session.desk.format, session.facts, session.desk.room)


def inbox_if_any(session: Session, code: str) -> "Inbox | None":
    return inbox_of(session) if session.desk.room.get(reports_key(code)) else None


def scanned_sheet(session: Session, typed: str) -> Any:
    """None unless a scanner has typed a sheet's QR code."""
    if "sheet" not in typed.lower():
        return None
    from wrcdesk.core.keys import scanned_key
    from wrcdesk.desk.keyring import Keyring

    return Keyring(session.desk).any_sheet(key) if (key := scanned_key(typed)) else None


def _keep(session: Session, code: str, make: Callable[[], object]) -> bool:
    return session.write(lambda: session.desk.change_room(reports_key(code), make))


def note_as_signed(session: Session, code: str, sheet: Any) -> bool:
    """Whether it is no longer due."""
    inbox = inbox_if_any(session, code)
    if not (inbox and inbox.is_due(sheet)):
        return True
    return _keep(session, code, lambda: inbox_of(session).with_taken(code, [sheet], False))


def sheets_due(session: Session) -> str:
    if not has_reports(session.desk.room):
        return ""
    from wrcdesk.games.shared.sheet_source import in_piles

    inbox = inbox_of(session)
    due = (sheet for code in inbox.codes for sheet in inbox.due(code))
    piles = in_piles(inbox.source, session.facts, due)
    sheets = joined(
        "; ", (joined(": ", (title, listed(pile, 12))) for title, pile in piles.items())
    )
    text = tr(
        "Taken from phones, and not yet compared with the signed sheet. {which}", which=sheets
    )
    return text if piles else ""


class TakeAllDialog(ActionDialog):
    def __init__(self, session: Session, code: str) -> None:
        super().__init__(session, tr("Take all reports"), tr("Take them"))
        self._code = code
        text = tr(
            "The undisputed reports become results now, so that play can go on. Their signed "
            "sheets are still due: open each as it comes, compare, and press Enter."
        )
        self.lay_out(Label(text, wrap=True), self.consequences, self.problem)
        session.room_changed.connect(self.preview)
        self.preview()
        self.ok.setFocus()

    def action(self) -> Action:
        from wrcdesk.games.shared.inbox import TakeReports

        return TakeReports(self.session.desk.format, self.session.desk.room, self._code)

    def submit(self) -> None:
        def marked() -> object:
            inbox = inbox_of(self.session)
            return inbox.with_taken(self._code, inbox.waiting(self._code), True)

        # First, so that no crash leaves a result whose sheet nobody asks for.
        if _keep(self.session, self._code, marked):
            super().submit()


class ReportsBar(QWidget):
    """Hidden while a round has nothing waiting or due."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._code, self._count = "", Label(role="muted", wrap=True)
        self._take = Button(
            tr("Take all reports…"), lambda: TakeAllDialog(session, self._code).open(), "phone"
        )
        self._take.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row((self._count, 1), self._take))
        self.hide()

    def show_counts(self, code: str, states: Iterable[str]) -> None:
        self._code, counts = code, Counter(states)
        agreed, disputed, due = (counts[state] for state in MARKS)
        words = (
            trn("{n} reported", "{n} reported", agreed),
            trn("{n} disputed", "{n} disputed", disputed),
            trn("{n} signed sheet due", "{n} signed sheets due", due),
        )
        told = (
            f"{mark}\xa0{text}"
            for (state, mark), text in zip(MARKS.items(), words)
            if counts[state]
        )
        self._count.setText("   ".join(told))
        self._take.setVisible(bool(agreed))
        self.setVisible(bool(counts))
