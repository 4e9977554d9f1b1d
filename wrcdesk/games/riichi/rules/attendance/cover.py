"""How far the substitutes at hand reach, and how many tables they can keep."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.rules.attendance.stand_ins import seated_substitutes
from wrcdesk.games.riichi.rules.plan.rounds import (
    qualifying_codes,
    seatings_of,
    table_numbers,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import RESTED, Begun, Player
from wrcdesk.games.riichi.rules.scoring.totals import rests_in


class Turnout(NamedTuple):
    """A round's tables, and the entrants who are left for them."""

    tables: int
    entrants: int

    def substitutes_for(self, tables: int) -> int:
        return 4 * tables - self.entrants

    @property
    def empty_chairs(self) -> int:
        return self.substitutes_for(self.tables)

    @property
    def fewest_tables(self) -> int:
        return -(-self.entrants // 4)

    def most_tables(self, substitutes: int) -> int:
        """All, if they can be filled. Else none is kept at the price of two substitutes meeting."""
        if substitutes >= self.empty_chairs:
            return self.tables
        filled = (self.entrants + substitutes) // 4
        return max(self.fewest_tables, min(filled, self.entrants // 3))


def turnout(facts: Facts, code: str, gone: Collection[int] = ()) -> Turnout:
    """Without these players. A team-mate who was to rest takes a chair before any substitute."""
    players, seated = facts[Player], whereabouts(facts, code)
    leaving = [player for player in set(gone) if player in seated]
    resting = (p for p, kind in rests_in(facts, code).items() if kind == RESTED and p not in gone)
    mates = Counter(players[p].team for p in leaving) & Counter(players[p].team for p in resting)
    left = len(seated) - len(seated_substitutes(facts, code)) - len(leaving) + mates.total()
    return Turnout(len(table_numbers(facts, code)), left)


def round_without_spare(facts: Facts) -> str | None:
    """The next qualifying round, if every substitute at hand already has a chair in it."""
    rules = settings(facts)
    to_come = [
        c for c in qualifying_codes(facts) if c not in facts[Begun] and seatings_of(facts, c)
    ]
    if rules.sits_out or not to_come:
        return None
    return to_come[0] if turnout(facts, to_come[0]).empty_chairs >= rules.substitutes else None
