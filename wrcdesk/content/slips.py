"""Paper for one game of two players: its result slip, and a name card for each."""

from typing import NamedTuple

from wrcdesk.content.table import Name

SLIPS_TO_A_PAGE = 4


class Side(NamedTuple):
    colour: str
    name: Name | None
    """None leaves a blank to write in."""
    detail: str
    won: str
    """The result if this player won, and below if this player did not come."""
    absent: str
    elsewhere: str = ""
    """In place of a signature, for one who plays in another hall."""


class SlipWords(NamedTuple):
    """The same on every slip of an event."""

    board: str
    columns: tuple[str, ...]
    """Won, drawn, absent and signature."""
    arbiter: str


class Slip(NamedTuple):
    board: str
    game: str
    caption: str
    sides: tuple[Side, Side]
    """White's, then Black's."""
    draw: str
    words: SlipWords
    note: str = ""
    identity: str = ""
    """What its key for phones is made from."""


class NameCard(NamedTuple):
    name: Name
    detail: str
    place: str
    """Board and colour."""
    caption: str
