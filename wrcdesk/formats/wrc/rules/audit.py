"""Does a round add up? Points, lost sticks and penalties, table by table and in the totals."""

from collections.abc import Iterator
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.knockout.tables import table_numbers, table_order
from wrcdesk.formats.wrc.rules.points import TABLE_UNIT, Points, signed
from wrcdesk.formats.wrc.rules.rounds import (
    finishes_at,
    hanchan_title,
    is_knockout,
    qualifying_codes,
    round_title,
    seatings_of,
    whereabouts,
)
from wrcdesk.formats.wrc.rules.rows import Player, Replacement, Result, Seating
from wrcdesk.formats.wrc.rules.scoring import STICK
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.standings import (
    MISSED,
    penalties_by_hanchan,
    round_finishes,
    standings,
)


class TableSum(NamedTuple):
    seating: Seating
    points: Points
    """Of the four chairs, after uma."""
    lost: Points
    """In sticks that nobody won."""
    penalties: Points
    off: Points
    """What the sheet has too much; negative if it is short."""


class Audit(NamedTuple):
    tables: list[TableSum]
    """Those with a result; any that are off come first."""
    entries: list[tuple[str, Points]]
    """What the totals should have moved by, item by item."""
    booked: Points
    """What they did move by."""
    faults: list[str]


def _table_sum(facts: Facts, seating: Seating, taken: dict[tuple[int, int], Points]) -> TableSum:
    scoring, finishes = settings(facts).scoring, finishes_at(facts, seating)
    lost = facts[Result][seating.key].sticks * STICK
    if scoring.sticks_to_winner:
        lost %= sum(finish.place == 1 for finish in finishes)
    points = sum(finish.points for finish in finishes)
    penalties = sum(taken.get((seating.hanchan, player), 0) for player in seating.players)
    off = points + (lost - sum(scoring.uma)) * TABLE_UNIT
    return TableSum(seating, points, lost * TABLE_UNIT, penalties, off)


def _qualifying(facts: Facts, code: str) -> tuple[set[int], list[tuple[str, Points]], Points]:
    earlier = qualifying_codes(facts)[: int(code[1:]) - 1]
    order = standings(facts, code)
    booked = sum(standing.total for standing in order)
    booked -= sum(standing.total for standing in standings(facts, earlier[-1])) if earlier else 0
    ranked, finishes = {standing.player for standing in order}, round_finishes(facts, code)
    missed = sum(f.points for p, f in finishes.items() if f.place == MISSED and p in ranked)
    return ranked, [(tr("Missed hanchan"), missed)], booked


def _knockout(facts: Facts, code: str) -> tuple[set[int], list[tuple[str, Points]], Points]:
    still_in = [c for table in table_numbers(facts, code) for c in table_order(facts, code, table)]
    starts = sum(c.hanchan[0] or 0 for c in still_in if c.stepped_in)
    booked = sum(contender.total for contender in still_in)
    return {c.player for c in still_in}, [(tr("Newcomers' starts"), starts)], booked


def audit(facts: Facts, code: str) -> Audit:
    taken = dict(penalties_by_hanchan(facts, code))
    played = [seating for seating in seatings_of(facts, code) if seating.key in facts[Result]]
    tables = sorted((_table_sum(facts, s, taken) for s in played), key=lambda table: not table.off)
    counted, special, booked = (_knockout if is_knockout(code) else _qualifying)(facts, code)
    uncounted = sum(
        finish.points
        for seating in played
        for player, finish in zip(seating.players, finishes_at(facts, seating))
        if player not in counted
    )
    entries = [
        (tr("Uma"), len(tables) * sum(settings(facts).scoring.uma) * TABLE_UNIT),
        (tr("Lost sticks"), -sum(table.lost for table in tables)),
        (tr("Penalties"), -sum(points for (_, who), points in taken.items() if who in counted)),
        *special,
        (tr("Points of substitutes and others not ranked"), -uncounted),
        (tr("Sheets that are off"), sum(table.off for table in tables)),
    ]
    faults = list(_faults(facts, code, tables))
    if gap := booked - sum(points for _, points in entries):
        faults.append(tr("The totals are off by {gap}, which no table explains.", gap=signed(gap)))
    return Audit(tables, entries, booked, faults)


def _faults(facts: Facts, code: str, tables: list[TableSum]) -> Iterator[str]:
    for table in tables:
        if table.off:
            text = tr("{where} is off by {gap}.")
            fault = text.format(where=hanchan_title(table.seating.key), gap=signed(table.off))
            why = facts[Result][table.seating.key].accepted_because
            yield f"{fault} {tr('Accepted as written: {why}', why=why)}" if why else fault
    strangers = {who for _, who in penalties_by_hanchan(facts, code)} - set(
        whereabouts(facts, code)
    )
    for player in sorted(strangers) if is_knockout(code) else ():
        if (code, player) not in facts[Replacement]:
            text = tr("{name} has a penalty in {round}, but does not play in it.")
            yield text.format(name=facts[Player][player].name, round=round_title(code))
