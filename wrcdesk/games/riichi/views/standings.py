"""The standings as one value: of any stage, after any round, of players or of their groups.

Every rank, tie-break, remark, line and caption is decided here. The window, paper, wall and site
only choose what to show of it.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from wrcdesk.content.table import Lazy, Name
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, msg, tr, trn
from wrcdesk.core.players import ACTIVE, WITHDRAWN, status_label
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import dotted, listed, rank_label
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.open_play.periods import Period, within
from wrcdesk.games.riichi.rules.plan.counting import Counting
from wrcdesk.games.riichi.rules.plan.rounds import (
    has_open_play,
    is_complete,
    missing,
    round_of,
    round_title,
    seatings_of,
    stage_codes,
)
from wrcdesk.games.riichi.rules.plan.settings import BEST_FEW, settings
from wrcdesk.games.riichi.rules.plan.shape import BY_TOTAL, FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Player, Result
from wrcdesk.games.riichi.rules.scoring.order import overruled_places, seed_shown
from wrcdesk.games.riichi.rules.scoring.points import Points, places_of, signed
from wrcdesk.games.riichi.rules.scoring.standings import STILL_LEVEL, standings
from wrcdesk.games.riichi.rules.scoring.tally import SAT_OUT, Tally
from wrcdesk.games.riichi.rules.scoring.teams import (
    TeamStanding,
    group_standings,
    groups,
    team_standings,
)
from wrcdesk.games.riichi.rules.scoring.ties import is_unconfirmed
from wrcdesk.games.riichi.rules.scoring.totals import (
    codes_through,
    hanchan_finishes,
    penalties_in,
    round_points,
    tallies,
)
from wrcdesk.games.riichi.rules.stages.bands import (
    follows_knockout,
    open_stage,
    places_to_play_for,
)
from wrcdesk.games.riichi.rules.stages.bracket import bracket_stages, is_bracket_stage
from wrcdesk.games.riichi.rules.stages.cut_line import Contestant, CutLine, cut_line, went_on
from wrcdesk.games.riichi.views.remarks import stepped_in, tie_break, unplayed
from wrcdesk.games.riichi.views.standing_order import (
    InOrder,
    band_sizes,
    has_a_line,
    in_order,
    is_through_the_end,
    teams_left_level,
)

PLAYERS = "player"
GROUPINGS = {"team": msg("Teams"), "country": msg("Countries"), "organization": msg("Clubs")}
"""By the column of the entry list."""
GROUP_KEYS = {"team": "teams", "country": "countries", "organization": "clubs"}
"""Of their documents, scenes and pages on the site."""
USUAL_FEW = 3


class GroupMember(NamedTuple):
    name: Name
    points: Points
    counts: bool


class Position(NamedTuple):
    """One row. A group's name has no number."""

    name: Name
    rank: int
    shared: bool
    total: Points
    carried: Points
    penalties: Points
    firsts: int
    tie_break: Text = ""
    """What puts this one above the next on the same total."""
    remark: str = ""
    can_go_on: bool = True
    by_round: tuple[Points | None, ...] = ()
    """Before penalties."""
    sat_out: frozenset[int] = frozenset()
    """Which of those were not played."""
    lasts: int = 0
    played: int = 0
    figure: Points | None = None
    """What ranks, where that is not the total."""
    seed: int | None = None
    members: tuple[GroupMember, ...] = ()

    @property
    def label(self) -> str:
        return rank_label(self.rank, self.shared)

    def for_sitting_out(self, at: int) -> str:
        """In place of that round's points, so that they do not read as played."""
        if at not in self.sat_out:
            return ""
        return f"({signed(points)})" if (points := self.by_round[at]) else "–"


