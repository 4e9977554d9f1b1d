"""Starts and ends the server's process, and asks it each second who is there."""

from multiprocessing import get_context
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from wrcdesk.content.phones import Invitation
from wrcdesk.core.i18n import language, tr, trn
from wrcdesk.core.keys import ADDRESS
from wrcdesk.gui import laptop
from wrcdesk.gui.phones.networks import THIS_LAPTOP, is_ours, is_private
from wrcdesk.gui.projector.awake import Awake
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.session import Session
from wrcdesk.web.process import work

_WIFI = "wifi"
"""Laptop state, so that no password travels with an event's file."""
_WHILE_OPENING, _WHILE_OPEN = 50, 1000
_LONGEST_CLOSING_SECONDS = 3


class Service(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._running: tuple[Any, Any] | None = None
        self._awake = Awake()
        self._is_asked = False
        self.host = ""
        """While it is open, or opening."""
        self.address = self.fault = ""
        self.old_address = ""
        """Another, which sheets may have been printed with."""
        self.is_cut_off = self.was_reached = False
        self.visitors: list[tuple[str, str, str]] = []
        self.wifi: tuple[str, str] = tuple(laptop.recall(_WIFI, ("", "")))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._hear)
        session.desk.before_moving.append(self._follow_the_file)

    @property
    def invitation(self) -> Invitation | None:
        return Invitation(self.address, *self.wifi) if self.address else None

    def open(self, host: str) -> None:
        self.close()
        if not is_private(host):
            self._fail(tr("{host} is not on a private network.", host=host))
            return
        # A forked copy of a Qt process is not safe, and Windows has no fork.
        context, desk = get_context("spawn"), self._session.desk
        ours, theirs = context.Pipe()
        errand = theirs, desk.path, host, language()
        process = context.Process(target=work, args=errand, name="phones", daemon=True)
        try:
            with theirs:
                process.start()
        except OSError as error:
            ours.close()
            self._fail(tr("Phones cannot be served at {where}: {cause}", where=host, cause=error))
            return
        self._running, self.host = (process, ours), host
        self.old_address = desk.room.get(ADDRESS, "")
        self._timer.start(_WHILE_OPENING)
        self.changed.emit()

    def close(self) -> None:
        self._timer.stop()
        if self._running:
            (process, pipe), self._running = self._running, None
            # It finishes the request that it is at, and ends when it finds the pipe closed.
            pipe.close()
            process.join(_LONGEST_CLOSING_SECONDS if self.address else 0)
            process.kill()
            process.join()
            process.close()
        was_open, self.host, self.address, self.fault = self.address, "", "", ""
        self.visitors, self.is_cut_off, self.was_reached, self._is_asked = [], False, False, False
        self._awake.keep(False)
        if was_open:
            self._tell_the_wall()
        self.changed.emit()

    def set_wifi(self, name: str, password: str) -> None:
        if (name, password) != self.wifi:
            self.wifi = name, password
            laptop.remember(_WIFI, self.wifi)
            self._tell_the_wall()
            self.changed.emit()

    def summary(self) -> str:
        """For the status bar."""
        if self.fault:
            return tr("Phones have stopped")
        if self.is_cut_off:
            return tr("Phones: no network")
        count = len(self.visitors)
        return self.host and trn(
            "Open to phones: {n} connected", "Open to phones: {n} connected", count
        )

    def _tell_the_wall(self) -> None:
        is_for_the_hall = self.host != THIS_LAPTOP
        room_of(self._session).director.invite(self.invitation if is_for_the_hall else None)

    def _follow_the_file(self) -> None:
        """Or reports would go on being saved in the file that is left behind."""
        if host := self.host:
            self.close()
            QTimer.singleShot(0, self, lambda: self.open(host))

    def _fail(self, why: str) -> None:
        self.close()
        self.fault = why
        self._session.tell(why, "error")
        self.changed.emit()

    def _hear(self) -> None:
        before = self.visitors, self.is_cut_off, self.address
        try:
            while self._running and self._running[1].poll():
                self._take(*self._running[1].recv())
            if self._running and self.address and not self._is_asked:
                self._running[1].send(self.wifi)
                self._is_asked = True
        except (EOFError, OSError):
            self._fail(tr("The server for phones has ended. No report is lost: open it again."))
        self.is_cut_off = bool(self.address) and not is_ours(self.host)
        if before != (self.visitors, self.is_cut_off, self.address):
            self.changed.emit()

    def _take(self, kind: str, value: Any) -> None:
        if kind == "refused":
            self._fail(value)
        elif kind == "open":
            self.address = value
            if self.host == THIS_LAPTOP or self.old_address == value:
                self.old_address = ""
            self._timer.start(_WHILE_OPEN)
            self._awake.keep(True)
            self._tell_the_wall()
        else:
            self.visitors, self._is_asked = value, False
            self.was_reached |= any(address != self.host for address, *_ in value)
