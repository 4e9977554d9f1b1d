"""What a format, or a feature shared by the formats, adds to the window."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Literal, NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.settings import Option
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.page import Page


class RailItem(NamedTuple):
    key: str
    title: str
    icon: str
    page: str
    """“module:Class” of a Page under wrcdesk.gui. It is imported when first shown."""
    progress: Callable[[Facts], str] = lambda _: ""

    def make(self, session: Session) -> Page:
        module, name = self.page.split(":")
        page: Page = getattr(import_module(f"wrcdesk.gui.{module}"), name)(session)
        return page


class Command(NamedTuple):
    """A menu entry, which Ctrl+K finds too."""

    menu: Literal["file", "edit", "event", "view", "help"]
    title: str
    run: Callable[[], object]
    shortcut: str = ""


class Feature(NamedTuple):
    rail: Sequence[RailItem] = ()
    commands: Sequence[Command] = ()
    status: Sequence[QWidget] = ()
    """For the right of the status bar."""
    close: Callable[[], object] = lambda: None
    """Called just before the event is closed."""


class NextStep(NamedTuple):
    text: str
    button: str
    page: str
    """Where the step is done, and where an event opens."""
    run: Callable[[], object] | None = None
    """By default the button goes to the page."""


class Found(NamedTuple):
    """Something that Ctrl+K can find."""

    title: str
    detail: str
    run: Callable[[], object]


class Template(NamedTuple):
    title: str
    description: str
    settings: Mapping[str, str]


class Section(NamedTuple):
    """A step of the new event wizard, and a tab of the settings."""

    title: str
    options: Sequence[Option]
    follows: Callable[[Mapping[str, str], Mapping[str, str]], Mapping[str, str]] = lambda *_: {}
    """From the old values and those just changed: the other values that follow."""


class FormatPages(Protocol):
    templates: Sequence[Template]
    sections: Sequence[Section]
    imports: Mapping[str, str]
    """Menu titles by kind, so that building the menu loads no importer. Likewise `reports`."""
    reports: Mapping[str, str]
    rounds_a_day: int
    """What the timetable offers to fill in."""
    timetable_note: str

    def feature(self, session: Session) -> Feature: ...

    def next_step(self, session: Session) -> NextStep: ...

    def places(self, session: Session) -> Iterable[Found]:
        """Tables, boards or groups."""

    def show_player(self, session: Session, number: int) -> None: ...


def pages_of(format_key: str) -> FormatPages:
    """The counterpart of formats.registry, for the same closed list of keys."""
    pages: FormatPages = import_module(f"wrcdesk.gui.{format_key}.pages").PAGES
    return pages
