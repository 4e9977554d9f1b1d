"""Knockout tables: who sits at them, and who goes on (WRC 2022, 2.2.2)."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.points import POINT, TABLE_UNIT, Points
from wrcdesk.formats.wrc.rules.rounds import FINAL, finishes_at, knockout_codes, seatings_of
from wrcdesk.formats.wrc.rules.rows import Penalty, Player, Replacement, Ruling, Seating, Seed
from wrcdesk.formats.wrc.rules.standings import (
    CUT,
    contenders,
    favoured,
    penalties_by_hanchan,
    qualifying_order,
    standings,
)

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


def seed_order(facts: Facts, player: int) -> int:
    """For sorting: the better seed first, and those without one last."""
    return seed_of(facts, player) or _UNSEEDED


def replacements_in(facts: Facts, code: str) -> list[Replacement]:
    """In the order in which they were made."""
    return sorted(
        (r for r in facts[Replacement].values() if r.round == code), key=lambda r: r.number
    )


def stepped_in_at(facts: Facts, seating: Seating) -> list[Replacement]:
    """The replacements between the two hanchan, among these players and their heirs."""
    holding, found = set(seating.players), []
    for change in replacements_in(facts, seating.round):
        if change.from_hanchan == 2 and change.leaver in holding:
            holding.add(change.newcomer)
            found.append(change)
    return found


def _halfway(facts: Facts, first: Seating) -> dict[int, Points]:
    """The first hanchan's points, with each newcomer's start in place of their leaver's."""
    held = {who: finish.points for who, finish in zip(first.players, finishes_at(facts, first))}
    penalties = [penalty for penalty in facts[Penalty].values() if penalty.round == first.round]
    for _, turn in groupby(stepped_in_at(facts, first) if held else (), lambda r: r.turn):
        together, table = list(turn), dict(held)
        for penalty in penalties:
            given = penalty.hanchan == 1 or penalty.number <= together[0].last_penalty
            if given and penalty.player in table:
                table[penalty.player] -= penalty.amount * TABLE_UNIT
        for change in together:
            del held[change.leaver]
            held[change.newcomer] = starting_score(table[change.leaver], list(table.values()))
    return held


def overruled(facts: Facts, code: str, order: Sequence[int]) -> list[int]:
    """The order after each ruling that puts one player in a better one's place."""
    ruled = list(order)
    for ruling in facts[Ruling].values():
        if ruling.round == code and ruling.player in ruled and ruling.instead_of in ruled:
            better, worse = sorted(map(ruled.index, (ruling.player, ruling.instead_of)))
            ruled[better], ruled[worse] = ruling.player, ruling.instead_of
    return ruled


@derived
def table_order(facts: Facts, code: str, table: int) -> Sequence[Contender]:
    """The four who are at the table now, best first."""
    first, second = facts[Seating][code, table, 1], facts[Seating][code, table, 2]
    halfway, taken = _halfway(facts, first), penalties_by_hanchan(facts, code)
    closing = dict(zip(second.players, (finish.points for finish in finishes_at(facts, second))))
    at_table = {}
    for player in second.players:
        start, end = halfway.get(player), closing.get(player)
        penalties = taken.get((1, player), 0) + taken.get((2, player), 0)
        total, seed = (start or 0) + (end or 0) - penalties, seed_of(facts, player)
        stepped_in = player not in first.players
        at_table[player] = Contender(player, seed, (start, end), penalties, total, stepped_in)
    ties = {player: turn for turn, player in enumerate(favoured(facts, code))}
    order = sorted(
        at_table, key=lambda p: (-at_table[p].total, ties.get(p, _UNSEEDED), seed_order(facts, p))
    )
    return [at_table[player] for player in overruled(facts, code, order)]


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


def round_after(facts: Facts, code: str) -> str | None:
    """Of a knockout round, or of CUT."""
    codes = [CUT, *knockout_codes(facts), None]
    return codes[codes.index(code) + 1]


def cut_order(facts: Facts) -> list[int]:
    """The seeds, then the reserves."""
    return overruled(facts, CUT, qualifying_order(facts))


def overruled_places(facts: Facts) -> dict[int, int]:
    """The place at the cut of each player whom a ruling has moved from their own."""
    if not any(ruling.round == CUT and ruling.instead_of for ruling in facts[Ruling].values()):
        return {}
    order = contenders(facts, standings(facts))
    both = enumerate(zip(overruled(facts, CUT, order), order), start=1)
    return {player: place for place, (player, by_merit) in both if player != by_merit}


def opening_tables(code: str, order: Sequence[int]) -> Mapping[int, Sequence[int | None]]:
    seeded = dict(enumerate(order, start=1))
    tables = [[seeded.get(seed) for seed in seeds] for seeds in OPENING_SEEDS[code]]
    return dict(enumerate(tables, start=1))


def due_tables(facts: Facts, code: str) -> Mapping[int, Sequence[int | None]]:
    """Whom the results so far would seat at each table; None where that is still open."""
    before = round_before(facts, code)
    if before is None:
        return opening_tables(code, cut_order(facts))
    tables = [
        [dict(enumerate(going_on(facts, before, t), start=1)).get(place) for t, place in chairs]
        for chairs in FEEDS[code]
    ]
    return dict(enumerate(tables, start=1))


def both_hanchan(code: str, tables: Mapping[int, Sequence[int | None]]) -> list[Seating]:
    return [
        Seating._make((code, table, hanchan, *players, ""))
        for table, players in tables.items()
        for hanchan in (1, 2)
    ]


def with_seeds(facts: Facts, order: Sequence[int]) -> Facts:
    """These are seeds 1, 2, 3, …, and nobody else has one."""
    seeds = [Seed(player, seed) for seed, player in enumerate(order, start=1)]
    return facts.remove(*facts[Seed].values()).put(*seeds)
