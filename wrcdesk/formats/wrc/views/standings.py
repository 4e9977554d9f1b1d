"""The standings of a later stage, and of teams, countries and clubs, as tables for people."""

from collections.abc import Sequence
from itertools import accumulate

from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr, trn
from wrcdesk.core.players import ACTIVE, status_label
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import dotted, listed
from wrcdesk.formats.wrc.rules.bracket import bracket_stages, is_bracket_stage
from wrcdesk.formats.wrc.rules.event_plan import plan_of, stage_name
from wrcdesk.formats.wrc.rules.order import band_orders, seed_shown
from wrcdesk.formats.wrc.rules.plan import BY_TOTAL, FIRST
from wrcdesk.formats.wrc.rules.points import places_of, rounded, signed
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import (
    is_complete,
    missing,
    round_of,
    round_title,
    seatings_of,
    stage_codes,
    stage_is_over,
)
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.rules.settings import BEST_FEW, settings
from wrcdesk.formats.wrc.rules.stages import band_numbers, cut_after, follows_knockout, open_stage
from wrcdesk.formats.wrc.rules.teams import TeamStanding, group_standings, groups, team_standings
from wrcdesk.formats.wrc.rules.ties import deciding_ties
from wrcdesk.formats.wrc.rules.totals import codes_through, penalty_points, round_points, tallies
from wrcdesk.formats.wrc.views.columns import COUNTRY, NAME, RANK, TEAM, home_columns
from wrcdesk.formats.wrc.views.remarks import stepped_in, unplayed
from wrcdesk.formats.wrc.views.tables import MOST_ROUNDS_SHOWN, standings_table
from wrcdesk.sheets.table import Cell, Column, LazyRows, Table

USUAL_FEW = 3
GROUPINGS = {"team": msg("Teams"), "country": msg("Countries"), "organization": msg("Clubs")}
_TOTAL, _CARRIED = (
    Column("total", msg("Total"), "signed"),
    Column("carried", msg("Carried"), "signed"),
)
_PENALTIES = Column("penalties", msg("Pen."), "signed")


def standings_stage(facts: Facts, code: str = "") -> int:
    """That of the round, by default the open one. The bracket has no standings but its own."""
    stage = round_of(facts, code).stage if code else open_stage(facts)
    return bracket_stages(facts)[0] - 1 if is_bracket_stage(facts, stage) else stage


def band_titles(sizes: Sequence[int]) -> list[str]:
    """“1–8”, “9–16”: the places that each band plays for."""
    return [f"{last - size + 1}–{last}" for size, last in zip(sizes, accumulate(sizes))]


def next_cut(facts: Facts, stage: int) -> str:
    """Who goes on from this stage, in a sentence."""
    plan, takes = plan_of(facts), cut_after(facts, stage)
    if stage == plan.numbers[-1] or not takes:
        return ""
    order, name = plan.stage(stage).bands[0].order, stage_name(plan, stage + 1)
    if settings(facts).team_contest:
        return trn("{stage}: the top team.", "{stage}: the top {n} teams.", takes, stage=name)
    if follows_knockout(facts, stage + 1, 1):
        return tr("{stage}: the top two of each table.", stage=name)
    if order != BY_TOTAL:
        return tr("{stage}: the top {n}, by place at the table.", stage=name, n=takes)
    return tr("The line marks the top {n}.", n=takes)


def stage_table(facts: Facts, stage: int, through: str | None = None) -> Table:
    """With each round's points before penalties. Ranks are locked in bands."""
    if stage == FIRST:
        return standings_table(facts, through)
    codes, known = codes_through(facts, stage, through), names(facts)
    played = [(code, points) for code in codes if (points := round_points(facts, code))][
        -MOST_ROUNDS_SHOWN:
    ]
    orders, totals = band_orders(facts, stage, through), tallies(facts, stage, through)
    sizes, order = [len(band) for band in orders], [player for band in orders for player in band]
    bands = [title for title, size in zip(band_titles(sizes), sizes) for _ in range(size)]
    is_banded, carries = len(orders) > 1, any(totals[player].carried for player in order)
    decided = (
        {tie.ahead: tie.why for tie in deciding_ties(facts, stage)}
        if through in (None, stage_codes(facts, stage)[-1])
        else {}
    )
    places = places_of(totals[player].carried for player in order)
    has_teams = any(facts[Player][player].team for player in order)
    homes = [TEAM] if has_teams else [COUNTRY] * (COUNTRY in home_columns(facts))
    columns = [
        RANK,
        *[Column("band", tr("Band"))] * is_banded,
        NAME,
        *homes,
        _TOTAL,
    ]
    columns += [_CARRIED] * carries
    columns += [Column(code, str(round_of(facts, code).number), "signed") for code, _ in played]
    columns += [
        _PENALTIES,
        Column("seed", tr("Seed"), "number"),
        Column("note", tr("Tie-break, status")),
    ]

    def row(at: int) -> list[Cell]:
        player = order[at]
        taken = sum(penalty_points(facts).get((code, player), 0) for code in codes)
        status = status_label(facts[Player][player].status)
        return [
            at + 1,
            *[bands[at]] * is_banded,
            known[player],
            *(getattr(facts[Player][player], home.key) for home in homes),
            rounded(totals[player].total, places),
            *[rounded(totals[player].carried, places)] * carries,
            *(rounded(points[player]) if player in points else None for _, points in played),
            rounded(-taken) if taken else None,
            seed_shown(facts, codes[0], player),
            dotted(
                status,
                decided.get(player),
                stepped_in(facts, codes, player),
                unplayed(facts, codes, player),
            ),
        ]

    title, between = stage_name(plan_of(facts), stage), tuple(accumulate(sizes[:-1]))
    return Table(
        title,
        columns,
        LazyRows(range(len(order)), row),
        cut_after=_rows_above_cut(facts, stage, order, through),
        bands_after=between,
    )


