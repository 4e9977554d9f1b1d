"""The prizes of a riichi event."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from wrcdesk.content.table import Name
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, joined, msg, tr, trn
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.core.prizes import Prize
from wrcdesk.core.settings import Option
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    planned_rounds,
    round_title,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, MOST_ROUNDS
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.plan.timetable import timetable
from wrcdesk.games.riichi.rules.rows import Player, Result
from wrcdesk.games.riichi.rules.scoring.careers import Played, careers
from wrcdesk.games.riichi.rules.scoring.points import Points, exact, signed
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking, team_ranking
from wrcdesk.games.riichi.rules.scoring.standings import is_ranked, standings
from wrcdesk.games.riichi.rules.scoring.teams import (
    TeamStanding,
    group_standings,
    groups,
)
from wrcdesk.games.riichi.rules.scoring.title import is_between_teams
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.stages.bands import has_later_stages
from wrcdesk.games.riichi.views.names import sortable_name
from wrcdesk.games.riichi.views.ranking import deciding_points, stage_reached
from wrcdesk.games.riichi.views.records import about, roll
from wrcdesk.games.riichi.views.standing_order import ranks_after
from wrcdesk.games.riichi.views.standings import USUAL_FEW, best_few
from wrcdesk.games.shared.prizes import (
    BY_HAND,
    RANKING,
    Contender,
    Honours,
    PrizeKind,
    best_with_tag,
    by_hand,
)


@derived
def _best_hanchan(facts: Facts) -> Mapping[int, tuple[Points, str]]:
    """Points and round, of each player who has played and can win a prize."""
    played = careers(facts)
    return {
        number: played[number].remembered(_best_of)
        for number, player in facts[Player].items()
        if number in played and is_ranked(facts, player) and player.status != DISQUALIFIED
    }


def _best_of(played: Sequence[Played]) -> tuple[Points, str]:
    best = max(played, key=lambda each: each.finish.points)
    return best.finish.points, best.seating.round


@derived
def _entrants(facts: Facts) -> Mapping[int, Name]:
    return {number: sortable_name(facts, number) for number in _best_hanchan(facts)}


def _points(points: Points) -> str:
    return tr("{points} points", points=signed(points))


@derived
def _ranking(facts: Facts) -> list[Contender]:
    found = []
    for each in final_ranking(facts) if settings(facts).closed else ():
        points, title = deciding_points(facts, each) or 0, settings(facts).counting.title
        text = (
            joined(": ", (title, signed(points))) if title and not each.reached else _points(points)
        )
        if has_later_stages(facts):
            stage = stage_reached(facts, each.reached)
            text = tr("{stage}: {points}", stage=stage_name(plan_of(facts), stage), points=text)
        if facts[Player][each.player].status != DISQUALIFIED:
            found.append(Contender(names(facts)[each.player], each.rank, exact(points), text))
    return found


def _teams(facts: Facts, order: Iterable[TeamStanding], by: str = "team") -> Iterator[Contender]:
    for each in order if facts[Result] else ():
        name = (
            Name(0, country_name(each.team), each.team) if by == "country" else Name(0, each.team)
        )
        members = each.members if by == "team" else each.members[: each.counted]
        known = tuple(names(facts)[member] for member in members)
        yield Contender(name, each.rank, exact(each.total), _points(each.total), known)


def _podium(facts: Facts, _: Prize) -> Iterable[Contender]:
    if is_between_teams(facts):
        return _teams(facts, team_ranking(facts) if settings(facts).closed else ())
    return _ranking(facts)


def _by_best_few(title: Text, by: str) -> PrizeKind:
    def order(facts: Facts, prize: Prize) -> Iterator[Contender]:
        best = int(prize.detail or best_few(facts) or USUAL_FEW)
        return _teams(facts, group_standings(facts, by, best), by)

    return PrizeKind(
        title,
        order,
        msg("By the totals of its best few in the first stage. Smaller groups come last."),
        Option("best", msg("Players who count"), clean=_clean_count, hint=msg("Optional")),
        offered=lambda facts: bool(groups(facts, by)) or not facts[Player],
    )


def _clean_count(text: str) -> str:
    return text and str(whole_number(text, 1, 99))


def _hanchan_order(facts: Facts, _: Prize) -> Iterator[Contender]:
    for number, (points, code) in sorted(_best_hanchan(facts).items(), key=lambda e: -e[1][0]):
        text = tr("{stage}: {points}", stage=round_title(facts, code), points=_points(points))
        yield Contender(names(facts)[number], points, exact(points), text)


def _most_firsts(facts: Facts, _: Prize) -> Iterator[Contender]:
    for each in sorted(standings(facts), key=lambda each: -each.firsts):
        if each.firsts and each.player in _entrants(facts):
            text = trn("{n} first place", "{n} first places", each.firsts)
            yield Contender(names(facts)[each.player], each.firsts, each.firsts, text)


def _fewest_lasts(facts: Facts, _: Prize) -> Iterator[Contender]:
    most = max((tally.played for tally in tallies(facts, FIRST).values()), default=0)
    for each in sorted(standings(facts), key=lambda each: each.lasts):
        if 4 * each.played >= 3 * most and each.player in _entrants(facts):
            text = trn("{n} last place", "{n} last places", each.lasts)
            yield Contender(names(facts)[each.player], each.lasts, each.lasts, text)


def _eve_of_the_last_day(facts: Facts, typed: str) -> Sequence[str]:
    """The rounds before the climb."""
    codes = list(planned_rounds(facts))
    if typed:
        return codes[: int(typed)] if int(typed) < len(codes) else []
    days = {code: day for code in codes if (day := timetable(facts).day(code))}
    first = next((code for code, day in days.items() if day == max(days.values())), codes[0])
    return codes[: codes.index(first)] if len(set(days.values())) > 1 else []


def _climbers(facts: Facts, prize: Prize) -> Iterator[Contender]:
    if not (settings(facts).closed and (eve := _eve_of_the_last_day(facts, prize.detail))):
        return
    before = ranks_after(facts, eve[-1])
    ends = [e for e in final_ranking(facts) if e.player in before and e.player in _entrants(facts)]
    for each in sorted(ends, key=lambda each: each.rank - before[each.player]):
        if (climb := before[each.player] - each.rank) > 0:
            text = tr("From rank {old} to {new}", old=before[each.player], new=each.rank)
            yield Contender(names(facts)[each.player], climb, climb, text)


def _climb_in_doubt(facts: Facts, prize: Prize) -> str:
    if _eve_of_the_last_day(facts, prize.detail):
        return ""
    if prize.detail:
        return tr("No round would be left for the climb.")
    return tr(
        "The timetable has no day before the last. Say after how many rounds the climb begins."
    )


def _clean_rounds(text: str) -> str:
    return text and str(whole_number(text, 1, MOST_ROUNDS))


HONOURS = Honours(
    {
        RANKING: PrizeKind(msg("Final ranking"), _podium, msg("The top of the final ranking.")),
        "best-hanchan": PrizeKind(
            msg("Best hanchan"),
            _hanchan_order,
            msg("The most points in one hanchan of the whole event, with uma."),
        ),
        "most-firsts": PrizeKind(
            msg("Most first places"), _most_firsts, msg("In the first stage, which all play.")
        ),
        "fewest-lasts": PrizeKind(
            msg("Fewest last places"),
            _fewest_lasts,
            msg("In the first stage, among those who played at least three quarters of it."),
        ),
        "climb": PrizeKind(
            msg("Best climb on the last day"),
            _climbers,
            msg(
                "The most ranks gained. If the timetable has no earlier day, say after how many "
                "rounds the climb begins."
            ),
            Option("after", msg("After rounds"), clean=_clean_rounds, hint=msg("By the timetable")),
            doubt=_climb_in_doubt,
        ),
        "teams": PrizeKind(
            msg("Best team"),
            lambda facts, _: _teams(facts, team_ranking(facts)),
            msg("By the team standings."),
            offered=lambda facts: not settings(facts).team_contest,
            doubt=lambda facts, _: "" if groups(facts) else tr("No player is in a team yet."),
        ),
        "countries": _by_best_few(msg("Best country"), "country"),
        "clubs": _by_best_few(msg("Best club"), "organization"),
        "tag": best_with_tag(_ranking, lambda facts: {n: p.tags for n, p in facts[Player].items()}),
        BY_HAND: by_hand(_entrants),
    },
    (Prize(1, RANKING, 3), Prize(2, "best-hanchan")),
    lambda facts: settings(facts).closed,
    _entrants,
    _ranking,
    about,
    roll,
    (msg("Organizer"), msg("Head referee")),
    timetable=timetable,
)
