"""Reports at the desk: what both games' grids share. It loads more only once there are any."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.shared.room_state import has_reports, reports_key
from wrcdesk.gui.session import RoomStep, Session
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
    """None unless a scanner has typed a sheet's QR code, or somebody its phone key."""
    digits = typed.replace(" ", "")
    if "sheet" not in typed.lower() and not (len(digits) == 8 and digits.isdecimal()):
        return None
    from wrcdesk.core.keys import scanned_key
    from wrcdesk.desk.keyring import Keyring, NoSuchKey

    if key := scanned_key(typed):
        return Keyring(session.desk).any_sheet(key)
    # They may be a FIDE ID, or a code that lacks one.
    with suppress(NoSuchKey):
        return Keyring(session.desk).any_sheet(digits)
    return None


def _marking(session: Session, sheet: Any, **marks: bool) -> Callable[[], object]:
    code = session.desk.format.sheets.round_of(sheet)
    return lambda: session.desk.change_room(
        reports_key(code), lambda: inbox_of(session).with_marks(code, [sheet], **marks)
    )


def is_due(session: Session, sheet: Any) -> bool:
    inbox = inbox_if_any(session, sheet.round)
    return bool(inbox and inbox.is_due(sheet))


def _title(session: Session, sheet: Any) -> str:
    return session.desk.format.sheets.form(session.facts, sheet).title


def note_as_signed(session: Session, sheet: Any) -> bool:
    """A stored result has been compared with its paper. Whether it is no longer due."""
    if not is_due(session, sheet):
        return True
    words = tr("{where} agrees.", where=_title(session, sheet))
    step = RoomStep(words, _marking(session, sheet, taken=True))
    return session.take_step(step, _marking(session, sheet, taken=False))


def note_as_typed(session: Session, sheet: Any) -> str:
    """Its result has just been saved from the paper. Says so, if that overruled a report."""
    if not (inbox := inbox_if_any(session, sheet.round)):
        return ""
    if inbox.is_due(sheet):
        session.write(_marking(session, sheet, taken=False))
    reports, source = inbox.reports(sheet), inbox.source
    if reports and not any(source.is_stored(session.facts, sheet, r["said"]) for r in reports):
        return tr("This is not what was reported by phone.")
    return ""


def set_aside(session: Session, sheet: Any) -> None:
    words = tr("The report is set aside: {where}.", where=_title(session, sheet))
    step = RoomStep(words, _marking(session, sheet, aside=False))
    if session.take_step(step, _marking(session, sheet, aside=True)):
        session.tell(words)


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

    def preview(self) -> None:
        super().preview()
        try:
            self.action().run(self.session.facts)
        except Refusal as refusal:
            self.problem.say(str(refusal), "warning")

    def action(self) -> Action:
        from wrcdesk.games.shared.inbox import TakeReports

        return TakeReports(self.session.desk.format, self.session.desk.room, self._code)

    def submit(self) -> None:
        def marked() -> object:
            inbox = inbox_of(self.session)
            sheets = [sheet for sheet, _ in inbox.sifted(self._code)[0]]
            return inbox.with_marks(self._code, sheets, taken=True)

        key = reports_key(self._code)
        # First, so that no crash leaves a result whose sheet nobody asks for.
        if self.session.write(lambda: self.session.desk.change_room(key, marked)):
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

    def show_counts(self, code: str, states: Iterable[str], remark: str = "") -> None:
        self._code, counts = code, Counter(states)
        agreed, disputed, due = (counts[state] for state in MARKS)
        words = (
            trn("{n} reported", "{n} reported", agreed),
            trn("{n} disputed", "{n} disputed", disputed),
            trn("{n} signed sheet due", "{n} signed sheets due", due),
        )
        told = (
            f"{mark} {text}".replace(" ", "\xa0")
            for (state, mark), text in zip(MARKS.items(), words)
            if counts[state]
        )
        self._count.setText("   ".join([*told, remark]))
        self._take.setVisible(bool(agreed))
        self.setVisible(bool(counts))
