"""Open, preview, apply, undo and redo."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Change, Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import lot_faults
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.protocol import Format
from wrcdesk.formats.registry import format_named
from wrcdesk.store.event_file import EventFile
from wrcdesk.store.journal import Entry


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Desk:
    facts: Facts
    latest: Entry
    """The newest entry of the history. Its id is the event's revision."""
    room: Mapping[str, Any]
    """The state of the room (clock, scenes, what was printed): saved, but never undone."""

    def __init__(self, file: EventFile, event_format: Format) -> None:
        self.file = file
        self.format = event_format
        self.listeners: list[Callable[[], None]] = []
        """Called after the facts have changed."""
        self.room_listeners: list[Callable[[], None]] = []
        self._load()

    @classmethod
    def create(
        cls, path: Path, format_key: str, settings: Mapping[str, str], play: Iterable[Action] = ()
    ) -> Self:
        """A new event. `play` is applied in the same transaction, which suits a sample."""
        event_format = format_named(format_key)
        facts = event_format.change_settings(settings).run(Facts()).facts
        file = EventFile.create(path, format_key, event_format.tables)
        with file.writing():
            file.record("start", _now(), tr("Created the event"), "", [*Facts().changes_to(facts)])
            for action in play:
                outcome = action.run(facts)
                changes = list(facts.changes_to(outcome.facts))
                file.record("do", _now(), outcome.sentence, outcome.reason, changes)
                facts = outcome.facts
            return cls(file, event_format)

    @classmethod
    def open(cls, path: Path) -> Self:
        file = EventFile.open(path)
        try:
            with file.reading():
                return cls(file, format_named(file.format_key()))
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

    def preview(self, action: Action) -> Outcome:
        """What `apply` would do, with nothing written."""
        return action.run(self.facts)

    def apply(self, action: Action) -> Outcome:
        """Run the action and save it, whole or not at all. No change adds no entry."""
        self.refresh()
        with self.file.writing():
            self._catch_up()
            outcome = action.run(self.facts)
            changes = list(self.facts.changes_to(outcome.facts))
            if not changes:
                return outcome
            entry = self.file.record("do", _now(), outcome.sentence, outcome.reason, changes)
        self._saved(outcome.facts, entry)
        return outcome

    def undo(self) -> Entry:
        return self._invert("undo")

    def redo(self) -> Entry:
        return self._invert("redo")

    def pending(self, kind: Literal["undo", "redo"]) -> Entry | None:
        """The entry that undo or redo would invert."""
        number = self.latest.next_undo if kind == "undo" else self.latest.next_redo
        return self.file.journal.entry(number) if number else None

    def _invert(self, kind: Literal["undo", "redo"]) -> Entry:
        self.refresh()
        with self.file.writing():
            self._catch_up()
            target = self.pending(kind)
            if target is None:
                raise Refusal(tr("Nothing to undo.") if kind == "undo" else tr("Nothing to redo."))
            done = self.file.journal.changes(target.id, self.format.tables)
            inverse = [Change(table, after, before) for table, before, after in reversed(done)]
            entry = self.file.record(kind, _now(), target.sentence, target.reason, inverse)
        self._saved(self.facts.changed(inverse), entry)
        return entry

    def set_room(self, key: str, value: Any) -> None:
        """Save one JSON value of the room's state."""
        with self.file.writing():
            self.file.set_room(key, value)
        self.room = {**self.room, key: value}
        _tell(self.room_listeners)

    def refresh(self) -> None:
        """Take in what another window or the command line has written."""
        with self.file.reading():
            changed = self._catch_up()
        if changed:
            _tell(self.listeners + self.room_listeners)

    def check(self) -> list[str]:
        """Faults of the file, of its lots and against the rules; none if all is well."""
        with self.file.reading():
            faults = self.file.integrity_faults()
        return faults or [*lot_faults(self.facts), *self.format.faults(self.facts)]

    def _catch_up(self) -> bool:
        stale = self.file.data_version() != self._data_version
        if stale:
            self._load()
        return stale

    def _load(self) -> None:
        self.facts = self.file.facts(self.format.tables)
        self.latest = self.file.journal.latest()
        self.room = self.file.room()
        self._data_version = self.file.data_version()

    def _saved(self, facts: Facts, entry: Entry) -> None:
        self.facts, self.latest = facts, entry
        _tell(self.listeners)


def _tell(listeners: Iterable[Callable[[], None]]) -> None:
    for listener in list(listeners):
        listener()
