"""The stored form of an optimised schedule."""

from typing import NamedTuple

from wrcdesk.core.facts import stored


@stored("places")
class Place(NamedTuple):
    """One whole programme, which goes to the player who draws its number."""

    number: int
    pot: str
    """Who may draw it: a key of `places.pots`."""
    tables: str
    """The table of each round, with spaces between."""
    winds: str
    """The wind of each round, used if winds are assigned."""
