"""Knockout tables: who sits at them, and who goes on (WRC 2022, 2.2.2)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.points import POINT, Points
from wrcdesk.formats.wrc.rules.rounds import FINAL, finishes_at, knockout_codes, seatings_of
from wrcdesk.formats.wrc.rules.rows import Player, Ruling, Seating, Seed
from wrcdesk.formats.wrc.rules.standings import penalties_by_hanchan, qualifying_order

LATE_ENTRY_HANDICAP = 10 * POINT
_UNSEEDED = 1 << 30

OPENING_SEEDS = {
    "R32": (
        (1, 16, 17, 32),
        (4, 13, 20, 29),
        (5, 12, 21, 28),
        (8, 9, 24, 25),
        (2, 15, 18, 31),
        (3, 14, 19, 30),
        (6, 11, 22, 27),
        (7, 10, 23, 26),
    ),
    "R16": ((1, 8, 9, 16), (4, 5, 12, 13), (2, 7, 10, 15), (3, 6, 11, 14)),
    "R8": ((1, 4, 5, 8), (2, 3, 6, 7)),
    FINAL: ((1, 2, 3, 4),),
}
"""The seeds at each table, when the knockout starts with this round."""

_CROSSED = (((1, 1), (2, 2), (3, 1), (4, 2)), ((1, 2), (2, 1), (3, 2), (4, 1)))
FEEDS = {
    "R16": (*_CROSSED, ((5, 1), (6, 2), (7, 1), (8, 2)), ((5, 2), (6, 1), (7, 2), (8, 1))),
    "R8": _CROSSED,
    FINAL: (((1, 1), (1, 2), (2, 1), (2, 2)),),
}
"""For each chair of each table: the table and place in the round before."""


class Contender(NamedTuple):
    player: int
    seed: int | None
    hanchan: tuple[Points | None, Points | None]
    """A newcomer's first is the start that they were given."""
    penalties: Points
    total: Points
    stepped_in: bool


def starting_score(leaver: Points, table: Sequence[Points]) -> Points:
    """Score of a player who steps in between two hanchan (WRC 2022, 3.2)."""
    last = min(table)
    return last if leaver == last else last - LATE_ENTRY_HANDICAP


def seed_of(facts: Facts, player: int) -> int | None:
    return facts[Seed][player].seed if player in facts[Seed] else None


@derived
def table_order(facts: Facts, code: str, table: int) -> Sequence[Contender]:
    """The four who are at the table now, best first."""
    first, second = facts[Seating][code, table, 1], facts[Seating][code, table, 2]
    opening = [finish.points for finish in finishes_at(facts, first)]
    closing = [finish.points for finish in finishes_at(facts, second)]
    taken = penalties_by_hanchan(facts, code)
    halfway = [points - taken.get((1, who), 0) for points, who in zip(opening, first.players)]
    contenders = []
    for chair, player in enumerate(second.players):
        stepped_in = player not in first.players
        start = None
        if opening and stepped_in:
            start = starting_score(halfway[chair], halfway)
        elif opening:
            start = opening[first.players.index(player)]
        end = closing[chair] if closing else None
        penalties = taken.get((1, player), 0) + taken.get((2, player), 0)
        total = (start or 0) + (end or 0) - penalties
        seed = seed_of(facts, player)
        contenders.append(Contender(player, seed, (start, end), penalties, total, stepped_in))
    favoured = {ruling.player for ruling in facts[Ruling].values() if ruling.round == code}
    return sorted(
        contenders, key=lambda c: (c.player not in favoured, -c.total, c.seed or _UNSEEDED)
    )


def table_numbers(facts: Facts, code: str) -> list[int]:
    return [seating.table_no for seating in seatings_of(facts, code) if seating.hanchan == 1]


def is_decided(facts: Facts, code: str, table: int) -> bool:
    return all(finishes_at(facts, facts[Seating][code, table, hanchan]) for hanchan in (1, 2))


def going_on(facts: Facts, code: str, table: int) -> list[int]:
    """First and second of a table, passing over a substitute; nobody until it is decided."""
    if (code, table, 1) not in facts[Seating] or not is_decided(facts, code, table):
        return []
    order = [contender.player for contender in table_order(facts, code, table)]
    return sorted(order, key=lambda player: facts[Player][player].status == SUBSTITUTE)[:2]


def round_before(facts: Facts, code: str) -> str | None:
    codes = knockout_codes(facts)
    return codes[codes.index(code) - 1] if code != codes[0] else None


def due_tables(facts: Facts, code: str) -> Mapping[int, Sequence[int | None]]:
    """Whom the results so far would seat at each table; None where that is still open."""
    before = round_before(facts, code)
    if before is None:
        order = dict(enumerate(qualifying_order(facts), start=1))
        tables = [[order.get(seed) for seed in seeds] for seeds in OPENING_SEEDS[code]]
    else:
        tables = [
            [dict(enumerate(going_on(facts, before, t), start=1)).get(place) for t, place in chairs]
            for chairs in FEEDS[code]
        ]
    return dict(enumerate(tables, start=1))
