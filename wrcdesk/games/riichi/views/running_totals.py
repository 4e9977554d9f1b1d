"""Where a table's players stand before a hanchan, and what its result settles."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.plan.rounds import (
    finishes_at,
    hanchan_numbers,
    missing,
    placed_last,
    round_of,
    stage_codes,
    table_title,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import needs_winds
from wrcdesk.games.riichi.rules.scoring.order import going_on, is_decided
from wrcdesk.games.riichi.rules.scoring.points import TABLE_UNIT, Points
from wrcdesk.games.riichi.rules.scoring.ties import tie_in_words, ties_at_table
from wrcdesk.games.riichi.rules.scoring.totals import (
    brought_in,
    hanchan_finishes,
    newcomer_starts,
    stepped_in_at,
)
from wrcdesk.games.riichi.rules.stages.bands import (
    band_at,
    band_numbers,
    follows_knockout,
    is_knockout_table,
    open_stage,
)


class SoFar(NamedTuple):
    total: Points | None
    """In the stage, with what was carried in. None while an earlier sheet is still to come."""
    is_start: bool
    """The player has just stepped in, and this is their starting score."""


def totals_before(facts: Facts, seating: Seating) -> Sequence[SoFar]:
    """Chair by chair. Empty where a table has no use for them: in a first stage's first hanchan
    of a round, and wherever everybody starts from nothing."""
    planned = round_of(facts, seating.round)
    if planned.stage == FIRST and seating.hanchan == 1:
        return ()
    codes = stage_codes(facts, planned.stage)[: planned.number]
    every = [(code, n) for code in codes for n in hanchan_numbers(facts, code)]
    earlier = set(every[: every.index((seating.round, seating.hanchan))])
    unplayed = (s for code in codes for s in missing(facts, code) if (code, s.hanchan) in earlier)
    waiting = {player for each in unplayed for player in each.players}
    starts, brought = newcomer_starts(facts, planned.stage), brought_in(facts, planned.stage)
    came = {change.newcomer for change in stepped_in_at(facts, seating)[0]} & starts.keys()

    def total(player: int) -> Points | None:
        if player in waiting or starts.get(player, 0) is None:
            return None
        finishes = (hanchan_finishes(facts, *each).get(player) for each in earlier)
        taken = sum(
            p.amount * TABLE_UNIT
            for p in facts[Penalty].values()
            if p.player == player and (p.round, p.hanchan) in earlier
        )
        carried = brought.get(player) or 0
        return carried + sum(finish.points for finish in finishes if finish) - taken

    found = [SoFar(total(player), player in came) for player in seating.players]
    return found if earlier or any(each.total for each in found) else ()


def settled(facts: Facts, seating: Seating) -> Iterator[str]:
    """Who goes on from this table or wins it, and any tie-break that has decided a place."""
    code, table, _ = seating.key
    yield from _ties_by_wind(facts, seating)
    stage = round_of(facts, code).stage
    if stage == FIRST or code != stage_codes(facts, stage)[-1]:
        return
    if not is_decided(facts, code, table):
        return
    where = table_title(facts, code, table)
    if stage < plan_of(facts).numbers[-1]:
        if band_at(facts, seating) == 1 and follows_knockout(facts, stage + 1, 1):
            one, other = _best_names(facts, code, table)[:2]
            text = tr("{table}: {one} and {other} go on.")
            if stage < open_stage(facts):
                bands = band_numbers(facts, stage + 1)
                if any(bands.get(player) != 1 for player in going_on(facts, code, table)[:2]):
                    text = tr(
                        "{table}: {one} and {other} lead, but the next round is seated otherwise."
                    )
            yield text.format(table=where, one=one, other=other)
    elif is_knockout_table(facts, seating):
        yield tr("{table}: {name} wins.", name=_best_names(facts, code, table)[0], table=where)
    yield from (tie_in_words(facts, tie) for tie in ties_at_table(facts, code, table))


def _best_names(facts: Facts, code: str, table: int) -> list[str]:
    return [facts[Player][player].name for player in going_on(facts, code, table)]


def _ties_by_wind(facts: Facts, seating: Seating) -> Iterator[str]:
    result, last = facts[Result].get(seating.key), placed_last(facts, seating)
    if not (result and needs_winds(result.scores, settings(facts).scoring, last)):
        return
    places = [finish.place for finish in finishes_at(facts, seating)]
    order = [chair for chair in sorted(range(4), key=places.__getitem__) if chair not in last]
    for one, other in pairwise(order):
        if result.scores[one] == result.scores[other]:
            yield tr(
                "{ahead} and {behind} are level on {score:,}. "
                "Place {n} goes to {ahead}, who had the earlier wind.",
                ahead=facts[Player][seating.players[one]].name,
                behind=facts[Player][seating.players[other]].name,
                score=result.scores[one],
                n=places[one],
            )
