"""Stage totals: what was carried in, plus each hanchan, minus penalties."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import ACTIVE
from wrcdesk.games.riichi.rules.attendance.roster import substitutes
from wrcdesk.games.riichi.rules.plan.counting import Counting
from wrcdesk.games.riichi.rules.plan.rounds import (
    finishes_of,
    hanchan_numbers,
    has_open_play,
    is_complete,
    qualifying_codes,
    round_of,
    seatings_of,
    stage_codes,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, MOST_ROUNDS, Band
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import (
    MISSING,
    SIT_OUT,
    Absence,
    Penalty,
    Player,
    Replacement,
    Rest,
    Result,
    Seating,
)
from wrcdesk.games.riichi.rules.scoring.careers import Played, career_of
from wrcdesk.games.riichi.rules.scoring.hanchan import Finish
from wrcdesk.games.riichi.rules.scoring.points import POINT, TABLE_UNIT, TENTH, Points, nearest
from wrcdesk.games.riichi.rules.scoring.tally import (
    MISSED,
    NOTHING_YET,
    SAT_OUT,
    Tally,
    added_up,
    adds_up_in_parts,
)
from wrcdesk.games.riichi.rules.stages.bands import (
    band_numbers,
    lineup,
    replacements_in,
    stage_replacements,
)

LATE_ENTRY_HANDICAP = 10 * POINT
TEAM_SIZE = 4


@derived
def hanchan_finishes(facts: Facts, code: str, hanchan: int = 1) -> Mapping[int, Finish]:
    """What each player has from this hanchan of a round so far, before penalties. A night is no
    hanchan: its games are in `careers`."""
    found: dict[int, Finish] = {}
    if round_of(facts, code).is_night:
        return found
    seatings = [seating for seating in seatings_of(facts, code) if seating.hanchan == hanchan]
    for seating, finishes in zip(seatings, finishes_of(facts, seatings)):
        found.update(zip(seating.players, finishes))
    rules, rests = settings(facts), rests_in(facts, code)
    absent = (p for p in _absent(facts, code, found) if rests.get(p, MISSING) == MISSING)
    unplayed = dict.fromkeys(absent, Finish(rules.missed, MISSED, True, 0))
    if rests and hanchan == 1 and is_complete(facts, code):
        sitting = (player for player, kind in rests.items() if kind == SIT_OUT)
        unplayed |= dict.fromkeys(sitting, Finish(rules.sit_out_points, SAT_OUT, False, 0))
    return unplayed | found


@derived
def _rests_by_round(facts: Facts) -> Mapping[str, Mapping[int, str]]:
    by_round: dict[str, dict[int, str]] = {}
    for code, player, kind in facts[Rest].values():
        by_round.setdefault(code, {})[player] = kind
    return by_round


def rests_in(facts: Facts, code: str) -> Mapping[int, str]:
    return _rests_by_round(facts).get(code, {})


@derived
def _joined(facts: Facts) -> Mapping[int, int]:
    """The first round that counted on each player."""
    joined: dict[int, int] = {}
    for number, code in enumerate(qualifying_codes(facts), start=1):
        for player in (*whereabouts(facts, code), *rests_in(facts, code)):
            joined.setdefault(player, number)
    for code, player in facts[Absence]:
        number = round_of(facts, code).position + 1
        joined[player] = min(joined.get(player, number), number)
    return joined


def _absent(facts: Facts, code: str, played: Mapping[int, Finish]) -> Iterable[int]:
    planned, absences = round_of(facts, code), facts[Absence]
    if not is_complete(facts, code):
        return [
            away.player
            for away in absences.values()
            if away.round == code
            and away.substitute in played
            and facts[Player][away.player].status == ACTIVE
        ]
    return _unaccounted(facts, code, band_numbers(facts, planned.stage).keys() - played.keys())


def is_covered(facts: Facts, code: str, player: int) -> bool:
    """Whether, in a contest between teams, the player's team fields its four without them."""
    players, team = facts[Player], facts[Player][player].team
    if not (team and settings(facts).team_contest) or (code, player) in facts[Absence]:
        return False
    mates = [p for p in whereabouts(facts, code) if p != player and players[p].team == team]
    return len(mates) >= TEAM_SIZE


def _unaccounted(facts: Facts, code: str, absent: set[int]) -> Iterable[int]:
    """Of those who have no chair, the ones whom the round counted on."""
    planned, absences = round_of(facts, code), facts[Absence]
    absent = {player for player in absent if not is_covered(facts, code, player)}
    rules = settings(facts)
    on_record = {p for p in absent if (code, p) in absences or (code, p) in facts[Rest]}
    if planned.is_manual or planned.is_night:
        return on_record
    if planned.stage > FIRST:
        replaced = ((c.leaver, c.newcomer) for c in stage_replacements(facts, planned.stage))
        return (on_record if rules.leaving_is_free else absent).difference(*replaced)
    if not (rules.sits_out or rules.leaving_is_free):
        return absent
    to_join = {p for p in absent if _joined(facts).get(p, MOST_ROUNDS + 1) > planned.number}
    paying = on_record if rules.leaving_is_free else absent - to_join
    return paying if rules.sits_out else paying | to_join


