"""An open event as the pages see it: the Desk, and the requests that pages make of each other."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import told
from wrcdesk.store.event_file import StorageError

T = TypeVar("T")
Tone = Literal["info", "good", "warning", "error"]


TIMETABLE = "timetable"


class RoomStep(NamedTuple):
    """What the organizer has done that is not in the history, but can be taken back."""

    words: str
    back: Callable[[], object]


class Session(QObject):
    changed = Signal()
    room_changed = Signal()
    applied = Signal(object)
    """The Outcome of an action made in this window, after the pages have refreshed."""
    storage_failed = Signal(object)
    """The StorageError. The action was not saved."""
    damage_found = Signal(object)
    """The AlteredFile. The event must not be worked in any longer."""
    notice = Signal(str, str)
    page_requested = Signal(str, object)
    player_requested = Signal(int)
    settings_requested = Signal(str)
    """The key of the setting to open them at, TIMETABLE, or nothing."""
    open_requested = Signal(object)
    """The Path of an event to open in place of this one."""
    import_requested = Signal(str)
    """A key of `Format.imports`."""
    export_requested = Signal(object)
    """A sheets Table to save as a file."""
    report_requested = Signal(str)
    """A key of `Format.reports`, or `site`."""
    print_requested = Signal(str, str)
    """A key of `Format.documents`, and a round's code or nothing."""
    follow_up_requested = Signal(object, object)
    """The Facts before an incident, and its Outcome: settle what it has put in question."""
    reprint_requested = Signal(object)
    """The Facts before a change: offer to print exactly the sheets that it altered."""

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.desk = desk
        self.window = window
        """The parent for dialogs. It lives as long as the event is open."""
        self._steps: list[tuple[object, RoomStep]] = []
        """Each with the entry that was to be undone next."""
        desk.listeners.append(self.changed.emit)
        desk.room_listeners.append(self.room_changed.emit)

    @property
    def facts(self) -> Facts:
        return self.desk.facts

    def apply(self, action: Action) -> Outcome:
        """Raises a Refusal, for a caller that shows it beside its own field."""
        outcome = self._writing(lambda: self.desk.apply(action))
        self.applied.emit(outcome)
        return outcome

    def attempt(self, action: Action) -> bool:
        """Apply, and tell the organizer of a refusal or of any notes."""
        try:
            outcome = self.apply(action)
        except Refusal as refusal:
            self.tell(str(refusal), "error")
            return False
        if notes := [*outcome.notes, *(query.text for query in outcome.queries)]:
            self.tell("\n".join(notes), "warning")
        return True

    def set_room(self, key: str, value: object) -> None:
        self.write(lambda: self.desk.set_room(key, value))

    def write(self, change: Callable[[], object]) -> bool:
        """To the state of the room. The organizer is told of a refusal."""
        try:
            self._writing(change)
        except Refusal as refusal:
            self.tell(str(refusal), "error")
            return False
        return True

    def take_step(self, step: RoomStep, change: Callable[[], object]) -> bool:
        """Or Ctrl+Z, meant for this, would undo something older."""
        self._steps.append((self.desk.pending("undo"), step))
        if not (is_saved := self.write(change)):
            self._steps.pop()
        return is_saved

    @property
    def last_step(self) -> RoomStep | None:
        """If the history has nothing later to undo."""
        after, step = self._steps[-1] if self._steps else (None, None)
        return step if after == self.desk.pending("undo") else None

    def invert(self, kind: Literal["undo", "redo"]) -> None:
        if kind == "undo" and (step := self.last_step):
            self._steps.pop()
            if self.write(step.back):
                self.tell(tr("Undone: {what}", what=step.words))
            return
        try:
            self.tell(told(self._writing(self.desk.undo if kind == "undo" else self.desk.redo)))
        except Refusal as refusal:
            self.tell(str(refusal), "error")

    def _writing(self, write: Callable[[], T]) -> T:
        try:
            return write()
        except StorageError as error:
            self.storage_failed.emit(error)
            raise

    def tell(self, text: str, tone: Tone = "info") -> None:
        self.notice.emit(text, tone)

    def open_settings(self, key: str = "") -> None:
        self.settings_requested.emit(key)

    def go_to(self, page: str, target: object = None) -> None:
        """Show a page of the rail. `target` goes to its `reveal`."""
        self.page_requested.emit(page, target)
