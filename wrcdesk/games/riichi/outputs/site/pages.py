"""A riichi event on the results site, whatever its plan."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from wrcdesk.content.bracket import Box, BoxLine
from wrcdesk.content.records import Link, Opponents, PlayerRecord
from wrcdesk.content.site import (
    Index,
    Ladder,
    Meeting,
    Meetings,
    Part,
    Results,
    Roll,
    SiteSection,
    Tree,
    Winners,
)
from wrcdesk.content.table import Lazy, shown
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import SUBSTITUTE, status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.riichi.outputs.secrecy import SECRECY
from wrcdesk.games.riichi.outputs.site import ladders
from wrcdesk.games.riichi.outputs.site.explanations import about_player, at_table
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.open_play.periods import Period
from wrcdesk.games.riichi.rules.plan.rounds import (
    finishes_at,
    has_rounds_now,
    is_a_date,
    nights,
    open_play_goes_on,
    planned_rounds,
    round_of,
    round_title,
    rounds,
    seatings_of,
    table_title,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import SIT_OUT, Absence, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.ranking import shares_ranks
from wrcdesk.games.riichi.rules.scoring.tally import MISSED
from wrcdesk.games.riichi.rules.scoring.title import is_between_teams, title_places
from wrcdesk.games.riichi.rules.scoring.totals import (
    hanchan_finishes,
    penalties_at,
    rests_in,
)
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES
from wrcdesk.games.riichi.rules.stages.bands import open_stage
from wrcdesk.games.riichi.rules.stages.bracket import bracket_stages, is_bracket_stage
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.games.riichi.views.player_record import RESTS
from wrcdesk.games.riichi.views.records import about, brief_record, record, with_a_record
from wrcdesk.games.riichi.views.remarks import stepped_in
from wrcdesk.games.riichi.views.standings import GROUP_KEYS
from wrcdesk.games.riichi.views.statistics import figures_of, rivalries
from wrcdesk.games.shared.ceremony import round_section, state_of_play
from wrcdesk.games.shared.secrecy import Unconfirmed

_ON_THE_FRONT = 8


def _stands_in(facts: Facts, code: str, player: int) -> str:
    if facts[Player][player].status != SUBSTITUTE:
        return stepped_in(facts, [code], player)
    away = [a.player for a in facts[Absence].values() if (a.round, a.substitute) == (code, player)]
    if not away:
        return status_label(SUBSTITUTE)
    return tr("In for {name}", name=names(facts)[away[0]].in_latin.short_form)


def _meetings(facts: Facts, code: str) -> Sequence[Meeting]:

    def line(seating: Seating, chair: int) -> BoxLine:
        player, wind = seating.players[chair], WIND_NAMES.get(seating.winds[chair : chair + 1], "")
        penalty = penalties_at(facts, seating)[chair]
        besides = penalty and tr("Penalty {points}, besides", points=signed(-penalty))
        remark = dotted(_stands_in(facts, code, player), besides)
        return BoxLine(names(facts)[player], str(wind), remark=remark)

    def meeting(seating: Seating) -> Meeting:
        title, lines = (
            table_title(facts, code, seating.table_no),
            [line(seating, c) for c in range(4)],
        )
        if round_of(facts, code).hanchan > 1:
            title = tr("{table}, hanchan {n}", table=title, n=seating.hanchan)
        if finishes := finishes_at(facts, seating):
            scores = facts[Result][seating.key].scores
            lines = [
                lines[c]._replace(
                    scores=(shown(scores[c], "score"),), total=signed(finishes[c].points)
                )
                for c in sorted(range(4), key=lambda chair: finishes[chair].place)
            ]
        else:
            title = dotted(title, tr("No result yet"))
        is_last = seating.hanchan == round_of(facts, code).hanchan
        notes = at_table(facts, code, seating.table_no) if is_last else ()
        return Meeting(Box(code, seating.table_no, title, tuple(lines)), notes=notes)

    return Lazy(seatings_of(facts, code), meeting)


def _without_a_chair(facts: Facts, code: str) -> Iterator[str]:
    known, finishes = names(facts), hanchan_finishes(facts, code)
    if missed := [player for player, finish in finishes.items() if finish.place == MISSED]:
        who, cost = listed((known[p] for p in missed), len(missed)), signed(settings(facts).missed)
        yield trn(
            "Missed, for {cost}: {who}",
            "Missed, for {cost} each: {who}",
            len(missed),
            cost=cost,
            who=who,
        )
    for kind, label in RESTS.items():
        if resting := [known[p] for p, each in rests_in(facts, code).items() if each == kind]:
            who = listed(resting, len(resting))
            if kind == SIT_OUT:
                yield trn("Sits out: {who}", "Sitting out: {who}", len(resting), who=who)
            else:
                yield tr("{what}: {who}", what=label, who=who)


def _kept_back(facts: Facts, code: str) -> tuple[str, ...]:
    if facts[Unconfirmed] and code == list(planned_rounds(facts))[-1]:
        return (tr("The last hanchan's results are shown with the winners."),)
    if facts[Unconfirmed] and code == SECRECY.waiting_round(facts):
        return (tr("The results are shown when every table is in."),)
    return ()


def _round(facts: Facts, code: str) -> Meetings:
    notes = (*_kept_back(facts, code), *_without_a_chair(facts, code))
    return Meetings(round_title(facts, code), _meetings(facts, code), notes)


def _top_of(ladder: Ladder) -> Ladder:
    if len(ladder.placings) <= _ON_THE_FRONT:
        return ladder._replace(notes=ladder.notes[:1])
    title = tr("{list}: the top {n}", list=ladder.title, n=_ON_THE_FRONT)
    return ladder._replace(
        title=title, placings=ladder.placings[:_ON_THE_FRONT], notes=ladder.notes[:1]
    )


def _champions(facts: Facts, final: Ladder) -> Winners:
    first = [
        each._replace(remark=about(facts, each.name.number) if each.name.number else "")
        for each in final.placings
        if each.lead in ("1", "=1")
    ]
    return Winners(trn("Champion", "Champions", len(first)), first)


def _record(facts: Facts, ranked: Facts, number: int) -> PlayerRecord:
    team = facts[Player][number].team
    page = ladders.team_addresses(facts).get(team)
    links = (Link(page, team),) if page else ()
    own, alike = record(facts, ranked, number), groupby(rivalries(ranked, number), lambda r: r[1:])
    return own._replace(
        links=links,
        notes=(*own.notes, *about_player(facts, number)),
        statistics=tuple(figures_of(ranked, number)),
        opponents=tuple(
            Opponents(tuple(names(facts)[each.opponent] for each in group), figures)
            for figures, group in alike
        ),
    )


def _parts_of(facts: Facts, ranked: Facts, code: str) -> Sequence[Part]:
    if not is_a_date(code):
        return [_round(facts, code)]
    # A season has many nights, and a phone asks for one.
    makers: list[Callable[[], Part]] = [
        partial(_round, facts, code),
        partial(ladders.period_ladder, ranked, Period.night(code)),
    ]
    return Lazy(makers, lambda make: make())


def _months(facts: Facts) -> list[SiteSection]:
    """The latest first."""
    firsts = {night[:7]: night for night in reversed(nights(facts))}
    periods = {month: Period.month_of(night) for month, night in firsts.items()}
    ladder = partial(ladders.period_ladder, facts)
    return [
        SiteSection(f"month-{month}", period.title, Lazy([period], ladder))
        for month, period in periods.items()
    ]


def site_results(facts: Facts, ranked: Facts) -> Results:
    stage, closed = open_stage(facts), settings(facts).closed
    # Otherwise the standings are the final ranking.
    staged = not shares_ranks(facts) or bool(title_places(facts))
    with_standings = (s for s in range(open_stage(ranked), 0, -1) if not is_bracket_stage(facts, s))
    standings = [ladder for s in with_standings for ladder in ladders.player_ladders(ranked, s)]
    teams = list(ladders.team_ladders(ranked))
    by_teams = is_between_teams(facts)
    leading = teams[0] if by_teams else standings[0]
    if closed and staged:
        leading = ladders.team_ranking_ladder(facts) if by_teams else ladders.ranking_ladder(facts)
    seated = [info for info in rounds(facts) if info.state != "unseated"]
    played = [round_section(info, _parts_of(facts, ranked, info.code)) for info in seated]
    months = _months(ranked) if ranked[Result] else []
    bracket = knockout_bracket(facts)
    notes = {box[:2]: at_table(facts, *box[:2]) for tier in bracket.tiers for box in tier.boxes}
    front: list[Part] = [_champions(facts, leading)] if closed else []
    if stage > FIRST and is_bracket_stage(facts, stage) and not closed:
        tier = bracket.tiers[bracket_stages(facts).index(stage)]
        meetings = [Meeting(box, notes=notes[box[:2]]) for box in tier.boxes]
        front.append(Meetings(tier.title, meetings, _kept_back(facts, tier.boxes[0].round)))
    elif leading.placings:
        front.append(_top_of(leading))
    elif played:
        front += played[0].parts
    has_opened = any(each <= stage for each in bracket_stages(facts))
    tabs = [
        SiteSection("ranking", tr("Ranking"), [leading] if closed and staged else []),
        SiteSection("knockout", tr("Knockout"), [Tree(bracket, notes)] if has_opened else []),
        SiteSection("standings", tr("Standings"), standings),
        SiteSection("months", tr("Months"), [Index(tr("Months"), [Link(*m[:2]) for m in months])]),
        SiteSection("teams", tr("Teams"), teams),
        SiteSection("statistics", tr("Statistics"), [ladders.statistics_ladder(ranked)]),
    ]
    for by in ("country", "organization"):
        ladder = ladders.group_ladder(ranked, by)
        tabs.append(SiteSection(GROUP_KEYS[by], ladder.title, [ladder]))
    state = state_of_play(rounds(facts), closed)
    if open_play_goes_on(facts):
        state = trn("{n} game played", "{n} games played", len(facts[Result]))
    beneath = {"teams": [*ladders.team_pages(ranked)], "months": months}
    brief, whole = (partial(make, facts, ranked) for make in (brief_record, _record))
    roll, title = (
        Roll(with_a_record(facts), brief, whole),
        "" if has_rounds_now(facts) else tr("Nights"),
    )
    return Results(state, front, tabs, played, roll, beneath, title)
