"""Paper for one table or one player: tents, programmes and forms to fill in."""

from typing import NamedTuple

from wrcdesk.content.table import Name


class Place(NamedTuple):
    """A player at a table."""

    name: Name
    role: str = ""
    """A wind, a seed or a colour."""
    detail: str = ""


class Tent(NamedTuple):
    """A table card, folded across its middle. With no places, it is the number alone."""

    word: str
    """“Table” or “Board”."""
    number: str
    places: tuple[Place, ...]
    caption: str = ""


class Appointment(NamedTuple):
    round: str
    time: str
    table: str
    is_aside: bool = False
    """A break or the ceremony."""
    code: str = ""
    """The round's, if the card says where to sit in it."""


class Programme(NamedTuple):
    """Where one player sits in every round."""

    name: Name | None
    """None leaves a blank to write in."""
    figures: tuple[tuple[str, str], ...]
    """Word and number, such as slot and seat."""
    appointments: tuple[Appointment, ...]
    container: str = ""
    """Whose container a draw ticket goes into, if there are several; or what a player drew."""
    asides: str = ""
    """The breaks and the ceremony."""


class FormRow(NamedTuple):
    label: str = ""
    hint: str = ""
    cells: tuple[str, ...] = ()
    """From the left. A single one spans the row."""
    height: float = 1
    """Relative to the other rows."""
    typed_in: bool = False
    """The desk types this row in, so it stands out."""
    stressed: bool = False
    """Its cells are figures for the players to read, and not prompts to write over."""


class Form(NamedTuple):
    """A score sheet: a column a player, and a last one for the table as a whole."""

    word: str
    number: str
    caption: str
    players: tuple[Name | None, ...]
    first_column: str
    last_column: str
    rows: tuple[FormRow, ...]
    is_slip: bool = False
    """For the result alone, and so several to a page."""
    code: str = ""
    """Digits that name the sheet, printed as they are and as a barcode."""
    time: str = ""
    """When it is to be played. The sheet is still good if the hall runs late."""
    identity: str = ""
    """What its key for phones is made from."""
