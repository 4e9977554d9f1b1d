"""What an open event has of the phones: their line in the status bar, and a server once asked."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.keys import ADDRESS
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.shared.room_state import has_reports
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button

if TYPE_CHECKING:
    from wrcdesk.games.shared.inbox import Inbox
    from wrcdesk.gui.phones.service import Service

PAGE = "phones"
_SETTLING_MILLISECONDS = 250


class Phones(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.status = Button("", lambda: session.go_to(PAGE), "phone", "quiet")
        self.status.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.status.hide()
        self._due = 0
        self._waiting: tuple[Facts, set[Any]] = session.facts, set()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self._take_stock)
        session.changed.connect(self._event_changed)
        session.room_changed.connect(self._event_changed)
        self._event_changed()

    @cached_property
    def service(self) -> "Service":
        from wrcdesk.gui.phones.service import Service

        service = Service(self._session)
        service.changed.connect(self._show_status)
        return service

    @property
    def in_use(self) -> "Service | None":
        return vars(self).get("service")

    def close(self) -> None:
        self._settling.stop()
        if self.in_use:
            self.service.close()

    def _event_changed(self) -> None:
        room = self._session.desk.room
        if (ADDRESS in room or has_reports(room)) and not self._settling.isActive():
            self._settling.start()

    def _take_stock(self) -> None:
        from wrcdesk.gui.phones.reports import inbox_of

        inbox = inbox_of(self._session)
        self._due = sum(len(inbox.due(code)) for code in inbox.codes)
        self._show_status()
        self._tell_of_reports_that_lapsed(inbox)

    def _tell_of_reports_that_lapsed(self, inbox: "Inbox") -> None:
        """A reseating, swapped colours or a correction leaves them without a sheet."""
        facts, source = self._session.facts, inbox.source
        before, sheets = self._waiting
        self._waiting = facts, {sheet for code in inbox.codes for sheet in inbox.waiting(code)}
        gone = {source.identity(before, sheet): sheet for sheet in sheets - self._waiting[1]}
        for code in {source.round_of(sheet) for sheet in gone.values()}:
            for sheet in (*source.played(facts, code), *inbox.waiting(code)):
                gone.pop(source.identity(facts, sheet), None)
        if titles := [source.form(before, sheet).title for sheet in sorted(gone.values())]:
            text = tr("What was reported by phone no longer fits: {sheets}.", sheets=listed(titles))
            self._session.tell(text, "warning")

    def _show_status(self) -> None:
        due = self._due and trn("{n} signed sheet due", "{n} signed sheets due", self._due)
        closed = self._session.desk.room.get(ADDRESS) and tr("Closed to phones")
        text = dotted((self.in_use and self.service.summary()) or closed, due)
        self.status.set_title(text)
        self.status.setVisible(bool(text))


def phones_of(session: Session) -> Phones:
    phones = session.findChild(Phones)
    assert phones, "the feature makes it when the event opens"
    return phones
