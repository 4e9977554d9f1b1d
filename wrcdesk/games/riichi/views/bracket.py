"""The knockout as a bracket."""

from wrcdesk.content.bracket import Box, BoxLine, Bracket, Tier
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    round_of,
    round_title,
    seatings_of,
    stage_codes,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.scoring.order import Contender, going_on, table_order
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.ties import TO_BE_DECIDED, ties_at_table, undecided_at
from wrcdesk.games.riichi.rules.scoring.title import title_places
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.seating.methods.bracket import FEEDS, OPENING_SEEDS
from wrcdesk.games.riichi.rules.stages.bands import cut_after, seed_of
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes, is_bracket_stage
from wrcdesk.games.riichi.views.remarks import penalised, stepped_in, tie_break


@derived
def knockout_bracket(facts: Facts) -> Bracket:
    tiers = []
    for code in bracket_codes(facts):
        tables = range(1, _size(facts, code) // 4 + 1)
        boxes = tuple(_box(facts, code, table) for table in tables)
        tiers.append(Tier(round_title(facts, code), boxes))
    return Bracket(tr("Knockout"), tiers)


def _size(facts: Facts, code: str) -> int:
    return cut_after(facts, round_of(facts, code).stage - 1)


def _neighbour(facts: Facts, code: str, step: int) -> str | None:
    """The round before or after this one in the bracket."""
    stage = round_of(facts, code).stage + step
    return stage_codes(facts, stage)[0] if is_bracket_stage(facts, stage) else None


def _box(facts: Facts, code: str, table: int) -> Box:
    before, size = _neighbour(facts, code, -1), _size(facts, code)
    feeds = FEEDS[size][table - 1] if before else ()
    if seatings_of(facts, code):
        winners = going_on(facts, code, table)
        if round_of(facts, code).is_final_table:
            sharing = [row.player for row in title_places(facts).values() if row.place == 1]
            winners = sharing or winners[:1]
        lines = [
            _line(facts, code, table, each, winners) for each in table_order(facts, code, table)
        ]
    elif before:
        lines = [_awaited(facts, before, source, place) for source, place in feeds]
    else:
        is_at_the_cut = round_of(facts, code).stage == FIRST + 1
        text = tr("Seed {n}") if is_at_the_cut else tr("Rank {n}")
        lines = [BoxLine(None, text.format(n=seed)) for seed in OPENING_SEEDS[size][table - 1]]
    sources = tuple(sorted({source for source, _ in feeds}))
    return Box(code, table, table_title(facts, code, table), tuple(lines), sources)


def _awaited(facts: Facts, code: str, table: int, place: int) -> BoxLine:
    """First or second of a table, by name once that is decided."""
    winners = going_on(facts, code, table)
    if winners and winners[place - 1] not in undecided_at(facts, code, table):
        return BoxLine(names(facts)[winners[place - 1]], seed=seed_of(facts, winners[place - 1]))
    text = tr("{table}, 1st") if place == 1 else tr("{table}, 2nd")
    return BoxLine(None, text.format(table=table_title(facts, code, table)))


def _line(facts: Facts, code: str, table: int, contender: Contender, winners: list[int]) -> BoxLine:
    player, scores, start = contender.player, [], ""
    for hanchan, points in enumerate(contender.hanchan, start=1):
        text = "" if points is None else signed(points)
        if (
            text
            and contender.stepped_in
            and player not in facts[Seating][code, table, hanchan].players
        ):
            # In brackets, since it was not played.
            start, text = tr("Starts on {points}", points=text), f"({text})"
        scores.append(text)
    stage = round_of(facts, code).stage
    band = plan_of(facts).stage(stage).bands[0]
    if band.carry or band.head_start:
        carried = tallies(facts, stage)[player].carried
        scores.insert(0, "" if start else f"({signed(carried)})")
    ties = (tie.why for tie in ties_at_table(facts, code, table) if tie.ahead == player)
    undecided = undecided_at(facts, code, table)
    tie_breaks = [TO_BE_DECIDED] if player in undecided else [] if undecided else ties
    is_open = player in undecided and not undecided <= set(winners)
    remark = dotted(
        stepped_in(facts, [code], player),
        start,
        penalised(facts, [code], player),
        *map(tie_break, tie_breaks),
        _afterwards(facts, code, player, player in winners),
    )
    return BoxLine(
        names(facts)[player],
        seed=contender.seed,
        scores=tuple(scores),
        total=signed(contender.total) if any(scores) or contender.penalties else "",
        goes_on=player in winners and not is_open,
        out=bool(winners) and player not in winners and not is_open,
        remark=remark,
    )


def _afterwards(facts: Facts, code: str, player: int, goes_on: bool) -> str:
    """Where the next round has other players than this table sent there."""
    after = _neighbour(facts, code, 1)
    if (
        not after
        or not seatings_of(facts, after)
        or goes_on == (player in whereabouts(facts, after))
    ):
        return ""
    if not goes_on:
        return tr("Called back")
    return status_label(facts[Player][player].status) or tr("Replaced")
