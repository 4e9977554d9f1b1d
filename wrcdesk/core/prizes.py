"""The prize list. Who wins is derived, except for a prize that is given by hand."""

from typing import NamedTuple

from wrcdesk.core.facts import stored


@stored("prizes", players="player")
class Prize(NamedTuple):
    number: int
    """From 1, for the highest prize, which is presented last."""
    kind: str
    places: int = 1
    detail: str = ""
    """A tag, a range of ratings, how many members count, or the name of an outside winner."""
    title: str = ""
    """The organizer's own, if any."""
    player: int | None = None
    """The winner of a prize that is given by hand."""
    one_each: bool = False
    """It passes over a player who has a higher prize."""
    money: str = ""
    """An amount for each place from the first, with spaces between: “500 250.50”."""
    currency: str = ""
