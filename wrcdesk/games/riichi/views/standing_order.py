"""The order of a stage's standings, and where the room may not know it yet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text
from wrcdesk.games.riichi.rules.plan.rounds import (
    round_of,
    stage_codes,
    stage_is_over,
    table_numbers,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import BY_TOTAL, FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.scoring.order import band_orders
from wrcdesk.games.riichi.rules.scoring.standings import standings
from wrcdesk.games.riichi.rules.scoring.teams import TeamStanding
from wrcdesk.games.riichi.rules.scoring.ties import (
    TO_BE_DECIDED,
    deciding_ties,
    is_unconfirmed,
    undecided_at,
)
from wrcdesk.games.riichi.rules.scoring.totals import tallies


class InOrder(NamedTuple):
    player: int
    rank: int
    shared: bool
    band: int
    tie_break: Text


def band_sizes(order: Sequence[InOrder | TeamStanding]) -> list[int]:
    return [len(list(band)) for _, band in groupby(each.band for each in order)]


def is_through_the_end(facts: Facts, stage: int, through: str | None) -> bool:
    return through in (None, stage_codes(facts, stage)[-1])


def in_order(facts: Facts, stage: int, through: str | None) -> list[InOrder]:
    """Only the first stage has shared ranks. Later ones lock their ranks in bands."""
    if stage == FIRST:
        rows = [
            InOrder(s.player, s.rank, s.shared, 1, s.decided_by) for s in standings(facts, through)
        ]
    else:
        ties = deciding_ties(facts, stage) if is_through_the_end(facts, stage, through) else ()
        why = {tie.ahead: tie.why for tie in ties}
        bands = enumerate(band_orders(facts, stage, through), start=1)
        players = [(player, number) for number, band in bands for player in band]
        rows = [
            InOrder(player, rank, False, band, why.get(player, ""))
            for rank, (player, band) in enumerate(players, start=1)
        ]
    if is_unconfirmed(facts, stage):
        return list(_left_level(facts, stage, through, rows))
    return rows


def _left_level(
    facts: Facts, stage: int, through: str | None, rows: list[InOrder]
) -> Iterator[InOrder]:
    """Equal totals share their rank, in an order that tells nothing."""
    totals = tallies(facts, stage, through)
    if stage > FIRST and _waits_for_a_table(facts, stage):
        rows = sorted(rows, key=lambda row: (row.band, -totals[row.player].total))

    def merit(row: InOrder) -> tuple[int, int]:
        return row.band, row.rank if stage == FIRST else totals[row.player].total

    is_at_the_end = is_through_the_end(facts, stage, through) and stage_is_over(facts, stage)
    rank = 1
    for _, group in groupby(rows, merit):
        level = sorted(group)
        why = TO_BE_DECIDED if is_at_the_end and len(level) > 1 else ""
        yield from (row._replace(rank=rank, shared=len(level) > 1, tie_break=why) for row in level)
        rank += len(level)


def _waits_for_a_table(facts: Facts, stage: int) -> bool:
    code = stage_codes(facts, stage)[-1]
    return any(undecided_at(facts, code, table) for table in table_numbers(facts, code))


def teams_left_level(order: Sequence[TeamStanding]) -> Iterator[TeamStanding]:
    for _, group in groupby(order, lambda each: (each.band, each.total)):
        level = list(group)
        for each in sorted(level, key=lambda each: each.team):
            yield each._replace(rank=level[0].rank, shared=len(level) > 1)


@derived
def ranks_after(facts: Facts, code: str) -> Mapping[int, int]:
    """Of those who are in that round's stage."""
    rows = in_order(facts, round_of(facts, code).stage, code)
    return {each.player: each.rank for each in rows}


def has_a_line(facts: Facts, stage: int, through: str | None) -> bool:
    """Where the tables decide who goes on, there is one only in a list that is in their order."""
    if settings(facts).team_contest:
        return False
    if plan_of(facts).stage(stage).bands[0].order == BY_TOTAL:
        return True
    is_over = is_through_the_end(facts, stage, through) and stage_is_over(facts, stage)
    return stage > FIRST and is_over and not _waits_for_a_table(facts, stage)
