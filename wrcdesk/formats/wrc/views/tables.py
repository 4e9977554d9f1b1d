"""A WRC event as tables for people: on screen, on the projector and on paper."""

from collections.abc import Collection
from itertools import accumulate

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import DISQUALIFIED, status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.formats.reasons import (
    shown_reason,
)
from wrcdesk.formats.wrc.rules.draw.places import number_of
from wrcdesk.formats.wrc.rules.draw.schedule import draws_tickets
from wrcdesk.formats.wrc.rules.event_plan import plan_of, stage_name
from wrcdesk.formats.wrc.rules.order import band_orders
from wrcdesk.formats.wrc.rules.plan import FIRST
from wrcdesk.formats.wrc.rules.points import TABLE_UNIT, rounded
from wrcdesk.formats.wrc.rules.ranking import Ranked, final_ranking
from wrcdesk.formats.wrc.rules.roster import is_no_show, late_entries, names
from wrcdesk.formats.wrc.rules.rounds import (
    finishes_at,
    round_of,
    seatings_of,
    table_label,
    table_numbers,
)
from wrcdesk.formats.wrc.rules.rows import Penalty, Player, Result
from wrcdesk.formats.wrc.rules.settings import DRAWN, IMPORTED, settings
from wrcdesk.formats.wrc.rules.stages import (
    band_numbers,
    has_later_stages,
    open_stage,
)
from wrcdesk.formats.wrc.rules.standings import Standing, standings
from wrcdesk.formats.wrc.rules.teams import groups, team_ranking, team_standings
from wrcdesk.formats.wrc.rules.ties import Tie, deciding_ties, tie_in_brief, ties_at_table
from wrcdesk.formats.wrc.rules.totals import (
    penalties_by_hanchan,
)
from wrcdesk.formats.wrc.views.columns import (
    COUNTRY,
    NAME,
    NUMBER,
    RANK,
    TABLE,
    TEAM,
    home_cells,
    home_columns,
)
from wrcdesk.formats.wrc.views.names import filed_names
from wrcdesk.formats.wrc.views.pairings import band_title
from wrcdesk.sheets.table import Cell, Column, Lazy, Name, Table


def _status(player: Player, late: Collection[int]) -> str:
    if player.number in late:
        return tr("Late entry, not seated")
    return tr("No-show") if is_no_show(player) else status_label(player.status)


@derived
def has_tickets(facts: Facts) -> bool:
    """They were drawn, or are to be."""
    state = settings(facts).draw_state
    return state == DRAWN or (state != IMPORTED and draws_tickets(facts))


def drawn_columns(facts: Facts) -> list[Column]:
    if not has_tickets(facts):
        return []
    if settings(facts).optimised:
        return [Column("drawn", tr("Ticket"), "number")]
    return [Column("slot", tr("Slot"), "number"), Column("seat", tr("Seat"), "number")]


def drawn_cells(facts: Facts, player: Player) -> list[Cell]:
    if not has_tickets(facts):
        return []
    if not settings(facts).optimised:
        return [player.slot, player.seat]
    return [number_of(player)]


def players_table(facts: Facts) -> Table:
    columns = [
        NUMBER,
        NAME,
        COUNTRY,
        *[TEAM] * (has_teams := TEAM in home_columns(facts)),
        Column("organization", tr("Organization")),
        Column("ema_id", tr("EMA number")),
        *drawn_columns(facts),
        Column("checked_in", tr("Checked in")),
        Column("status", tr("Status")),
    ]
    known, late = filed_names(facts), {player.number for player in late_entries(facts)}

    def row(p: Player) -> list[Cell]:
        group = tr("Staff or invitee") if p.staff else p.organization
        who: list[Cell] = [p.number, known[p.number], p.country, *[p.team] * has_teams]
        who += [group, p.ema_id]
        return [*who, *drawn_cells(facts, p), "✓" if p.checked_in else "", _status(p, late)]

    return Table(tr("Players"), columns, [row(player) for player in facts[Player].values()])


def results_by_table(facts: Facts, code: str) -> Table:
    has_countries = COUNTRY in home_columns(facts)
    columns = [TABLE, NAME, *[COUNTRY] * has_countries]
    columns += [Column("hanchan", tr("Hanchan"), "number")] * (round_of(facts, code).hanchan > 1)
    columns += [
        Column("score", tr("Score"), "score"),
        Column("place", tr("Place"), "number"),
        Column("points", tr("Points"), "signed"),
        Column("penalty", tr("Penalty"), "signed"),
    ]
    known, taken, rows = names(facts), penalties_by_hanchan(facts, code), []
    tables = table_numbers(facts, code)
    ties = {tie.ahead: tie_in_brief(tie) for n in tables for tie in ties_at_table(facts, code, n)}
    columns += [Column("note", tr("Tie-break"))] * bool(ties)
    for seating in seatings_of(facts, code):
        result, finishes = facts[Result].get(seating.key), finishes_at(facts, seating)
        for chair, player in enumerate(seating.players):
            name = known[player]
            row: list[Cell] = [table_label(facts, code, seating.table_no), name]
            row += [name.country] * has_countries
            row += [seating.hanchan] * (round_of(facts, code).hanchan > 1)
            if result:
                finish = finishes[chair]
                row += [result.scores[chair], finish.place, rounded(finish.points)]
            else:
                row += [None] * 3
            penalty = taken.get((seating.hanchan, player))
            is_last = seating.hanchan == round_of(facts, code).hanchan
            row.append(rounded(-penalty) if penalty else None)
            rows.append(row + [ties.get(player) if is_last else None] * bool(ties))
    return Table(tr("Results"), columns, rows, together=4)