class Standings(NamedTuple):
    by: str
    """PLAYERS, or a key of GROUPINGS."""
    stage: int
    title: str
    moment: str
    """“After Round 3”."""
    positions: Sequence[Position]
    band_sizes: Sequence[int]
    cut_after: int
    """The number of rows above the cut line; 0 for no line."""
    cut: str
    """What that line means, or who goes on without one."""
    notes: tuple[str, ...]
    places: int
    """The decimals in which what was carried in, and the totals, add up."""
    carries: bool
    rounds: Sequence[str] = ()
    """Those that have points."""
    figure_title: str = ""
    """Nothing where the total ranks."""
    counts_hanchan: bool = False
    """Players may have played very different numbers of them."""
    too_few_after: int = 0
    """The number of rows above those with too few hanchan; 0 for no line."""

    def ranking_points(self, each: Position) -> Points | None:
        return each.figure if self.figure_title else each.total

    def ranking_figure(self, each: Position) -> str:
        points = self.ranking_points(each)
        return "" if points is None else signed(points, 1 if self.figure_title else self.places)

    @property
    def lines_after(self) -> tuple[int, ...]:
        """All but the cut's."""
        return (*self.bands_after, self.too_few_after) if self.too_few_after else self.bands_after

    @property
    def bands_after(self) -> tuple[int, ...]:
        return tuple(accumulate(self.band_sizes[:-1]))

    @property
    def band_ranks(self) -> list[range]:
        """The ranks that each band plays for."""
        ends = accumulate(self.band_sizes, initial=1)
        return [range(first, end) for first, end in pairwise(ends)]

    @property
    def caption(self) -> str:
        return dotted(self.cut, *self.notes)


def standings_of(facts: Facts, by: str = PLAYERS, code: str = "") -> Standings:
    """Through this round, by default as they are now. A bracket has no standings, so its rounds
    give those from before it. Teams are ranked in each stage only where the contest is theirs."""
    stage = min(round_of(facts, code).stage, open_stage(facts)) if code else open_stage(facts)
    if is_bracket_stage(facts, stage):
        stage = bracket_stages(facts)[0] - 1
    if by != PLAYERS and not (by == "team" and settings(facts).team_contest):
        stage = FIRST
    return stage_standings(facts, by, stage, code if code in stage_codes(facts, stage) else None)


@derived
def stage_standings(facts: Facts, by: str, stage: int, through: str | None = None) -> Standings:
    if by == PLAYERS:
        return _of_players(facts, stage, through)
    return _of_groups(facts, by, stage, through)


def _across_the_line(
    facts: Facts, stage: int, ranked: Sequence[InOrder], line: CutLine
) -> dict[int, bool]:
    """Whether they went on, of those for whom the line says otherwise: a newcomer came in for a
    winner, or the next stage was kept as seated after a correction."""
    if not line.above or not (inside := set(went_on(facts, stage))):
        return {}
    above = (each.player for each in ranked[: line.above])
    below = (each.player for each in ranked[line.above + line.undecided :])
    stayed = {p: False for p in above if p not in inside and facts[Player][p].status == ACTIVE}
    return stayed | {player: True for player in below if player in inside}


@derived
def _sat_out(facts: Facts, code: str) -> Collection[int]:
    return {p for p, finish in hanchan_finishes(facts, code, 1).items() if finish.place == SAT_OUT}