def round_points(facts: Facts, code: str) -> Mapping[int, Points]:
    """Of all its hanchan so far, before penalties."""
    points: dict[int, Points] = {}
    for hanchan in hanchan_numbers(facts, code):
        for player, finish in hanchan_finishes(facts, code, hanchan).items():
            points[player] = points.get(player, 0) + finish.points
    return points


@derived
def penalty_points(facts: Facts) -> Mapping[tuple[str, int], Points]:
    """Taken off, by round and player."""
    taken: Counter[tuple[str, int]] = Counter()
    for penalty in facts[Penalty].values():
        taken[penalty.round, penalty.player] += penalty.amount * TABLE_UNIT
    return dict(taken)


def penalties_by_hanchan(facts: Facts, code: str) -> Mapping[tuple[int, int], Points]:
    """Taken off in one round, by hanchan and player."""
    taken: Counter[tuple[int, int]] = Counter()
    for penalty in facts[Penalty].values():
        if penalty.round == code:
            taken[penalty.hanchan, penalty.player] += penalty.amount * TABLE_UNIT
    return taken


def penalties_at(facts: Facts, seating: Seating) -> list[Points]:
    """Taken off in this hanchan, chair by chair."""
    table = seating.table_no if round_of(facts, seating.round).is_night else 0
    given = _penalties_by_table(facts).get((seating.round, table, seating.hanchan), {})
    return [given.get(player, 0) for player in seating.players]


@derived
def _penalties_by_table(facts: Facts) -> Mapping[tuple[str, int, int], Mapping[int, Points]]:
    taken = defaultdict[tuple[str, int, int], Counter[int]](Counter)
    for each in facts[Penalty].values():
        taken[each.round, each.table_no, each.hanchan][each.player] += each.amount * TABLE_UNIT
    return dict(taken)


