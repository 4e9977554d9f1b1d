"""What an open event has of the phones: their line in the status bar, and a server once asked."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from wrcdesk.core.i18n import trn
from wrcdesk.core.text import dotted
from wrcdesk.games.shared.room_state import has_reports
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button

if TYPE_CHECKING:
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
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self._count_what_is_due)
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
        if has_reports(self._session.desk.room) and not self._settling.isActive():
            self._settling.start()

    def _count_what_is_due(self) -> None:
        from wrcdesk.gui.phones.reports import inbox_of

        inbox = inbox_of(self._session)
        self._due = sum(len(inbox.due(code)) for code in inbox.codes)
        self._show_status()

    def _show_status(self) -> None:
        due = self._due and trn("{n} signed sheet due", "{n} signed sheets due", self._due)
        text = dotted(self.in_use and self.service.summary(), due)
        self.status.set_title(text)
        self.status.setVisible(bool(text))


def phones_of(session: Session) -> Phones:
    phones = session.findChild(Phones)
    assert phones, "the feature makes it when the event opens"
    return phones
