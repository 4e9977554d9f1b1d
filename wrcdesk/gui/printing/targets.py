"""What the Print page can be opened on.

Facts as a target stand for the sheets that have changed since then.
"""

import json
from typing import NamedTuple

from wrcdesk.desk.desk import Desk
from wrcdesk.gui.session import Session

PAGE = "print"
NEXT_ROUND, STALE, CHANGED = "next round", "stale sheets", "changed sheets"
WHOLE_DAY = "whole day"
EACH_VENUE = " each "
"""In place of a venue: one pack after the other, or a file for each."""
PRINTED = "printed"
"""The room's key for what was printed."""
_PAPER_OFFERED = "paper-offered"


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


def is_paper_due(session: Session, code: str) -> bool:
    """For the first round; for a later one, if any before it had paper. It is offered once."""
    desk = session.desk
    printed = rounds_printed(desk, "pairings", "pairings-by-name", "score-sheets")
    if code in printed or desk.room.get(_PAPER_OFFERED) == code:
        return False
    codes = [info.code for info in desk.format.rounds(session.facts)]
    return code == codes[0] or not printed.isdisjoint(codes[: codes.index(code)])


def print_round(session: Session, code: str) -> None:
    session.set_room(_PAPER_OFFERED, code)
    session.go_to(PAGE, NEXT_ROUND)
