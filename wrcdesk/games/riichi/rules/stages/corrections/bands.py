"""A stage whose bands the results would fill, or seed, otherwise."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import numbers
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.games.riichi.rules.plan.rounds import (
    first_tables,
    round_of,
    stage_codes,
    stage_is_over,
    table_label,
)
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Player, Seed
from wrcdesk.games.riichi.rules.scoring.standings import open_ties
from wrcdesk.games.riichi.rules.seating.methods.bracket import tree_tables
from wrcdesk.games.riichi.rules.seating.methods.method import Call, Tables
from wrcdesk.games.riichi.rules.seating.seat_rounds import fed_by
from wrcdesk.games.riichi.rules.stages.bands import (
    cut_after,
    follows_knockout,
    open_stage,
    replacements_in,
)
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage
from wrcdesk.games.riichi.rules.stages.candidates import is_available, line_for
from wrcdesk.games.riichi.rules.stages.corrections.question import (
    Disagreement,
    changes_of,
    coming_and_going,
    lots_to_draw,
)
from wrcdesk.games.riichi.rules.stages.going_on import due_lineup, order_into, vacated
from wrcdesk.games.riichi.rules.stages.seeding import Bands, as_opened
from wrcdesk.seating.members import Member


def passed_over(facts: Facts, code: str) -> set[int]:
    return {p for change in replacements_in(facts, code) for p in numbers(change.passed_over)}


def due_bands(facts: Facts, stage: int) -> Bands:
    """As today's results would have opened it. Those who left after it opened still count."""
    now, code = _places(as_opened(facts, stage)), stage_codes(facts, stage)[0]
    is_fed = follows_knockout(facts, stage, 1)
    inside = {*now, *vacated(facts, stage), *(facts[Seed] if stage == FIRST + 1 else ())}
    skipped = () if is_fed else passed_over(facts, code)

    def counts(player: int) -> bool:
        return player in inside or (is_available(facts, player) and player not in skipped)

    order = order_into(facts, stage, counts)
    if not is_fed:
        order = [player for player in order if facts[Player][player].status != DISQUALIFIED]
    # One who has left the ranking keeps the seed that they had, unless the tables decide it.
    for at, (player, (band, _)) in enumerate(now.items()):
        if player not in order and not (is_fed and band == 1):
            order.insert(at, player)
    return due_lineup(facts, stage, counts, order)


def due_heirs(facts: Facts, code: str, bands: Bands) -> dict[int, int]:
    """The newcomer for each in the top band who left before its first hanchan."""
    made, seated = replacements_in(facts, code), first_tables(facts, code)
    stored = {change.leaver: change.newcomer for change in made if change.from_hanchan == 1}
    gone = [*stored, *(p for p in bands[0] if p not in seated and not is_available(facts, p))]
    holding, heirs = set(bands[0]), dict[int, int]()
    if holding.isdisjoint(gone):
        return heirs
    skipped = passed_over(facts, code) | {c.newcomer for c in made if c.from_hanchan > 1}
    line = [
        c.player
        for c in line_for(facts, code)
        if c.player in stored.values()
        or (c.player not in {*skipped, *stored} and is_available(facts, c.player))
    ]
    for leaver in dict.fromkeys(gone):
        left = [p for p in (*line, stored.get(leaver)) if p and p not in holding]
        if leaver in holding and left:
            heirs[leaver] = left[0]
            holding.add(left[0])
    return heirs


def in_bands(facts: Facts, code: str) -> Disagreement | None:
    """None while the results are still open."""
    stage = round_of(facts, code).stage
    if stage > open_stage(facts) or not stage_is_over(facts, stage - 1):
        return None
    bands, title = due_bands(facts, stage), stage_name(plan_of(facts), stage)
    now, due = _places(as_opened(facts, stage)), _places(bands)
    seeds = list(due) if _seeds_matter(facts, stage) else []
    ties = [tie for tie in open_ties(facts) if due.keys() & tie] if stage == FIRST + 1 else []
    was: Mapping[int, object] = {player: band for player, (band, _) in now.items()}
    would_be: Mapping[int, object] = {player: band for player, (band, _) in due.items()}
    groups, moving = bands, tr("{round}: these would change band: {who}.")
    if is_bracket_stage(facts, stage):
        if not (groups := _bracket_tables(facts, code, bands)):
            return None
        was = {p: table_label(facts, code, t) for p, t in first_tables(facts, code).items()}
        would_be = {p: table_label(facts, code, t) for t, ps in enumerate(groups, 1) for p in ps}
        moving = tr("{round}: these would change table: {who}.")
    said = list(coming_and_going(facts, title, was, would_be))
    old_seeds = {player: seed for player, (_, seed) in now.items()}
    if moves := changes_of(facts, was, would_be):
        said.append(moving.format(round=title, who=moves))
    elif moves := changes_of(facts, old_seeds, {player: due[player][1] for player in seeds}):
        said.append(tr("{round}: these would change seed: {who}.", round=title, who=moves))
    said += lots_to_draw(facts, title, ties)
    return Disagreement(code, groups, seeds, ties, tuple(said))


def _seeds_matter(facts: Facts, stage: int) -> bool:
    """Within a bracket, the tables of the round before decide all but a head start."""
    is_within = is_bracket_stage(facts, stage) and is_bracket_stage(facts, stage - 1)
    return not is_within or bool(plan_of(facts).stage(stage).bands[0].head_start)


def _bracket_tables(facts: Facts, code: str, bands: Bands) -> Tables:
    """With each newcomer in their leaver's chair. None if too few are left to fill them."""
    players = [player for band in bands for player in band]
    if len(players) < cut_after(facts, round_of(facts, code).stage - 1):
        return ()
    fed = fed_by(facts, code, 1, players, players)
    tables = tree_tables(Call([Member(player) for player in players], fed=fed))
    for leaver, newcomer in due_heirs(facts, code, bands).items():
        tables = [[newcomer if p == leaver else p for p in table] for table in tables]
    return tables


def _places(bands: Bands) -> dict[int, tuple[int, int]]:
    """Each player's band and seed."""
    return {
        p: (number, seed) for number, band in enumerate(bands, 1) for seed, p in enumerate(band, 1)
    }
