"""Open, preview, apply, undo and redo."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.errands import Meanwhile
from wrcdesk.core.facts import Change, Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import lot_faults
from wrcdesk.core.problems import Refusal
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.protocol import Format
from wrcdesk.store.agreement import strays
from wrcdesk.store.contents import Contents, faults_as_damage
from wrcdesk.store.errors import DriveHangs, FileBusy, StorageError, busy, require_recent_sqlite
from wrcdesk.store.event_file import PATIENCE, SLOW_DRIVE, EventFile
from wrcdesk.store.journal import Journal, JournalEntry, Kind
from wrcdesk.store.migrations import format_version
from wrcdesk.store.new_files import write_new

_MOST_ATTEMPTS = 100
_GLANCE, _GLANCE_AT_THE_DRIVE = 0.02, 1.0
"""Seconds that a mere look for outside changes waits for a locked file, and for its drive."""


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Desk:
    facts: Facts
    latest: JournalEntry
    """The newest entry of the history. Its id is the event's revision."""
    room: Mapping[str, Any]
    """The state of the room (clock, scenes, what was printed): saved, but never undone."""

    def __init__(self, file: EventFile, event_format: Format) -> None:
        self.file = file
        self.format = event_format
        self.listeners: list[Callable[[], None]] = []
        """Called after the facts have changed."""
        self.room_listeners: list[Callable[[], None]] = []
        self.before_drastic: list[Callable[[], None]] = []
        """Called just before a drastic action is saved."""
        self.saved_late: list[Callable[[], None]] = []
        """Called when a change that was given up on turns out to be in the file."""
        self.before_moving: list[Callable[[], None]] = []
        """Called just before the event carries on in another file."""
        self._in_doubt: set[tuple[int, str]] = set()
        """The revision and time that such a change would have."""
        self.patience = PATIENCE
        """Seconds that a save waits for another program to let go of the file."""
        self.trouble: StorageError | None = None
        """What was wrong with the file when it was last looked at."""
        with faults_as_damage(file.path):
            self.facts = file.memory.facts(event_format.tables)
        self.latest, self.room = self.journal.latest(), file.memory.room()

    @classmethod
    def create(
        cls,
        path: Path,
        format_key: str,
        settings: Mapping[str, str],
        play: Iterable[Action] = (),
        reason: str = "",
    ) -> Self:
        """A new event, with `play` already applied. The file appears whole or not at all."""
        from wrcdesk.core.keys import KEY_SECRET, new_secret

        require_recent_sqlite()
        event_format = format_named(format_key)
        facts = event_format.change_settings(settings).run(Facts()).facts
        with closing(Contents.blank(format_key, event_format.tables)) as new:
            with new.db.atomic():
                new.set_room(KEY_SECRET, new_secret())
                rows = list(Facts().changes_to(facts))
                new.record("start", _now(), tr("Created the event"), reason, rows)
                for action in play:
                    outcome = action.run(facts)
                    if changes := list(facts.changes_to(outcome.facts)):
                        new.record("do", _now(), outcome.sentence, outcome.reason, changes)
                    facts = outcome.facts
            write_new(path, new.image())
        return cls.open(path)

    @classmethod
    def open(
        cls, path: Path, patience: float = PATIENCE, meanwhile: Meanwhile | None = None
    ) -> Self:
        """With `meanwhile`, that is called while the drive is slow, and a hang is given up on."""
        file = EventFile.open(path, patience, meanwhile)
        try:
            event_format = format_named(file.memory.identity()[0])
            if file.memory.version() < format_version():
                from wrcdesk.desk.upgrade import upgraded

                file = upgraded(file, event_format)
            return cls(file, event_format)
        except BaseException:
            file.close()
            raise

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def journal(self) -> Journal:
        """Read from memory: it never waits for the drive."""
        return self.file.memory.journal

    def preview(self, action: Action) -> Outcome:
        """What `apply` would do, with nothing written."""
        return action.run(self.facts)

    def apply(self, action: Action) -> Outcome:
        """Run the action and save it, whole or not at all. No change adds no entry."""
        # The rule runs outside the lock, and again if another writer came first.
        for _ in self._attempts():
            outcome = action.run(self.facts)
            changes = list(self.facts.changes_to(outcome.facts))
            if not changes:
                return outcome
            if outcome.drastic:
                _tell(self.before_drastic)
            if self._record("do", outcome.sentence, outcome.reason, changes, outcome.facts):
                return outcome
        raise busy(self.path)

    def undo(self) -> JournalEntry:
        return self._invert("undo")

    def redo(self) -> JournalEntry:
        return self._invert("redo")

    def pending(self, kind: Literal["undo", "redo"]) -> JournalEntry | None:
        """The entry that undo or redo would invert."""
        number = self.latest.next_undo if kind == "undo" else self.latest.next_redo
        with faults_as_damage(self.path):
            return self.journal.entry(number) if number else None

    def _invert(self, kind: Literal["undo", "redo"]) -> JournalEntry:
        seen = self.latest
        for _ in self._attempts():
            if self.latest != seen:
                # Or Ctrl+Z would take back somebody else's work, unseen.
                text = tr("The event has just been changed from elsewhere. Look, then try again.")
                raise Refusal(text)
            target = self.pending(kind)
            if target is None:
                raise Refusal(tr("Nothing to undo.") if kind == "undo" else tr("Nothing to redo."))
            with faults_as_damage(self.path):
                done = self.journal.changes(target.id, target.id, self.format.tables)
            inverse = [Change(table, after, before) for table, before, after in reversed(done)]
            facts = self.facts.changed(inverse)
            if entry := self._record(kind, target.words, target.reason, inverse, facts):
                return entry
        raise busy(self.path)

    def _attempts(self) -> Iterator[None]:
        """Each begins with the newest facts."""
        for _ in range(_MOST_ATTEMPTS):
            if self._take_in(self.patience):
                # Or a penalty that is confirmed once more would count twice.
                raise Refusal(tr("The last change was saved after all. Look, then go on."))
            yield

    def _record(
        self, kind: Kind, sentence: str, reason: str, changes: Sequence[Change], facts: Facts
    ) -> JournalEntry | None:
        time = _now()
        try:
            if not self._write(lambda into: into.record(kind, time, sentence, reason, changes)):
                return None
        except DriveHangs:
            self._in_doubt.add((self.latest.id + 1, time))
            raise
        entry = self.journal.latest()
        self.facts, self.latest = facts, entry
        _tell(self.listeners)
        return entry

    def set_room(self, key: str, value: Any) -> None:
        """Save one JSON value of the room's state."""
        self.change_room(key, lambda: value)

    def change_room(self, key: str, make: Callable[[], Any]) -> None:
        """For a value that another program changes too: it is made anew if that came first."""
        for _ in self._attempts():
            value = make()
            if self._write(partial(Contents.set_room, key=key, value=value)):
                self.room = {**self.room, key: value}
                _tell(self.room_listeners)
                return
        raise busy(self.path)

    def _write(self, change: Callable[[Contents], object]) -> bool:
        from wrcdesk.store.backups import as_backup

        if as_backup(self.path):
            text = tr("{path} is a backup, which is never changed. Work in a copy of it.")
            raise StorageError(text.format(path=self.path))
        return self.file.write(change, self.patience)

    def refresh(self) -> None:
        """Take in what another window or the command line has written. It hardly waits."""
        self._take_in(_GLANCE, _GLANCE_AT_THE_DRIVE)

    def _take_in(self, patience: float, slow: float = SLOW_DRIVE) -> bool:
        """Whether a change that was given up on has turned out to be saved."""
        try:
            facts = self.file.take_in(self.format, self.facts, patience, slow)
        except StorageError as error:
            self.trouble = None if isinstance(error, FileBusy) else error
            raise
        self.trouble = None
        if facts is None:
            return False
        latest, room, listeners = self.journal.latest(), self.file.memory.room(), []
        if latest != self.latest or facts != self.facts:
            self.facts, self.latest = facts, latest
            listeners += self.listeners
        if room != self.room:
            self.room = room
            listeners += self.room_listeners
        doubts, self._in_doubt = self._in_doubt, set()
        late = any(n <= latest.id and self.journal.entry(n).time == time for n, time in doubts)
        if late:
            listeners += self.saved_late
        _tell(listeners)
        return late

    def save_copy(self, path: Path) -> None:
        """The whole event with its history, from memory, as a new file."""
        write_new(path, self.file.memory.image())

    def move_to(self, path: Path) -> None:
        """Carry on in a new copy. The old file is not touched, and need not be there."""
        _tell(self.before_moving)
        with suppress(StorageError):
            self.refresh()
        self.save_copy(path)
        old, self.file = self.file, EventFile.open(path, meanwhile=self.file.probe.meanwhile)
        old.close()
        self.trouble, self._in_doubt = None, set()

    def check(self) -> list[str]:
        """Faults of the file, of its lots and against the rules; none if all is well."""
        self._take_in(self.patience)
        with faults_as_damage(self.path):
            if faults := self.file.memory.broken_references():
                return faults
            altered = sorted({stray.table for stray in strays(self.file.memory.db)})
        text = tr("The table {name} does not follow from the history: it was changed outside.")
        faults = [text.format(name=name) for name in altered]
        try:
            return [*lot_faults(self.facts), *self.format.faults(self.facts), *faults]
        except Exception:
            # The rules may rely on what only they have written.
            if not faults:
                raise
            return faults


def _tell(listeners: Iterable[Callable[[], None]]) -> None:
    for listener in list(listeners):
        listener()