def _rows_above_cut(facts: Facts, stage: int, order: Sequence[int], through: str | None) -> int:
    """Where the tables decide, there is a line only once they have."""
    is_over = through in (None, stage_codes(facts, stage)[-1]) and stage_is_over(facts, stage)
    by_total = plan_of(facts).stage(stage).bands[0].order == BY_TOTAL
    if settings(facts).team_contest or not (by_total or is_over):
        return 0
    went_on = band_numbers(facts, stage + 1) if stage < open_stage(facts) else {}
    inside = [p for p in order if facts[Player][p].status == ACTIVE or p in went_on]
    takes = cut_after(facts, stage)
    return order.index(inside[takes - 1]) + 1 if 0 < takes < len(inside) else 0


def best_few(facts: Facts) -> int:
    """How many count for a country or a club; 0 until such a ranking is asked for."""
    return int(setting_values(facts).get(BEST_FEW.key, 0))


def teams_stage(facts: Facts, stage: int) -> int:
    return stage if settings(facts).team_contest else FIRST


def groups_table(facts: Facts, by: str, stage: int = FIRST, through: str | None = None) -> Table:
    """Teams in this stage; countries and clubs over the first, by their best few."""
    if by != "team" or teams_stage(facts, stage) != stage:
        stage, through = FIRST, through if stage == FIRST else None
    few = best_few(facts) or USUAL_FEW
    order = (
        team_standings(facts, stage, through)
        if by == "team"
        else group_standings(facts, by, few, through)
    )
    totals, known = tallies(facts, stage, through), names(facts)
    carries, penalised = any(each.carried for each in order), any(each.penalties for each in order)
    places = places_of(each.carried for each in order)
    title = {"team": tr("Team"), "country": tr("Country"), "organization": tr("Club")}[by]
    columns = [
        RANK,
        Column("group_name", title),
        _TOTAL,
        *[_CARRIED] * carries,
        *[_PENALTIES] * penalised,
    ]
    columns += [Column("firsts", tr("1sts"), "number"), Column("members", tr("Members who count"))]

    def row(each: TeamStanding) -> list[Cell]:
        made = (
            f"{known[p].short_form} {signed(totals[p].total - totals[p].carried)}"
            for p in each.members[: each.counted]
        )
        return [
            f"={each.rank}" if each.shared else each.rank,
            country_name(each.team) if by == "country" else each.team,
            rounded(each.total, places),
            *[rounded(each.carried, places)] * carries,
            *[rounded(-each.penalties) if each.penalties else None] * penalised,
            each.firsts,
            listed(member.replace(" ", "\u00a0") for member in made),
        ]

    takes = cut_after(facts, stage) if by == "team" and settings(facts).team_contest else 0
    between = tuple(at for at in range(1, len(order)) if order[at].band != order[at - 1].band)
    return Table(
        str(GROUPINGS[by]),
        columns,
        LazyRows(order, row),
        cut_after=takes * (takes < len(order)),
        bands_after=between,
    )


def groups_note(facts: Facts, by: str, stage: int = FIRST) -> str:
    """Who counts, and who goes on."""
    few = settings(facts).team_best if by == "team" else best_few(facts) or USUAL_FEW
    counting = trn("The best member counts.", "The best {n} members count.", few) if few else ""
    short = tr("Smaller groups come last.") if by != "team" and few > 1 else ""
    cut = next_cut(facts, stage) if by == "team" and settings(facts).team_contest else ""
    return joined(" ", filter(None, (counting, short, cut)))


def played_so_far(facts: Facts, stage: int, through: str | None) -> str:
    """“After Round 3”, “During Round 4”, or the stage's name before its first result."""
    codes = codes_through(facts, stage, through)
    if not (played := [c for c in codes if len(missing(facts, c)) < len(seatings_of(facts, c))]):
        return stage_name(plan_of(facts), stage)
    text = tr("After {round}") if is_complete(facts, played[-1]) else tr("During {round}")
    return text.format(round=round_title(facts, played[-1]))


def is_ranking(by: str, facts: Facts) -> bool:
    """Whether the event ranks its teams, countries or clubs in public."""
    return len(groups(facts, by)) > 1 and (by == "team" or bool(best_few(facts)))
