"""New tables for qualifying rounds that have not begun (WRC 2022, 3.1)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, islice

from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.rules.plan.rounds import every_hanchan, qualifying_codes, seatings_of
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.seating.repair import repaired
from wrcdesk.seating.winds import WINDS, due_winds, rebalance


def repaired_tables(
    facts: Facts, codes: Sequence[str], playing: Iterable[int], seed: str
) -> list[Seating]:
    """Every table of these rounds, seating exactly `playing`, a multiple of four.

    The other qualifying rounds count as history. A table that can stay is returned as it is.
    """
    field = sorted(playing)
    if not field or not codes:
        return []
    # An imported seating may skip a number.
    in_use = sorted({seating.table_no for code in codes for seating in seatings_of(facts, code)})
    numbers = list(islice(chain(in_use, count(max(in_use, default=0) + 1)), len(field) // 4))
    members = members_of(facts, field, numbers)
    history = [s for c in qualifying_codes(facts) if c not in codes for s in seatings_of(facts, c)]
    due: dict[int, str] = {}
    if len(codes) == 1 and not in_use and settings(facts).winds_assigned:
        due = due_winds(field, winds_in(history))
        members = [member._replace(wind=due.get(member.number, "")) for member in members]
    before = [[_chairs(facts, code, number) for number in in_use] for code in codes]
    after = repaired(members, before, [s.players for s in history if s.hanchan == 1], seed)
    seatings = [
        _reseated(facts[Seating].get((code, number, 1)), code, number, _by_wind(players, due))
        for code, tables in zip(codes, after)
        for number, players in zip(numbers, tables)
    ]
    if settings(facts).winds_assigned or any(seating.winds for seating in seatings):
        seatings = _with_even_winds(seatings, history)
    return every_hanchan(facts, seatings)


def _chairs(facts: Facts, code: str, table: int) -> list[int]:
    seating = facts[Seating].get((code, table, 1))
    return list(seating.players) if seating else [0] * 4


def _reseated(old: Seating | None, code: str, number: int, players: list[int]) -> Seating:
    """Those who stay keep their chairs, and so their winds."""
    if old is None:
        return Seating._make((code, number, 1, *players, ""))
    comers = [player for player in players if player not in old.players]
    return old.with_players([p if p in players else comers.pop() for p in old.players])


def _by_wind(players: list[int], due: Mapping[int, str]) -> list[int]:
    return sorted(players, key=lambda player: WINDS.find(due.get(player, "")))


def winds_in(seatings: Iterable[Seating]) -> list[tuple[int, int]]:
    return [(p, WINDS.index(wind)) for s in seatings for p, wind in zip(s.players, s.winds)]


def _with_even_winds(seatings: Sequence[Seating], history: Sequence[Seating]) -> list[Seating]:
    before = [[s.players[(s.winds or WINDS).index(wind)] for wind in WINDS] for s in seatings]
    after = [list(table) for table in before]
    rebalance(after, winds_in(history))
    return [
        seating if seating.winds and old == new else seating.with_players(new)._replace(winds=WINDS)
        for seating, old, new in zip(seatings, before, after)
    ]
