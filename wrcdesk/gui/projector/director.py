"""Runs the wall's programme: takes the organizer's choices, and turns the pages."""

from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from wrcdesk.content.phones import Invitation
from wrcdesk.core.i18n import tr
from wrcdesk.desk.programme import Programme
from wrcdesk.games.shared.room import (
    ANNOUNCEMENT,
    CLOCK_SCENE,
    PHONES,
    PRIZES,
    TIMETABLE,
)
from wrcdesk.games.shared.room_state import (
    CEREMONY,
    FOLLOW,
    LOGO,
    PUBLISHING,
    SHOW,
    Publishing,
    show_in,
    with_winners_out,
)
from wrcdesk.gui.projector.painting import measure
from wrcdesk.gui.projector.timekeeper import Timekeeper
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.logo_picker import logo_image
from wrcdesk.wall.deck import Deck
from wrcdesk.wall.slide import Slide

_SETTLING_MILLISECONDS = 250
"""After a save the desk repaints first, and a burst of saves costs one refresh."""
_SECONDS_A_LOT = 3
_LOGO_PIXELS = 600, 220


class Director(Programme, QObject):
    changed = Signal()
    """The slide may be another."""
    refreshed = Signal()
    """So may what the scenes hold."""

    def __init__(self, session: Session, keeper: Timekeeper) -> None:
        QObject.__init__(self, session)
        Programme.__init__(self, session.desk, keeper, measure)
        self._session = session
        self._audience: set[object] = set()
        self._saved: dict[str, Any] = {}
        self.logo: QImage | None = None
        self.slide = Slide(self._width, ())
        self.page_count = 1
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self.refresh)
        self.turning = QTimer(self)
        self.turning.timeout.connect(self.turn)
        session.changed.connect(self._facts_changed)
        session.room_changed.connect(self._room_changed)
        keeper.ticked.connect(self._ticked)
        keeper.started.connect(self._end_the_draw)
        self._room_changed()

    def close(self) -> None:
        self._audience.clear()
        self._settling.stop()
        self.turning.stop()

    def watched(self, viewer: object, watching: bool) -> None:
        """With nobody watching, nothing is computed and no page turns."""
        (self._audience.add if watching else self._audience.discard)(viewer)
        self.refresh()

    def invite(self, invitation: Invitation | None) -> None:
        self.invitation = invitation
        self.refresh()

    def set_width(self, width: int) -> None:
        if width != self._width:
            self._width = width
            self._compose()

    @property
    def titles(self) -> dict[str, str]:
        own = {scene.key: str(scene.title) for scene in self._session.desk.format.room.scenes}
        return {
            FOLLOW: tr("Follow the day"),
            **own,
            TIMETABLE: tr("Timetable"),
            CLOCK_SCENE: tr("Clock"),
            ANNOUNCEMENT: tr("Announcement"),
            PHONES: tr("QR codes for phones"),
        }

    def change(self, **values: Any) -> None:
        # Kept here as well, so that the wall still obeys when the disk is full.
        self.show = self.show._replace(**values, at=(self.scene, self.page))
        self._session.set_room(SHOW, self.show._asdict())
        self.refresh()

    def publish(self, publishing: Publishing) -> None:
        self._session.set_room(PUBLISHING, publishing._asdict())

    def show_only(self, key: str) -> None:
        """A ceremony waits for the first step."""
        self.scene, self.page = key, 0
        self.turning.stop()
        chosen_round = "" if key == FOLLOW else self.show.round
        self.change(scenes=(key,), round=chosen_round, blank=False, paused=self.is_ceremony)

    def look_back(self, code: str) -> None:
        """At a round of the organizer's choice, which takes the wall over."""
        if code and self.is_following:
            self.change(scenes=(self.scene,), round=code)
        else:
            self.change(round=code)

    def reveal_the_draw(self) -> None:
        """Lot by lot, and by itself."""
        if self.show.scenes != (CEREMONY,):
            self.show_only(CEREMONY)
            self.change(paused=False)

    def show_winners(self) -> None:
        desk = self._session.desk
        shown = with_winners_out(desk.room, desk.format.rounds(desk.facts))
        self._session.set_room(PUBLISHING, shown)

    def include(self, key: str, included: bool) -> None:
        chosen = {*self.show.scenes, key} - ({PRIZES} if included else {PRIZES, key})
        if chosen:
            self.change(scenes=tuple(each for each in self.titles if each in chosen))
        else:
            self.show_only(FOLLOW)

    def toggle_pause(self) -> None:
        self.change(paused=not self.show.paused)

    def toggle_blank(self) -> None:
        self.change(blank=not self.show.blank)

    def step(self, pages: int) -> None:
        """By hand: the new page gets its full time. No winner is named out of a blank screen."""
        if not (self.scene == PRIZES and self.show.blank):
            self._move(pages)
        self.turning.stop()
        self.change(blank=False)
        if self.scene == PRIZES and self.page == len(self.deck()) - 1:
            self.show_winners()

    def turn(self) -> None:
        before = self.scene, self.page
        self._move(1)
        if self.is_ceremony and (self.scene, self.page) != before:
            self.change()
        else:
            self._compose()

    def _move(self, pages: int) -> None:
        if pages > 0 and self.page + pages >= len(self.deck()) and self._is_at_an_end():
            self.show_only(FOLLOW)
        else:
            self.move(pages)

    def _end_the_draw(self) -> None:
        if self.show.scenes == (CEREMONY,):
            self.show_only(FOLLOW)

    def _is_at_an_end(self) -> bool:
        """Whether a ceremony's last page is its end: that of a draw only if no lot is to come."""
        if self.show.scenes != (self.scene,):
            return False
        if self.is_ceremony:
            return self._keeper.hall.state == "seated" and "find" in self._needed()
        return self.scene == PRIZES

    def refresh(self) -> None:
        self._settling.stop()
        self.forget()
        self._compose()
        if self._audience:
            self.refreshed.emit()

    def _ticked(self) -> None:
        """The strip and the tables above it go on to the next round at the same moment."""
        if self._view and self._view.hall != self._keeper.hall.code:
            self.refresh()
        else:
            self._compose()

    def _facts_changed(self) -> None:
        if not self._audience:
            self.forget()
        elif not self._settling.isActive():
            self._settling.start()

    def _room_changed(self) -> None:
        room, before = self._session.desk.room, self._saved
        self._saved = {key: room.get(key) for key in (SHOW, PUBLISHING, LOGO)}
        if self._saved[LOGO] != before.get(LOGO):
            self.logo = _decoded(self._saved[LOGO])
            self._logo_shape = self.logo.width() / self.logo.height() if self.logo else 0
        if self._saved[SHOW] != before.get(SHOW):
            self.show = show_in(room)
        if self._saved != before:
            self.refresh()

    def deck(self) -> Deck:
        """A scene that has just come on gets its full time."""
        before, deck = self.scene, super().deck()
        if self.scene != before:
            self.turning.stop()
        return deck

    def _compose(self) -> None:
        if not self._audience:
            self.turning.stop()
            return
        deck = self.deck()
        self.slide, self.page_count = self.slide_of(deck), len(deck)
        interval = 1000 * (_SECONDS_A_LOT if self.is_ceremony else self.show.seconds)
        if self.show.paused or self.show.blank or self.scene == PRIZES:
            self.turning.stop()
        elif not self.turning.isActive() or self.turning.interval() != interval:
            self.turning.start(interval)
        self.changed.emit()


def _decoded(logo: str | None) -> QImage | None:
    image = logo_image(logo)
    if image.isNull():
        return None
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(*_LOGO_PIXELS, Qt.AspectRatioMode.KeepAspectRatio, smooth)