def _of_players(facts: Facts, stage: int, through: str | None) -> Standings:
    codes, made = codes_through(facts, stage, through), tallies(facts, stage, through)
    is_open_play = stage == FIRST and has_open_play(facts)
    by_round = () if is_open_play else codes
    points = {code: found for code in by_round if (found := round_points(facts, code))}
    ranked, known, players = in_order(facts, stage, through), names(facts), facts[Player]
    is_at_the_end = is_through_the_end(facts, stage, through)
    ruled = overruled_places(facts) if is_at_the_end and stage == FIRST else {}
    counting = settings(facts).counting if stage == FIRST else Counting()
    is_blank = stage == FIRST and not (facts[Result] if is_open_play else points)
    taken, line = penalties_in(facts, stage, through), CutLine()
    if has_a_line(facts, stage, through) and not is_blank:
        is_open, below = is_unconfirmed(facts, stage), [each.rank for each in ranked[1:]]
        rows = [
            Contestant(
                [each.player], each.rank == rank if is_open else each.tie_break == STILL_LEVEL
            )
            for each, rank in zip(ranked, [*below, 0])
        ]
        line = cut_line(facts, stage, rows)
    crossed = _across_the_line(facts, stage, ranked, line) if is_at_the_end else {}
    crossed = {
        player: has_gone_on for player, has_gone_on in crossed.items() if player not in ruled
    }

    sitting_out = [_sat_out(facts, code) for code in points]

    def position(each: InOrder) -> Position:
        player, tally = each.player, made[each.player]
        remark = dotted(
            status_label(players[player].status),
            player in ruled and tr("By ruling, place {n} at the cut", n=ruled[player]),
            player in crossed and (tr("Went on") if crossed[player] else tr("Did not go on")),
            stepped_in(facts, by_round, player),
            unplayed(facts, list(points), player),
        )
        return Position(
            known[player],
            each.rank,
            each.shared,
            tally.total,
            tally.carried,
            penalties=taken.get(player, 0),
            firsts=tally.firsts,
            tie_break="" if is_blank else each.tie_break,
            remark=remark,
            can_go_on=players[player].status == ACTIVE,
            by_round=tuple(own.get(player) for own in points.values()),
            sat_out=frozenset(at for at, out in enumerate(sitting_out) if player in out),
            lasts=tally.lasts,
            played=tally.played,
            figure=None if (figure := tally.figure(counting)) is None else round(figure),
            seed=seed_shown(facts, codes[0], player),
        )

    is_parted = line.above and not (line.undecided or is_unconfirmed(facts, stage))
    at_the_line = ranked[line.above - 1].tie_break if is_parted else ""
    places = listed(f"{known[player].called} → {place}" for player, place in ruled.items())
    risen = listed((known[player].called for player in crossed if crossed[player]), 3)
    sizes = band_sizes(ranked)
    return Standings(
        PLAYERS,
        stage,
        tr("Standings"),
        _moment(facts, stage, through),
        Lazy(ranked, position),
        sizes,
        line.above,
        dotted(
            _who_goes_on(facts, stage, line),
            tie_break(at_the_line),
            places and tr("By ruling: {places}", places=places),
            risen and tr("Went on from below the line: {who}", who=risen),
        ),
        (*counting.notes(), *([tr("Ranks are locked in bands")] if sizes[1:] else [])),
        places_of(made[each.player].carried for each in ranked),
        any(made[each.player].carried for each in ranked),
        list(points),
        counting.title,
        is_open_play or counting != Counting(),
        _rows_with_enough(facts, through) if stage == FIRST else 0,
    )


def _rows_with_enough(facts: Facts, through: str | None) -> int:
    return next((at for at, each in enumerate(standings(facts, through)) if each.shortfall), 0)


def standings_within(facts: Facts, period: Period, by: str = PLAYERS) -> Standings:
    """Of a part of open play."""
    return stage_standings(within(facts, period), by, FIRST)._replace(moment=period.title)


def best_few(facts: Facts) -> int:
    """How many count for a country or a club; 0 until such a ranking is asked for."""
    return int(setting_values(facts).get(BEST_FEW.key, 0))


def is_ranking(by: str, facts: Facts) -> bool:
    """Whether the event ranks its teams, countries or clubs in public."""
    return len(groups(facts, by)) > 1 and (by == "team" or bool(best_few(facts)))