def penalties_table(facts: Facts, code: str) -> Table:
    columns = [NAME, Column("points", tr("Penalty"), "signed"), Column("reason", tr("Reason"))]
    rows: list[list[Cell]] = [
        [
            names(facts)[penalty.player],
            rounded(-penalty.amount * TABLE_UNIT),
            shown_reason(penalty.reason),
        ]
        for penalty in facts[Penalty].values()
        if penalty.round == code
    ]
    return Table(tr("Penalties"), columns, rows)


def _average(standing: Standing) -> Cell:
    return None if standing.average is None else rounded(round(standing.average))


def stage_reached(facts: Facts, code: str | None) -> int:
    return round_of(facts, code).stage if code else FIRST


def reached_title(facts: Facts, ranked: Ranked) -> str:
    """With the band, which is why a higher score can rank lower."""
    stage = stage_reached(facts, ranked.reached)
    band = ranked.reached and band_title(
        facts, ranked.reached, band_numbers(facts, stage)[ranked.player]
    )
    return dotted(stage_name(plan_of(facts), stage), band)


def ranking_table(facts: Facts) -> Table:
    known, plan, has_stages = names(facts), plan_of(facts), has_later_stages(facts)
    averages = {s.player: _average(s) for s in standings(facts) if settings(facts).by_average}
    every = (tie for stage in plan.numbers for tie in deciding_ties(facts, stage))
    ties = {(tie.ahead, tie.stage): tie for tie in every}
    columns = [RANK, NAME, *home_columns(facts)]
    if has_stages:
        columns += [
            Column("reached", tr("Reached")),
            Column("deciding", tr("Score there"), "signed"),
        ]
    columns += [Column("average", tr("Average"), "signed")] * bool(averages)
    columns.append(Column("total", tr("Qualifying total") if has_stages else tr("Total"), "signed"))
    columns.append(Column("note", tr("Tie-break, status")))

    def row(ranked: Ranked) -> list[Cell]:
        player, stage = ranked.player, stage_reached(facts, ranked.reached)
        tie = ties.get((player, stage))
        return [
            ranked.rank,
            known[player],
            *home_cells(facts, player),
            *([reached_title(facts, ranked), rounded(ranked.deciding)] if has_stages else ()),
            *[averages.get(player)] * bool(averages),
            rounded(ranked.total),
            dotted(
                status_label(facts[Player][player].status),
                tie and tr("Tie-break: {why}", why=tie.why),
            ),
        ]

    bands = band_orders(facts, open_stage(facts))[:-1] if has_stages else ()
    inside = (sum(facts[Player][p].status != DISQUALIFIED for p in band) for band in bands)
    rows = Lazy(final_ranking(facts), row)
    return Table(tr("Final ranking"), columns, rows, bands_after=tuple(accumulate(inside)))


def team_ranking_table(facts: Facts) -> Table:
    plan, has_stages = plan_of(facts), has_later_stages(facts)
    opened = range(FIRST, open_stage(facts) + 1)
    reached = {each.team: stage for stage in opened for each in team_standings(facts, stage)}
    ties = {(t.teams[0], n): t.why for n in opened for t in deciding_ties(facts, n) if t.teams}
    columns = [RANK, NAME._replace(title=tr("Team"))]
    columns += [Column("reached", tr("Reached"))] * has_stages
    columns += [
        Column("deciding", tr("Score there") if has_stages else tr("Total"), "signed"),
        Column("members", tr("Members")),
        Column("note", tr("Tie-break")),
    ]
    rows: list[list[Cell]] = [
        [
            each.rank,
            Name(0, each.team, short=each.team),
            *[stage_name(plan, reached[each.team])] * has_stages,
            rounded(each.total),
            listed(names(facts)[player] for player in each.members),
            str(ties.get((each.team, reached[each.team]), "")),
        ]
        for each in team_ranking(facts)
    ]
    return Table(tr("Final ranking of the teams"), columns, rows)


def is_between_teams(facts: Facts) -> bool:
    return settings(facts).team_contest and bool(groups(facts))


def deciding_ranking(facts: Facts) -> Table:
    """The teams', where the contest is theirs."""
    return team_ranking_table(facts) if is_between_teams(facts) else ranking_table(facts)


def podium_ties(facts: Facts) -> list[Tie]:
    """Those that a tie-break has decided for a place on the podium."""
    ties = deciding_ties(facts, plan_of(facts).numbers[-1])
    top = {ranked.player for ranked in final_ranking(facts)[:3]} if ties else ()
    return [tie for tie in ties if (tie.teams if is_between_teams(facts) else tie.ahead in top)]
