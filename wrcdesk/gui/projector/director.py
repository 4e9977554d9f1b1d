"""Decides what the wall shows: which scene, which page, and when to turn it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import takewhile
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from wrcdesk.content.wall import Content, Message, Presentation, Reveal
from wrcdesk.core.i18n import in_english, speaking, tr
from wrcdesk.core.settings import event_language, event_name, heading, setting_values
from wrcdesk.games.shared.documents import venue_title
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room import CEREMONY, CLOCK_SCENE, PRIZES, SUSPENSE, TIMETABLE, WELCOME
from wrcdesk.games.shared.room_state import (
    FOLLOW,
    PUBLISHING,
    SHOW,
    Publishing,
    publishing_in,
    show_in,
    with_winners_out,
)
from wrcdesk.gui.projector.painting import measure
from wrcdesk.gui.projector.state import ANNOUNCEMENT, LOGO
from wrcdesk.gui.projector.timekeeper import Timekeeper
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.logo_picker import logo_image
from wrcdesk.wall.deck import Deck, SlideFrame
from wrcdesk.wall.slide import Slide

_SETTLING_MILLISECONDS = 250
"""After a save the desk repaints first, and a burst of saves costs one refresh."""
_SECONDS_A_LOT = 3
_LOGO_PIXELS = 600, 220


class Director(QObject):
    changed = Signal()
    """The slide may be another."""
    refreshed = Signal()
    """So may what the scenes hold."""

    def __init__(self, session: Session, keeper: Timekeeper) -> None:
        super().__init__(session)
        self._session, self._keeper = session, keeper
        self._audience: set[object] = set()
        self._width = 1920
        self._saved: dict[str, Any] = {}
        self._view: PublicView | None = None
        self._contents: dict[str, Content | None] = {}
        self.logo: QImage | None = None
        self.show = show_in(session.desk.room)
        self.scene, self.page = self.show.at
        self.slide = Slide(self._width, ())
        self.page_count = 1
        self._draw: str | None = None
        self._reveals: Sequence[Reveal] | None = None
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
        }

    @property
    def is_following(self) -> bool:
        return FOLLOW in self.show.scenes

    def _chosen(self) -> list[str]:
        """The scenes that take turns now. If none has anything to show, the day is followed."""
        own = [key for key in self.show.scenes if key != FOLLOW]
        needed = self._needed() if self.is_following or not any(map(self.content, own)) else ()
        return list(dict.fromkeys([*needed, *own]))

    def _needed(self) -> Sequence[str]:
        now = self._keeper.moment()._replace(winners_are_out=self.view.winners_are_out)
        return self.view.source.needed(self._session.facts, now)

    @property
    def view(self) -> PublicView:
        if self._view is None:
            desk = self._session.desk
            publishing = publishing_in(desk.room)
            self._view = PublicView(desk.format, desk.facts, publishing, self._keeper.hall.code)
        return self._view

    def content(self, key: str) -> Content | None:
        with self._for_the_room():
            return self._content(key)

    def _for_the_room(self) -> AbstractContextManager[None]:
        return speaking(event_language(self._session.facts))

    def _content(self, key: str) -> Content | None:
        if key == CLOCK_SCENE:
            face = self._keeper.face()
            return Content(face.title, face)
        if key == TIMETABLE:
            agenda = self._keeper.agenda()
            is_kept = self.show.venue in self.view.source.venues(self._session.facts)
            badges = (venue_title(self.show.venue),) if is_kept else ()
            return Content(tr("Timetable"), agenda, badges=badges) if agenda else None
        if key == WELCOME:
            return Content(tr("Welcome"), Message(event_name(self._session.facts)))
        if key == SUSPENSE:
            text = tr("The winners will be announced soon.")
            return Content(tr("Play is over"), Message(text))
        if key == ANNOUNCEMENT:
            text = self.show.announcement
            return Content(tr("Announcement"), Message(text)) if text.strip() else None
        if key not in self._contents:
            scene = next((each for each in self.view.source.scenes if each.key == key), None)
            self._contents[key] = scene and self.view.content(
                scene, self.show.round, self.show.venue
            )
        return self._contents[key]

    @property
    def is_ceremony(self) -> bool:
        return self.scene == CEREMONY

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
        if self.scene == PRIZES and self.page == len(self._deck()) - 1:
            self.show_winners()

    def turn(self) -> None:
        before = self.scene, self.page
        self._move(1)
        if self.is_ceremony and (self.scene, self.page) != before:
            self.change()
        else:
            self._compose()

    def _move(self, pages: int) -> None:
        count = len(self._deck())
        showing = [key for key in self._chosen() if self.content(key)]
        if 0 <= self.page + pages < count:
            self.page += pages
        elif pages > 0 and self._is_at_an_end():
            self.show_only(FOLLOW)
        elif showing and not (self.scene in (CEREMONY, PRIZES) and len(showing) == 1):
            self.scene = showing[(showing.index(self.scene) + pages) % len(showing)]
            self.page = 0
            if pages < 0:
                self.page = len(self._deck()) - 1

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
        self._view, self._contents = None, {}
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
            self._view, self._contents = None, {}
        elif not self._settling.isActive():
            self._settling.start()

    def _room_changed(self) -> None:
        room, before = self._session.desk.room, self._saved
        self._saved = {key: room.get(key) for key in (SHOW, PUBLISHING, LOGO)}
        if self._saved[LOGO] != before.get(LOGO):
            self.logo = _decoded(self._saved[LOGO])
        if self._saved[SHOW] != before.get(SHOW):
            self.show = show_in(room)
        if self._saved != before:
            self.refresh()

    def _deck(self) -> Deck:
        """Of the scene now showing; or, if that has nothing to show, of the first that has."""
        keys = sorted(self._chosen(), key=lambda key: key != self.scene)
        key = next((key for key in keys if self.content(key)), WELCOME)
        if key != self.scene:
            self.scene, self.page = key, 0
            self.turning.stop()
        facts = self._session.facts
        frame = SlideFrame(
            self._width,
            event_name(facts),
            self.logo.width() / self.logo.height() if self.logo else 0,
            self.show.strip and key != CLOCK_SCENE and bool(self._keeper.strip()),
        )
        content = self.content(key)
        assert content, "the welcome always has something to show"
        if key == WELCOME:
            frame = frame._replace(event=setting_values(facts).get("place", ""))
        elif self.is_ceremony:
            # A second draw, such as the groups after a preliminary round, starts with no lot out.
            if self._draw not in (None, draw := in_english(content.subtitle)):
                self.page = 0
            self._draw = draw
        elif isinstance(content.body, Presentation):
            self._follow_prizes(content.body.reveals)
        with self._for_the_room():
            deck = Deck(content._replace(title=heading(facts, content.title)), frame, measure)
        self.page = min(self.page, len(deck) - 1)
        return deck

    def _follow_prizes(self, reveals: Sequence[Reveal]) -> None:
        """After a correction the same page might name another winner, so go back before it."""
        if self._reveals not in (None, reveals):
            same = takewhile(lambda pair: pair[0] == pair[1], zip(self._reveals or (), reveals))
            self.page = min(self.page, len(list(same)))
        self._reveals = reveals

    def _compose(self) -> None:
        if not self._audience:
            self.turning.stop()
            return
        deck = self._deck()
        with self._for_the_room():
            self.slide, self.page_count = deck.slide(self.page, self._keeper.strip()), len(deck)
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