def group_position(
    facts: Facts, by: str, each: TeamStanding, made: Mapping[int, Tally]
) -> Position:
    text = country_name(each.team) if by == "country" else each.team
    members = tuple(
        GroupMember(
            names(facts)[player], made[player].total - made[player].carried, at < each.counted
        )
        for at, player in enumerate(each.members)
    )
    is_there = any(facts[Player][player].status == ACTIVE for player in each.members)
    has_left = by == "team" and not is_there
    return Position(
        Name(0, text, each.team if by == "country" else "", short=text),
        each.rank,
        each.shared,
        each.total,
        each.carried,
        each.penalties,
        each.firsts,
        remark=status_label(WITHDRAWN) if has_left else "",
        can_go_on=not has_left,
        members=members,
    )


def _of_groups(facts: Facts, by: str, stage: int, through: str | None) -> Standings:
    """Countries and clubs go by their best few."""
    few = settings(facts).team_best if by == "team" else best_few(facts) or USUAL_FEW
    if by == "team":
        order = team_standings(facts, stage, through)
    else:
        order = group_standings(facts, by, few, through)
    if is_unconfirmed(facts, stage):
        order = list(teams_left_level(order))
    line, cut, made = CutLine(), "", tallies(facts, stage, through)
    if by == "team" and settings(facts).team_contest:
        below = [each.rank for each in order[1:]]
        teams = [Contestant(t.members, t.rank == rank) for t, rank in zip(order, [*below, 0])]
        line = cut_line(facts, stage, teams) if facts[Result] else line
        cut = _who_goes_on(facts, stage, line)
    notes = [trn("The best member counts", "The best {n} members count", few)] if few else []
    if by != "team" and few > 1:
        notes.append(tr("Smaller groups come last"))
    return Standings(
        by,
        stage,
        str(GROUPINGS[by]),
        _moment(facts, stage, through),
        [group_position(facts, by, each, made) for each in order],
        band_sizes(order),
        line.above,
        cut,
        tuple(notes),
        places_of(each.carried for each in order),
        any(each.carried for each in order),
    )


def _moment(facts: Facts, stage: int, through: str | None) -> str:
    """The stage's name, before its first result."""
    codes = codes_through(facts, stage, through)
    if round_of(facts, codes[-1]).is_night and facts[Result]:
        return tr("Until {date}", date=round_title(facts, codes[-1]))
    if not (played := [c for c in codes if len(missing(facts, c)) < len(seatings_of(facts, c))]):
        return stage_name(plan_of(facts), stage)
    code = played[-1]
    title, count = round_title(facts, code), len(seatings_of(facts, code))
    if is_complete(facts, code):
        return tr("After {round}", round=title)
    text = tr("{round}, {n} of {all} tables in")
    if round_of(facts, code).hanchan > 1:
        text = tr("{round}, {n} of {all} hanchan in")
    return text.format(round=title, n=count - len(missing(facts, code)), all=count)


def _who_goes_on(facts: Facts, stage: int, line: CutLine) -> str:
    plan, takes = plan_of(facts), places_to_play_for(facts, stage)
    if not takes:
        return ""
    name, following = stage_name(plan, stage + 1), plan.stage(stage + 1)
    if line.undecided:
        text = tr("Places {first}–{last} are level on everything: a lot decides who goes on")
        if is_unconfirmed(facts, stage):
            text = tr("Places {first}–{last} are level: who goes on is to be decided")
        return text.format(first=line.above + 1, last=line.above + line.undecided)
    if follows_knockout(facts, stage + 1, 1):
        return tr("{stage}: the top two of each table", stage=name)
    if plan.stage(stage).bands[0].order != BY_TOTAL and not settings(facts).team_contest:
        return tr("{stage}: the top {n}, by place at the table", stage=name, n=takes)
    if not line.above and settings(facts).team_contest:
        return trn("{stage}: the top team", "{stage}: the top {n} teams", takes, stage=name)
    if not line.above:
        return ""
    if len(following.bands) > 1 or following.bands[0].repeat:
        text = tr("Above the line: the top {n}, who form the top band of “{stage}”")
    else:
        text = tr("Above the line: the top {n}, who go on to “{stage}”")
    return text.format(n=takes, stage=name)
