"""Keeps the round clock: saves it, sounds it, and says what it shows."""

import time
from collections.abc import Callable
from datetime import datetime
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wrcdesk.content.agenda import Agenda
from wrcdesk.content.wall import Face
from wrcdesk.core.clock import LEAST_JUMP, Clock, Sounds, figures
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.core.times import clock_time, short_day
from wrcdesk.core.timetable import Item, Timetable
from wrcdesk.games.shared.handouts import agenda
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.room import Moment, Timing
from wrcdesk.games.shared.room_state import restored, show_in
from wrcdesk.games.shared.timetabling import items_ahead
from wrcdesk.gui.projector import sound, uptime
from wrcdesk.gui.projector.awake import Awake
from wrcdesk.gui.projector.hall import hall_round
from wrcdesk.gui.projector.state import CLOCK, SOUNDS
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import attempt_asking

_TICK_MILLISECONDS = 200
_HALF_A_DAY = 12 * 3600
_CEREMONY_BEGINS_WITHIN = 15 * 60
_LAST_MINUTES = 5 * 60
_GATHERING = 10 * 60
"""Seconds before a start in which players look for their tables, and for nothing else."""


class Timekeeper(QObject):
    ticked = Signal()
    """The face, or a setting of the clock, has changed."""
    started = Signal()
    now: Callable[[], float] = staticmethod(time.time)
    """The time source. It must run on while the laptop sleeps, which a monotonic one may not."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._saved: object = None
        self._clock: Clock | None = None
        self._shown: object = None
        self._booted = uptime.booted()
        self._awake = Awake()
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._timer.start()
        session.room_changed.connect(self.tick)
        self._take_in()

    def close(self) -> None:
        self._timer.stop()
        self._awake.keep(False)

    @property
    def rounds(self) -> dict[str, RoundInfo]:
        return {info.code: info for info in self._session.desk.format.rounds(self._session.facts)}

    @property
    def hall(self) -> RoundInfo:
        return hall_round(self._session.desk, self.now())

    @property
    def clock(self) -> Clock | None:
        """None once its round is played out, or if it was left running half a day ago."""
        clock = self._clock
        info = self.rounds.get(clock.round) if clock else None
        if not clock or not info or info.state == "complete":
            return None
        if (
            clock.length
            and clock.left(self.now()) < 0
            and self.hall.state in ("seated", "unseated")
        ):
            return None
        return clock if clock.left(self.now()) > -_HALF_A_DAY else None

    def timing(self, code: str) -> Timing:
        return self._session.desk.format.room.timing(self._session.facts, code)

    @property
    def sounds(self) -> Sounds:
        saved = self._session.desk.room.get(SOUNDS)
        return restored(Sounds, saved) if saved else self.timing(next(iter(self.rounds))).sounds

    def next_to_start(self) -> RoundInfo | None:
        return self.hall if self.hall.state in ("seated", "begun") else None

    def moment(self) -> Moment:
        hall, clock, now = self.hall, self.clock, self.now()
        item = self.next_to_move()
        due = item.start if item and item.slot and item.slot.round == hall.code else None
        moment = Moment(hall, starts_soon=bool(due and 0 < self._stamp(due) - now < _GATHERING))
        game = self._session.desk.format.room.game_due(self._session.facts, hall.code)
        if not clock or clock.round != hall.code or (clock.length and clock.game < game):
            return moment
        is_over = clock.length and clock.left(now) <= 0
        return moment._replace(clock="over" if is_over else "running", has_a_limit=clock.length > 0)

    def start(
        self, code: str, minutes: int | None = None, then: Callable[[], object] = lambda: None
    ) -> None:
        """The one way to start a round. If that is refused, so is the clock."""

        def started() -> None:
            self._set_going(code, minutes)
            self.started.emit()
            then()

        attempt_asking(self._session, self._session.desk.format.start_round(code), started)

    def _set_going(self, code: str, minutes: int | None) -> None:
        timing = self.timing(code)
        length = timing.minutes if minutes is None or timing.unlimited else minutes
        game = self._session.desk.format.room.game_due(self._session.facts, code)
        if self._clock and self._clock.round == code and self._clock.game >= game:
            # Started afresh, it goes on to the next although sheets of this one are still out.
            game += 1
        self._set(Clock(code, 60 * length, self.now(), game=game))
        if self.sounds.at_start:
            self._sound("start")

    def why_not_toggle(self) -> str:
        if clock := self.clock:
            return tr("This round has no time limit.") if self.timing(clock.round).unlimited else ""
        return "" if self.next_to_start() else tr("No round is seated and waiting to be played.")

    def toggle(self) -> None:
        if why_not := self.why_not_toggle():
            self._session.tell(why_not, "warning")
        elif clock := self.clock:
            self._set(clock.paused(self.now()) if clock.is_running else clock.resumed(self.now()))
        elif info := self.next_to_start():
            self.start(info.code)

    def stop(self) -> None:
        self._set(None)

    def adjust(self, seconds: int) -> None:
        if clock := self.clock:
            self._set(clock.adjusted(seconds, self.now()))

    def give_extra(self, table: str, minutes: int) -> None:
        if (clock := self.clock) and clock.length:
            self._set(clock.with_extra(table, 60 * minutes))

    def tick(self) -> None:
        self._take_in()
        self._follow_the_systems_time()
        clock = self.clock
        if clock and (due := clock.due(self.sounds, self.now())):
            # The sound first: a drive may be slow to take the save.
            self._sound("end" if 0 in due else "warning")
            self._set(clock._replace(sounded=clock.sounded + due))
            return
        self._awake.keep(self._timer.isActive() and bool(clock and clock.is_running))
        # The minute, since the timetable on the wall marks what is under way.
        saved, minute = self._session.desk.room.get(SOUNDS), self.now() // 60
        shown = self.face(), clock, self.next_to_start(), saved, minute
        if shown != self._shown:
            self._shown = shown
            self.ticked.emit()

    def _take_in(self) -> None:
        if (saved := self._session.desk.room.get(CLOCK)) != self._saved:
            self._saved, self._clock = saved, restored(Clock, saved) if saved else None

    def _follow_the_systems_time(self) -> None:
        old, self._booted = self._booted, uptime.booted()
        if self._clock and abs(self._booted - old) >= LEAST_JUMP:
            self._set(self._clock.rebased(old, self._booted))

    def _set(self, clock: Clock | None) -> None:
        clock = clock and clock._replace(booted=self._booted)
        # Kept here as well, so that a full disk neither stops the clock nor repeats a sound.
        self._clock = clock
        self._session.set_room(CLOCK, clock._asdict() if clock else None)
        self.tick()

    def _sound(self, name: sound.Name) -> None:
        if why_not := sound.play(name):
            self._session.tell(f"{why_not} {tr('Give the signal yourself.')}", "warning")

    def summary(self) -> str:
        """For the status bar: nothing while no clock is set."""
        if not (clock := self.clock):
            return ""
        face = self.face()
        is_plain = clock.is_running and clock.left(self.now()) > 0
        return "  ".join([face.title, face.time, "" if is_plain else face.caption]).strip()

    def strip(self) -> Face | None:
        """The face, if it is worth a strip on another scene."""
        coming = self._coming()
        is_soon = coming and coming[1] - self.now() < _HALF_A_DAY
        return self.face() if self.clock or is_soon else None

    def face(self) -> Face:
        now, coming = self.now(), self._coming()
        if clock := self.clock:
            face = self._running_face(clock, now)
            if coming and coming[1] - now < _HALF_A_DAY:
                later = tr("{round} at {time}", round=coming[0], time=self._when(coming[1], now))
                face = face._replace(later=later)
            return face
        if coming and self._is_before_its_turn():
            later = tr("{round} at {time}", round=coming[0], time=self._when(coming[1], now))
            time_of_day = self._when(now, now)
            return Face(self.hall.title, time_of_day, tr("Time of day"), later=later)
        if coming:
            title, start = coming
            wait = ceil(start - now)
            if wait >= _HALF_A_DAY:
                return Face(title, self._when(start, now), tr("Planned start"))
            later = tr("On the timetable at {time}", time=self._when(start, now))
            caption = tr("Starts in") if wait > 0 else tr("About to start")
            return Face(title, figures(max(wait, 0), hours=True), caption, later=later)
        if (info := self.next_to_start()) and info.state == "seated":
            timing = self.timing(info.code)
            reading = tr("No time limit") if timing.unlimited else figures(60 * timing.minutes)
            return Face(info.title, reading, tr("Not started yet"))
        time_of_day = self._when(now, now)
        return Face(tr("Time of day"), time_of_day, tr("No clock is running"))

    def _running_face(self, clock: Clock, now: float) -> Face:
        title, left = self.rounds[clock.round].title, clock.left(now)
        if self.timing(clock.round).unlimited:
            return Face(title, tr("No time limit"))
        if not clock.length:
            caption = tr("Time played") if clock.is_running else tr("Paused")
            return Face(title, clock.reading(now), caption)
        caption = (
            tr("Time left") if left > 0 else tr("Time is up") if left > -60 else tr("Overtime")
        )
        extras = tuple(
            f"{table}: {figures(ceil(left + more)) if left + more > 0 else tr('time is up')}"
            for table, more in clock.extra
        )
        return Face(
            title,
            clock.reading(now),
            caption if clock.is_running else tr("Paused"),
            urgent=left <= _LAST_MINUTES,
            spent=min(max(1 - ceil(left) / clock.length, 0), 1),
            extras=extras,
        )

    @property
    def _timetable(self) -> Timetable:
        return self._session.desk.format.timetable(self._session.facts)

    def _stamp(self, moment: datetime) -> float:
        return self._timetable.timestamp(moment)

    @property
    def _on_the_wall(self) -> Timetable:
        """By the clocks of the venue that the wall keeps to."""
        desk = self._session.desk
        venue = show_in(desk.room).venue
        return self._timetable.seen_from(
            desk.format.room.venues(desk.facts).get(venue) if venue else None
        )

    def _when(self, start: float, now: float) -> str:
        then, today = map(self._on_the_wall.on_the_clocks, (start, now))
        at = clock_time(then)
        return (
            at if then.date() == today.date() else tr("{day}, {time}", day=short_day(then), time=at)
        )

    def agenda(self) -> Agenda | None:
        timetable = self._on_the_wall
        return agenda(timetable, timetable.on_the_clocks(self.now())) if timetable.days else None

    def next_to_move(self) -> Item | None:
        """The next hanchan or game, or the ceremony, that has not begun."""
        now = self._timetable.on_the_clocks(self.now())
        for item in items_ahead(self._timetable, list(self.rounds.values()), now):
            if item.kind in ("play", "ceremony") and not self._has_begun(item):
                if item.start:
                    return item
                if (slot := item.slot) and slot.number == 1 and self._is_seated(slot.round):
                    break
        return None

    def _is_before_its_turn(self) -> bool:
        """The next on the timetable is of a later round than the one that is being played."""
        item, hall, codes = self.next_to_move(), self.hall, list(self.rounds)
        later = codes[codes.index(hall.code) + 1 :]
        return hall.state == "begun" and bool(item and item.slot and item.slot.round in later)

    def _is_seated(self, code: str) -> bool:
        return self.rounds[code].state == "seated"

    def _has_begun(self, item: Item) -> bool:
        """The facts tell that only of a round. Within one, the clock and the time of day do."""
        slot, clock, now = item.slot, self.clock, self.now()
        if not (slot and slot.number > 1 and item.start):
            return False
        due, half = self._stamp(item.start), 30 * slot.minutes
        is_timed = clock and clock.round == slot.round and now - clock.passed(now) > due - half
        return bool(is_timed) or now > due + half

    def _coming(self) -> tuple[str, float] | None:
        """The next on the timetable, unless its time is long past."""
        item = self.next_to_move()
        if not (item and item.start):
            return None
        patience = _HALF_A_DAY if item.slot else _CEREMONY_BEGINS_WITHIN
        title = dotted(item.title, item.slot and item.slot.if_needed and tr("if needed"))
        start = self._stamp(item.start)
        return (title, start) if start > self.now() - patience else None
