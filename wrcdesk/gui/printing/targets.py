"""What the Print page can be opened on.

Facts as a target stand for the sheets that have changed since then.
"""

from typing import NamedTuple

PAGE = "print"
NEXT_ROUND, STALE, CHANGED = "next round", "stale sheets", "changed sheets"


class Wanted(NamedTuple):
    """With no round, the usual one; with no venue, all."""

    document: str
    round: str = ""
    venue: str = ""
