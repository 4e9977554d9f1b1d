"""The timetable and a player's badge, as values for paper and the wall."""

from typing import NamedTuple

from wrcdesk.content.cards import Appointment
from wrcdesk.content.table import Name


class AgendaLine(NamedTuple):
    start: str
    end: str
    title: str
    note: str = ""
    is_play: bool = True
    is_now: bool = False
    proviso: str = ""
    """“if needed”, which stands wherever the note may have no room."""


class AgendaDay(NamedTuple):
    title: str
    lines: tuple[AgendaLine, ...]


class Agenda(NamedTuple):
    days: tuple[AgendaDay, ...]


class Badge(NamedTuple):
    name: Name
    """Staff have no number. Without a text, the name is to be written in."""
    country: str
    """Its name."""
    affiliation: str = ""
    """Team or club."""
    mark: str = ""
    """A title, or a role such as substitute."""
    programme: tuple[Appointment, ...] = ()
    """For its back."""
    slot: tuple[str, str] | None = None
    """Word and number, where the draw has slots. The number is empty until it is allotted."""
