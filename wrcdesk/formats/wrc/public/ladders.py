"""Standings and rankings for the site, each row with what explains it."""

from collections.abc import Iterator, Sequence

from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.formats.prizes import rank_labels
from wrcdesk.formats.wrc.rules.event_plan import plan_of, stage_name
from wrcdesk.formats.wrc.rules.order import band_orders, overruled_places, rows_above_cut
from wrcdesk.formats.wrc.rules.plan import BY_TABLE, BY_TOTAL, FIRST
from wrcdesk.formats.wrc.rules.points import places_of, signed
from wrcdesk.formats.wrc.rules.ranking import final_ranking
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import stage_codes
from wrcdesk.formats.wrc.rules.rows import Player, Result
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.stages import cut_after, has_later_stages, open_stage
from wrcdesk.formats.wrc.rules.standings import standings
from wrcdesk.formats.wrc.rules.teams import (
    TeamStanding,
    group_standings,
    groups,
    team_ranking,
    team_standings,
)
from wrcdesk.formats.wrc.rules.ties import deciding_ties
from wrcdesk.formats.wrc.rules.totals import newcomer_starts, round_points, tallies
from wrcdesk.formats.wrc.views.remarks import penalised, stepped_in, tie_break, unplayed
from wrcdesk.formats.wrc.views.standings import GROUPINGS, best_few, groups_note, is_ranking
from wrcdesk.formats.wrc.views.tables import reached_title
from wrcdesk.sheets.site import Ladder, Placing
from wrcdesk.sheets.table import Name

_MOST_ROUND_COLUMNS = 16


def _cut_label(facts: Facts, stage: int) -> str:
    plan = plan_of(facts)
    text = tr("Above this line: the top {n}, who go on to “{stage}”")
    if len(plan.stage(stage + 1).bands) > 1 or plan.stage(stage + 1).bands[0].repeat:
        text = tr("Above this line: the top {n}, who form the top band of “{stage}”")
    return text.format(n=cut_after(facts, stage), stage=stage_name(plan, stage + 1))


class _Stage:
    def __init__(self, facts: Facts, stage: int) -> None:
        self._facts, self._stage, self._codes = facts, stage, stage_codes(facts, stage)
        played = {code: points for code in self._codes if (points := round_points(facts, code))}
        self.rounds = dict(list(played.items())[-_MOST_ROUND_COLUMNS:])
        self._places = places_of(tally.carried for tally in tallies(facts, stage).values())
        self.ties = {
            tie.ahead: tr("Tie-break: {why}", why=tie.why) for tie in deciding_ties(facts, stage)
        }

    def placing(self, lead: str, player: int, *remarks: object) -> Placing:
        facts, codes, tally = self._facts, self._codes, tallies(self._facts, self._stage)[player]
        brought = tr("Carried in {points}")
        if self._stage == FIRST or player in newcomer_starts(facts, self._stage):
            brought = tr("Starts on {points}")
        remark = dotted(
            *remarks,
            status_label(facts[Player][player].status),
            stepped_in(facts, codes, player),
            tally.carried and brought.format(points=signed(tally.carried, self._places)),
            unplayed(facts, codes, player),
            penalised(facts, codes, player),
        )
        more = tuple(
            signed(made[player]) if player in made else "" for made in self.rounds.values()
        )
        return Placing(lead, names(facts)[player], signed(tally.total, self._places), remark, more)


def first_stage_ladder(facts: Facts) -> Ladder:
    rules, stage, ruled = settings(facts), _Stage(facts, FIRST), overruled_places(facts)
    order, placings = standings(facts) if facts[Result] else (), []
    for each in order:
        by_ruling = each.player in ruled and tr(
            "By ruling, place {n} at the cut", n=ruled[each.player]
        )
        placing = stage.placing(
            "=" * each.shared + str(each.rank), each.player, tie_break(each), by_ruling
        )
        if rules.by_average:
            basis = tr("{total} in {n} hanchan", total=placing.figure, n=each.played)
            average = "" if each.average is None else signed(round(each.average))
            placing = placing._replace(figure=average, remark=dotted(basis, placing.remark))
        placings.append(placing)
    if above := rows_above_cut(facts, order):
        placings[above - 1] = placings[above - 1]._replace(line_below=_cut_label(facts, FIRST))
    notes = [tr("= marks a shared rank. A row names the tie-break that puts it above the next.")]
    notes *= any(each.shared for each in order)
    if rules.by_average and rules.least_hanchan:
        notes.append(tr("Those with fewer than {n} hanchan come last.", n=rules.least_hanchan))
    title = stage_name(plan_of(facts), FIRST) if has_later_stages(facts) else tr("Standings")
    headings = tr("Rank"), tr("Average") if rules.by_average else tr("Total")
    return Ladder(title, placings, headings, tuple(stage.rounds), tuple(notes))


