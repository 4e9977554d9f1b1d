"""What a scene says, whatever the screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wrcdesk.content.agenda import Agenda
from wrcdesk.content.bracket import Bracket
from wrcdesk.content.phones import Invitation
from wrcdesk.content.table import Cell, Name, Table, shown


class Entry(NamedTuple):
    """One player's line."""

    name: Name | None
    lead: str = ""
    """Before the name: a rank, a wind, a seed."""
    figures: tuple[str, ...] = ()
    """After the name. The last one stands out."""
    note: str = ""
    """Stands in for a missing name."""
    moved: int = 0
    """Places gained since the round before."""
    marked: bool = False
    faded: bool = False


STILL_TO_DRAW = Entry(None, note="?")


class Listing(NamedTuple):
    entries: Sequence[Entry]
    headings: tuple[str, ...] = ()
    """One for each figure."""
    by_name: bool = False
    """Pages are then labelled with their letters."""
    cut_after: int = 0
    bands_after: tuple[int, ...] = ()
    cut: str = ""
    """Where the line lies, for every page of a list that has several."""
    is_wide: bool = False
    """A line has so many figures that it takes the whole screen."""


class Tiles(NamedTuple):
    """Tables, by their labels alone."""

    labels: Sequence[str]


class Card(NamedTuple):
    """A table, a board or a group."""

    title: str
    entries: tuple[Entry, ...]


class Cards(NamedTuple):
    cards: Sequence[Card]
    headings: tuple[str, ...] = ()


class Knockout(NamedTuple):
    """One bracket whose halves close in on the final."""

    bracket: Bracket


class Groups(NamedTuple):
    """Small brackets, a few at a time."""

    brackets: Sequence[Bracket]


class Drawn(NamedTuple):
    name: Name
    outcome: str
    card: Card
    """Where the player lands, with the places of later lots filled in too."""


class Ceremony(NamedTuple):
    lots: Sequence[Drawn]
    is_live: bool = False
    """Only the latest lot is shown."""


class Podium(NamedTuple):
    entries: Sequence[Entry]
    """Best first, each with its rank as its lead."""


class Laureate(NamedTuple):
    name: Name
    about: str
    figure: str


MOST_WINNERS = 10
"""On one page."""


class Reveal(NamedTuple):
    """One page of the prize ceremony. Without winners, it names the prize that comes next."""

    title: str
    subtitle: str = ""
    winners: tuple[Laureate, ...] = ()
    grand: bool = False
    """A place in the ranking."""
    is_title: bool = False


class Presentation(NamedTuple):
    reveals: Sequence[Reveal]


class Message(NamedTuple):
    text: str


class Face(NamedTuple):
    """What the round clock shows."""

    title: str
    time: str
    caption: str = ""
    urgent: bool = False
    spent: float | None = None
    """The share of the round that has passed."""
    extras: tuple[str, ...] = ()
    """Tables on extra time."""
    later: str = ""


Body = (
    Agenda
    | Listing
    | Tiles
    | Cards
    | Knockout
    | Groups
    | Ceremony
    | Podium
    | Presentation
    | Message
    | Face
    | Invitation
)


class Content(NamedTuple):
    title: str
    body: Body
    subtitle: str = ""
    footnote: str = ""
    badges: tuple[str, ...] = ()


def entry_reader(
    table: Table, lead: str = "", figures: Sequence[str] = ()
) -> Callable[[Sequence[Cell]], Entry]:
    """Takes the row's first name, and columns by their keys. A missing column is blank."""
    places = {column.key: (at, column.kind) for at, column in enumerate(table.columns)}

    def read(row: Sequence[Cell]) -> Entry:
        def text(key: str) -> str:
            return shown(row[places[key][0]], places[key][1]) if key in places else ""

        name = next((cell for cell in row if isinstance(cell, Name)), None)
        return Entry(name, text(lead), tuple(map(text, figures)))

    return read