def share_of(total: Points, band: Band) -> Points:
    """What is carried of a total."""
    step = TABLE_UNIT if band.rounding == "none" else TENTH
    amount, per_step = total * band.carry.numerator, step * band.carry.denominator
    if band.rounding == "up":
        return -(-amount // per_step) * step
    return (amount // per_step if band.rounding == "down" else nearest(amount, per_step)) * step


def head_start(band: Band, seed: int) -> Points:
    return sum(band.head_start[seed - 1 : seed]) * TABLE_UNIT


@derived
def _carried(facts: Facts, stage: int) -> Mapping[int, Points]:
    rules, found = plan_of(facts).stage(stage), dict[int, Points]()
    if settings(facts).team_contest:
        return found
    for number, players in enumerate(lineup(facts, stage), start=1):
        band = rules.band(number)
        before = tallies(facts, stage - 1) if band.carry else {}
        for seed, player in enumerate(players if band.carry or band.head_start else (), start=1):
            share = share_of(before[player].total, band) if player in before else 0
            found[player] = share + head_start(band, player if stage == FIRST else seed)
    return found


def starting_score(leaver: Points, table: Sequence[Points]) -> Points:
    """Score of a player who steps in between two hanchan (WRC 2022, 3.2)."""
    last = min(table)
    return last if leaver == last else last - LATE_ENTRY_HANDICAP


@derived
def newcomer_starts(facts: Facts, stage: int) -> Mapping[int, Points | None]:
    """Of all who came in after the stage's first hanchan. None until the one before is played."""
    starts: dict[int, Points | None] = {}
    for code in stage_codes(facts, stage) if facts[Replacement] else ():
        for seating in seatings_of(facts, code):
            if seating.hanchan > 1 or round_of(facts, code).number > 1:
                _add_starts(facts, seating, starts)
    return starts


def stepped_in_at(facts: Facts, seating: Seating) -> tuple[list[Replacement], set[int]]:
    """The replacements at this table just before this hanchan, and who sat there until then."""
    holding, found = set(seating.players), list[Replacement]()
    for change in reversed(replacements_in(facts, seating.round)):
        if change.from_hanchan == seating.hanchan and change.newcomer in holding:
            holding ^= {change.newcomer, change.leaver}
            found.insert(0, change)
    return found, holding


def _add_starts(facts: Facts, seating: Seating, starts: dict[int, Points | None]) -> None:
    changes, holding = stepped_in_at(facts, seating)
    code, table, hanchan = seating.key
    is_known = hanchan == 1 or (code, table, hanchan - 1) in facts[Result]
    for _, turn in groupby(changes, lambda change: change.turn):
        together = list(turn)
        held = {p: _held(facts, p, seating, together[0].last_penalty, starts) for p in holding}
        for change in together:
            start = starting_score(held[change.leaver], list(held.values()))
            starts[change.newcomer] = start if is_known else None
            holding ^= {change.leaver, change.newcomer}


def _held(
    facts: Facts,
    player: int,
    seating: Seating,
    last_penalty: int,
    starts: Mapping[int, Points | None],
) -> Points:
    """The player's total just before this hanchan, with the penalties that were given by then."""
    planned = round_of(facts, seating.round)
    codes = stage_codes(facts, planned.stage)[: planned.number]
    every = [(code, n) for code in codes for n in hanchan_numbers(facts, code)]
    earlier = every[: every.index((seating.round, seating.hanchan))]
    finishes = (hanchan_finishes(facts, *each).get(player) for each in earlier)
    taken = sum(
        p.amount * TABLE_UNIT
        for p in facts[Penalty].values()
        if p.player == player
        and p.round in codes
        and ((p.round, p.hanchan) in earlier or p.number <= last_penalty)
    )
    start = starts.get(player, _carried(facts, planned.stage).get(player)) or 0
    return start + sum(finish.points for finish in finishes if finish) - taken


def codes_through(facts: Facts, stage: int, through: str | None) -> Sequence[str]:
    codes = stage_codes(facts, stage)
    return codes[: codes.index(through) + 1] if through else codes


def brought_in(facts: Facts, stage: int) -> Mapping[int, Points | None]:
    """Carried points, head starts and newcomers' starts, of those who have any."""
    return {**_carried(facts, stage), **newcomer_starts(facts, stage)}


def _of_open_play(played: Sequence[Played], counting: Counting) -> Tally:
    in_its_stage = played[: bisect_left(played, (FIRST + 1,), key=itemgetter(0))]
    return added_up([each.finish for each in in_its_stage], counting)


@derived
def _round_by_round(
    facts: Facts, stage: int, counting: Counting
) -> Mapping[str, Mapping[int, Tally]]:
    """A correction needs the ranks before every round, and a league may have hundreds."""
    found, so_far = {}, dict[int, Tally]()
    for code in stage_codes(facts, stage):
        for hanchan in hanchan_numbers(facts, code) if seatings_of(facts, code) else ():
            so_far = so_far | {
                player: added_up([finish], counting, so_far.get(player, NOTHING_YET))
                for player, finish in hanchan_finishes(facts, code, hanchan).items()
            }
        found[code] = so_far
    return found


def _made(facts: Facts, stage: int, through: str | None, players: Iterable[int]) -> Iterator[Tally]:
    """By each in their hanchan alone."""
    counting = settings(facts).counting if stage == FIRST else Counting()
    if stage == FIRST and has_open_play(facts):
        careers = (career_of(facts, player) for player in players)
        so_far = (career.through(through) if through else career for career in careers)
        return (career.remembered(_of_open_play, counting) for career in so_far)
    if through and adds_up_in_parts(counting):
        then, idle = _round_by_round(facts, stage, counting)[through], added_up((), counting)
        return (then.get(player, idle) for player in players)
    seated = [code for code in codes_through(facts, stage, through) if seatings_of(facts, code)]
    by_hanchan = [hanchan_finishes(facts, c, n) for c in seated for n in hanchan_numbers(facts, c)]
    return (added_up([each[p] for each in by_hanchan if p in each], counting) for p in players)


@derived
def penalties_in(facts: Facts, stage: int, through: str | None = None) -> Mapping[int, Points]:
    """Taken off each player."""
    codes, taken = set(codes_through(facts, stage, through)), Counter[int]()
    for (code, player), points in penalty_points(facts).items():
        taken[player] += points if code in codes else 0
    return taken


@derived
def tallies(facts: Facts, stage: int, through: str | None = None) -> Mapping[int, Tally]:
    """Of everybody in the stage, and of the substitutes. `through` is one of its rounds."""
    starts, taken = brought_in(facts, stage), penalties_in(facts, stage, through)
    players = [*band_numbers(facts, stage), *(p.number for p in substitutes(facts))]
    found = dict(zip(players, _made(facts, stage, through, players)))
    for player in found.keys() & {*starts, *taken}:
        carried, made = starts.get(player) or 0, found[player]
        total = made.total + carried - taken.get(player, 0)
        found[player] = made._replace(total=total, carried=carried)
    return found


def first_total(facts: Facts, player: int) -> Points:
    """Nothing for a seed who entered later."""
    tally = tallies(facts, FIRST).get(player)
    return tally.total if tally else 0


def is_missed(facts: Facts, code: str, player: int) -> bool:
    """Whether the round costs the player a missed hanchan, or will when it is complete."""
    has_chair, rest = player in whereabouts(facts, code), rests_in(facts, code).get(player, MISSING)
    return not has_chair and rest == MISSING and player in _unaccounted(facts, code, {player})