def band_ladders(facts: Facts, number: int) -> Iterator[Ladder]:
    """Of a later stage."""
    stage, bands, plan = _Stage(facts, number), band_orders(facts, number), plan_of(facts)
    first, cut = 1, 0 if settings(facts).team_contest else cut_after(facts, number)
    for at, band in enumerate(bands, start=1):
        order = plan.stage(number).band(at).order
        placings = [
            stage.placing(str(rank), p, stage.ties.get(p))
            for rank, p in enumerate(band, start=first)
        ]
        if order == BY_TOTAL and first <= cut < first + len(band):
            last = placings[cut - first]
            placings[cut - first] = last._replace(line_below=_cut_label(facts, number))
        title, notes = stage_name(plan, number), list[str]()
        if len(bands) > 1:
            text = tr("{stage}: ranks {first}–{last}")
            title = text.format(stage=title, first=first, last=first + len(band) - 1)
            notes += [tr("Nobody can rise or fall out of these ranks in this stage.")] * (at == 1)
        if order == BY_TABLE:
            notes.append(tr("At the end, the place at the table comes before the total."))
        elif order != BY_TOTAL:
            notes.append(tr("At the end, the top two of each table come first, as they qualified."))
        yield Ladder(title, placings, (tr("Rank"), tr("Total")), tuple(stage.rounds), tuple(notes))
        first += len(band)


def ranking_ladder(facts: Facts) -> Ladder:
    ranking = final_ranking(facts) if settings(facts).closed else ()
    ranks, placings = rank_labels({each.player: each.rank for each in ranking}), []
    for each in ranking:
        status = status_label(facts[Player][each.player].status)
        reached = tr(
            "{stage}: {points}",
            stage=reached_title(facts, each),
            points=signed(each.deciding),
        )
        remark = dotted(reached, status)
        placings.append(Placing(ranks[each.player], names(facts)[each.player], remark=remark))
    notes = [tr("Those who went further rank higher, whatever their points.")]
    stages = plan_of(facts).stages[1:]
    if any(band.order not in (BY_TOTAL, BY_TABLE) for stage in stages for band in stage.bands):
        notes.append(tr("Those knocked out in the same round rank as they qualified."))
    return Ladder(tr("Final ranking"), placings, notes=tuple(notes))


def _team_placings(facts: Facts, order: Sequence[TeamStanding]) -> list[Placing]:
    places = places_of(each.carried for each in order)
    return [
        Placing(
            "=" * each.shared + str(each.rank),
            Name(0, each.team),
            signed(each.total, places),
            dotted(
                each.carried and tr("Carried in {points}", points=signed(each.carried, places)),
                each.penalties and tr("Penalty {points}", points=signed(-each.penalties)),
                each.counted < len(each.members) and tr("The best {n} count", n=each.counted),
            ),
            members=tuple(names(facts)[member] for member in each.members),
        )
        for each in order
    ]


def team_ladders(facts: Facts) -> Iterator[Ladder]:
    """The latest stage first."""
    is_contest, headings = settings(facts).team_contest, (tr("Rank"), tr("Total"))
    for stage in range(open_stage(facts) if is_contest else FIRST, 0, -1):
        placings = _team_placings(facts, team_standings(facts, stage) if facts[Result] else ())
        if is_contest and 0 < (cut := cut_after(facts, stage)) < len(placings):
            placings[cut - 1] = placings[cut - 1]._replace(line_below=_cut_label(facts, stage))
        title = tr("Teams")
        if has_later_stages(facts):
            title = tr("Teams: {stage}", stage=stage_name(plan_of(facts), stage))
        yield Ladder(title, placings, headings)


def group_ladder(facts: Facts, by: str) -> Ladder:
    """Of countries or clubs. Empty unless the event ranks them."""
    is_ranked = facts[Result] and is_ranking(by, facts)
    order = group_standings(facts, by, best_few(facts)) if is_ranked else []
    placings = _team_placings(facts, [s._replace(members=s.members[: s.counted]) for s in order])
    if by == "country":
        placings = [
            p._replace(name=Name(0, country_name(p.name.text), p.name.text)) for p in placings
        ]
    notes = (groups_note(facts, by, FIRST),)
    return Ladder(str(GROUPINGS[by]), placings, (tr("Rank"), tr("Total")), notes=notes)


def team_ranking_ladder(facts: Facts) -> Ladder:
    order = team_ranking(facts) if settings(facts).closed and groups(facts) else ()
    note = tr("Each team has its total of the last stage that it reached.")
    return Ladder(tr("Final ranking"), _team_placings(facts, order), notes=(note,))
