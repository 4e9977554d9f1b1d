"""The event as the server has it open, with what all its pages share."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, TypeVar, cast

from flask import current_app

from wrcdesk.content.phones import Invitation
from wrcdesk.core.i18n import language, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.hall_clock import HallClock
from wrcdesk.desk.keyring import Keyring
from wrcdesk.games.shared.inbox import Inbox, NotOpen
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room_state import draw_waits, publishing_in
from wrcdesk.web.visitors import Visitors

T = TypeVar("T")


class Hall:
    def __init__(self, desk: Desk, address: str, has_a_clock: bool) -> None:
        self.desk, self.invitation, self._has_a_clock = desk, Invitation(address), has_a_clock
        self.source, self.keyring = desk.format.sheets, Keyring(desk)
        self.clock, self.visitors = HallClock(desk), Visitors()
        self.mark = blake2b(repr(desk.file.memory.identity()).encode(), digest_size=4).hexdigest()
        """Tells this event from others."""
        self._view: PublicView | None = None
        self._made_from: tuple[Any, ...] = (None,)
        self._kept: dict[Hashable, Any] = {}

    def catch_up(self) -> None:
        """A file that cannot be read just now is shown as it last was."""
        with suppress(Refusal):
            self.desk.refresh()
        self.clock.take_in()

    @property
    def view(self) -> PublicView:
        desk, older = self.desk, self._view
        choices = publishing_in(desk.room), self.clock.hall.code, draw_waits(desk.room)
        if older and desk.facts is self._made_from[0] and choices == self._made_from[1:]:
            return older
        view = PublicView(desk.format, desk.facts, *choices)
        if older:
            view.inherit(older)
        self._view, self._made_from, self._kept = view, (desk.facts, *choices), {}
        return view

    def kept(self, key: Hashable, make: Callable[[PublicView], T]) -> T:
        """Made once for each language, until the public view changes."""
        view, own = self.view, (key, language())
        if own not in self._kept:
            self._kept[own] = make(view)
        return cast(T, self._kept[own])

    def begun_rounds(self) -> list[RoundInfo]:
        """Those that lack a result. With no clock to start it, the first of all counts too."""
        rounds = self.desk.format.rounds(self.desk.facts)
        lacking = [info for info in rounds if info.state in ("seated", "begun")]
        first = [] if self._has_a_clock else lacking[:1]
        return [info for info in lacking if info.state == "begun" or info in first]

    @property
    def inbox(self) -> Inbox:
        return Inbox(self.desk.format, self.desk.facts, self.desk.room)

    def doubt_of_order(self, sheet: Any) -> str:
        if not (skipped := self.inbox.skipped(sheet)):
            return ""
        first = self.source.form(self.desk.facts, skipped).title
        return tr("Is this the right sheet? This comes first: {sheet}.", sheet=first)

    def require_begun(self, sheet: Any) -> None:
        if self.source.round_of(sheet) not in (info.code for info in self.begun_rounds()):
            raise NotOpen(tr("This sheet's round has not begun. The desk starts it."))


def the_hall() -> Hall:
    return cast(Hall, current_app.extensions["hall"])
