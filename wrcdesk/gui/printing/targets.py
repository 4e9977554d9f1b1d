"""What the Print page can be opened on.

Facts as a target stand for the sheets that have changed since then.
"""

import json
from typing import NamedTuple

from wrcdesk.desk.desk import Desk

PAGE = "print"
NEXT_ROUND, STALE, CHANGED = "next round", "stale sheets", "changed sheets"
WHOLE_DAY = "whole day"
EACH_VENUE = " each "
"""In place of a venue: one pack after the other, or a file for each."""
PRINTED = "printed"
"""The room's key for what was printed."""


class Wanted(NamedTuple):
    """With no round, the usual one; with no venue, all."""

    document: str
    round: str = ""
    venue: str = ""
    game: int = 0


def rounds_printed(desk: Desk, *documents: str) -> set[str]:
    """Codes of those for which one of these documents has been printed."""
    entries = map(json.loads, desk.room.get(PRINTED) or ())
    return {code for key, code, *_ in entries if key in documents}
