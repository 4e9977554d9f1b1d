"""The event's rounds, their tables, and how far each has come."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived, kept_up
from wrcdesk.core.i18n import language, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.times import dated_day
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, FIXED, MANUAL, OPEN, Plan
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Absence, BandSeed, Begun, Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import Finish, finishes, needs_winds
from wrcdesk.games.riichi.rules.seating.methods.bracket import FINAL_LABEL, TABLE_LABELS
from wrcdesk.games.shared.naming import RoundInfo

_NIGHTS_NEAR = 4


class PlannedRound(NamedTuple):
    """What the plan says of a round. Ask this, and never read the code."""

    code: str
    title: str
    stage: int
    number: int
    """In its stage."""
    position: int
    """In the event, from 0."""
    hanchan: int = 1
    seatings: tuple[str, ...] = ()
    """The method of each of the plan's bands."""
    labels: Sequence[str] = ()
    """Of its tables, if they are not simply numbered."""

    @property
    def is_manual(self) -> bool:
        return MANUAL in self.seatings

    @property
    def is_night(self) -> bool:
        """Of open play. Its code is its date, and its tables are its games."""
        return OPEN in self.seatings

    @property
    def is_fixed(self) -> bool:
        return set(self.seatings) == {FIXED}

    @property
    def is_final_table(self) -> bool:
        return FINAL_LABEL in self.labels


def _title(plan: Plan, stage: int, number: int) -> str:
    if stage == FIRST:
        return tr("Round {n}", n=number)
    name = stage_name(plan, stage)
    return tr("{stage}, round {n}", stage=name, n=number) if plan.stage(stage).rounds > 1 else name


def has_open_play(facts: Facts) -> bool:
    return any(stage.is_open_play for stage in plan_of(facts).stages[:1])


def is_a_date(code: str) -> bool:
    """A stage's code begins with a letter."""
    return code[:1].isdecimal()


@derived
def nights(facts: Facts) -> Sequence[str]:
    """The dates of open play on which there was a game."""
    return [code for code in facts[Begun] if is_a_date(code)]


@lru_cache(maxsize=1 << 14)
def _night(code: str, position: int, _language: str) -> PlannedRound:
    title = dated_day(date.fromisoformat(code))
    return PlannedRound(code, title, FIRST, position + 1, position, seatings=(OPEN,))


def _nights_as_rounds(facts: Facts) -> dict[str, PlannedRound]:
    """Until the first, the stage stands for them."""
    plan, spoken = plan_of(facts), language()
    first = PlannedRound(plan.codes(FIRST)[0], stage_name(plan, FIRST), FIRST, 1, 0, 1, (OPEN,))
    found = {code: _night(code, at, spoken) for at, code in enumerate(nights(facts))}
    return found or {first.code: first}


@derived
def planned_rounds(facts: Facts) -> Mapping[str, PlannedRound]:
    plan, found = plan_of(facts), dict[str, PlannedRound]()
    for at, stage in enumerate(plan.stages, start=FIRST):
        if stage.is_open_play:
            found |= _nights_as_rounds(facts)
            continue
        is_lettered = stage.is_lone_bracket and not settings(facts).team_contest
        labels = TABLE_LABELS.get(stage.bands[0].takes or 0, ()) if is_lettered else ()
        for n, code in enumerate(plan.codes(at), start=1):
            seatings = tuple(plan.seating(at, band, n) for band in stage.bands)
            found[code] = PlannedRound(
                code, _title(plan, at, n), at, n, len(found), stage.hanchan, seatings, labels
            )
    return found


def round_of(facts: Facts, code: str) -> PlannedRound:
    """Also of a round that was dropped, since its voided results stay on record."""
    planned = planned_rounds(facts)
    if code in planned:
        return planned[code]
    if is_a_date(code):
        return _night(code, len(planned), language())
    number = code.removeprefix(plan_of(facts).stage(FIRST).code)
    title = tr("Round {n}", n=number) if number.isdecimal() else code
    return PlannedRound(code, title, FIRST, 0, len(planned))


@derived
def stage_codes(facts: Facts, stage: int) -> Sequence[str]:
    is_by_night = stage == FIRST and has_open_play(facts) and nights(facts)
    return is_by_night or plan_of(facts).codes(stage)


def qualifying_codes(facts: Facts) -> Sequence[str]:
    return stage_codes(facts, FIRST)


def drawn_codes(facts: Facts) -> list[str]:
    """The rounds that the opening draw seats."""
    codes = () if has_open_play(facts) else qualifying_codes(facts)
    return [code for code in codes if round_of(facts, code).is_fixed]


def hanchan_numbers(facts: Facts, code: str) -> range:
    return range(1, round_of(facts, code).hanchan + 1)


def round_title(facts: Facts, code: str) -> str:
    return round_of(facts, code).title


def table_label(facts: Facts, code: str, table: int) -> str:
    """7, B or Final."""
    labels = round_of(facts, code).labels
    label = labels[table - 1] if table <= len(labels) else str(table)
    return tr("Final") if label == FINAL_LABEL else label


def table_title(facts: Facts, code: str, table: int) -> str:
    if round_of(facts, code).is_final_table:
        return tr("Final table")
    if round_of(facts, code).is_night:
        return tr("Game {n}", n=table, context="riichi")
    return tr("Table {label}", label=table_label(facts, code, table))


def hanchan_label(facts: Facts, key: tuple[str, int, int]) -> str:
    """As it is typed: 7, or B/2 where a table plays several."""
    code, table, hanchan = key
    label = table_label(facts, code, table)
    return f"{label}/{hanchan}" if round_of(facts, code).hanchan > 1 else label


def hanchan_title(facts: Facts, key: tuple[str, int, int]) -> str:
    """“Round 4, table 7” or “Round of 16, table B, hanchan 2”."""
    code, table, hanchan = key
    planned = round_of(facts, code)
    title = planned.title
    if planned.is_night:
        return tr("{night}, game {n}", night=title, n=table)
    if not planned.is_final_table:
        title = tr("{round}, table {label}", round=title, label=table_label(facts, code, table))
    return tr("{table}, hanchan {n}", table=title, n=hanchan) if planned.hanchan > 1 else title


def every_hanchan(facts: Facts, firsts: Iterable[Seating]) -> list[Seating]:
    """With the further hanchan of each table, in which any winds move on by one."""
    return [
        first._replace(hanchan=n, winds=(2 * first.winds)[(1 - n) % 4 :][:4])
        for first in firsts
        for n in hanchan_numbers(facts, first.round)
    ]


def _regrouped(
    by_round: Mapping[str, Sequence[Seating]],
    rows: Sequence[Seating | Result],
    now: Callable[[tuple[str, int, int]], Seating | None],
) -> Mapping[str, Sequence[Seating]]:
    """With the seatings in the places of these rows as they are `now`."""
    found = dict(by_round)
    for code in {row.round for row in rows}:
        keys = {row.key for row in (*found.pop(code, ()), *rows) if row.round == code}
        if own := list(filter(None, map(now, sorted(keys)))):
            found[code] = own
    return found


@kept_up(lambda facts, old, rows: _regrouped(old, rows, facts[Seating].get), Seating)
def _seatings_by_round(facts: Facts) -> Mapping[str, Sequence[Seating]]:
    by_round = defaultdict(list)
    for seating in facts[Seating].values():
        by_round[seating.round].append(seating)
    return dict(by_round)


def seatings_of(facts: Facts, code: str) -> Sequence[Seating]:
    """By table, then hanchan."""
    return _seatings_by_round(facts).get(code, ())


def first_hanchan(facts: Facts, code: str) -> list[Seating]:
    """One seating a table."""
    return [seating for seating in seatings_of(facts, code) if seating.hanchan == 1]


def first_tables(facts: Facts, code: str) -> dict[int, int]:
    """Each player's table in the first hanchan."""
    return {p: seating.table_no for seating in first_hanchan(facts, code) for p in seating.players}


def table_numbers(facts: Facts, code: str) -> list[int]:
    return [seating.table_no for seating in first_hanchan(facts, code)]


def require_seated(facts: Facts, code: str) -> None:
    if not seatings_of(facts, code):
        raise Refusal(tr("{round} is not seated yet.", round=round_title(facts, code)), "round")


def refuse_a_night(facts: Facts, code: str) -> None:
    """For what only rounds have, such as absences and swaps."""
    if round_of(facts, code).is_night:
        text = tr("Open play has no rounds. To mend a game, change its players or void it.")
        raise Refusal(text, "round")


def not_in_round(facts: Facts, name: str, code: str) -> Refusal:
    return Refusal(
        tr("{name} is not in {round}.", name=name, round=round_title(facts, code)), "player"
    )


@derived
def whereabouts(facts: Facts, code: str) -> Mapping[int, int]:
    """Each seated player's table."""
    return {p: seating.table_no for seating in seatings_of(facts, code) for p in seating.players}


def _if_unplayed(facts: Facts, key: tuple[str, int, int]) -> Seating | None:
    return None if key in facts[Result] else facts[Seating].get(key)


@kept_up(
    lambda facts, old, rows: _regrouped(old, rows, partial(_if_unplayed, facts)), Seating, Result
)
def _unplayed(facts: Facts) -> Mapping[str, Sequence[Seating]]:
    seatings, by_round = facts[Seating], defaultdict(list)
    for key in sorted(seatings.keys() - facts[Result].keys()):
        by_round[key[0]].append(seatings[key])
    return dict(by_round)


def missing(facts: Facts, code: str) -> Sequence[Seating]:
    """The hanchan of this round that have no result yet."""
    return _unplayed(facts).get(code, ())


def games_in_play(facts: Facts) -> list[Seating]:
    """Of open play, on any night."""
    return sorted(s for code, own in _unplayed(facts).items() if is_a_date(code) for s in own)


def hanchan_due(facts: Facts, code: str) -> int:
    """The earliest of the round's hanchan that lacks a result."""
    return min((seating.hanchan for seating in missing(facts, code)), default=1)


def missing_labels(facts: Facts, code: str) -> list[str]:
    return list(dict.fromkeys(table_label(facts, code, s.table_no) for s in missing(facts, code)))


def is_complete(facts: Facts, code: str) -> bool:
    is_played = seatings_of(facts, code) or (is_a_date(code) and code in facts[Begun])
    return bool(is_played) and not missing(facts, code)


def _info(facts: Facts, code: str) -> RoundInfo:
    title = round_title(facts, code)
    if is_complete(facts, code):
        return RoundInfo(code, title, "complete")
    if not seatings_of(facts, code):
        return RoundInfo(code, title, "unseated")
    return RoundInfo(code, title, "begun" if code in facts[Begun] else "seated")


def _rounds_after(
    facts: Facts, before: Sequence[RoundInfo], rows: Sequence[Seating | Result]
) -> Sequence[RoundInfo]:
    found, planned = list(before), planned_rounds(facts)
    for code in {row.round for row in rows} & planned.keys():
        found[planned[code].position] = _info(facts, code)
    return found


@kept_up(_rounds_after, Seating, Result)
def rounds(facts: Facts) -> Sequence[RoundInfo]:
    return [_info(facts, code) for code in planned_rounds(facts)]


def stage_is_over(facts: Facts, stage: int) -> bool:
    """Open play is, whenever no game is in play: only the organizer knows if more will follow."""
    if stage == FIRST and has_open_play(facts):
        return bool(nights(facts)) and not games_in_play(facts)
    return all(is_complete(facts, code) for code in stage_codes(facts, stage))


def open_play_goes_on(facts: Facts) -> bool:
    return has_open_play(facts) and not (facts[BandSeed] or settings(facts).closed)


def has_rounds_now(facts: Facts) -> bool:
    """Not while there is only open play."""
    return not has_open_play(facts) or bool(facts[BandSeed])


def qualifying_is_over(facts: Facts) -> bool:
    return stage_is_over(facts, FIRST)


@derived
def _last_by_rule(facts: Facts) -> set[tuple[str, int, int]]:
    if not settings(facts).midway_is_last:
        return set()
    return {(a.round, a.from_hanchan, a.substitute) for a in facts[Absence].values() if a.midway}


def placed_last(facts: Facts, seating: Seating) -> tuple[int, ...]:
    """Chairs of substitutes who entered in mid-hanchan, where the rules put them last."""
    if not (entered := _last_by_rule(facts)):
        return ()
    return tuple(
        i for i, p in enumerate(seating.players) if (seating.round, seating.hanchan, p) in entered
    )


def finishes_at(facts: Facts, seating: Seating) -> Sequence[Finish]:
    """Chair by chair; empty while there is no result."""
    return next(finishes_of(facts, [seating]))


def finishes_of(facts: Facts, seatings: Iterable[Seating]) -> Iterator[Sequence[Finish]]:
    results, scoring, any_last = facts[Result], settings(facts).scoring, _last_by_rule(facts)
    for seating in seatings:
        result, last = results.get(seating.key), placed_last(facts, seating) if any_last else ()
        winds = seating.winds if scoring.ties_by_seat else ""
        yield finishes(result.scores, result.sticks, scoring, last, winds) if result else ()


def results_near(facts: Facts, code: str) -> Collection[Result]:
    """Those that a sheet of this round could be mixed up with: all, or in open play those of its
    night and of the few before."""
    results = facts[Result]
    if not (planned := round_of(facts, code)).is_night:
        return results.values()
    codes = nights(facts)[: planned.number][-_NIGHTS_NEAR:]
    return [results[s.key] for each in codes for s in seatings_of(facts, each) if s.key in results]


def lacks_winds(facts: Facts, seating: Seating, scores: Sequence[int]) -> bool:
    """Whether these scores can be put in order only by winds that are not on record."""
    return not seating.winds and needs_winds(
        scores, settings(facts).scoring, placed_last(facts, seating)
    )


def play_is_over(facts: Facts) -> bool:
    return not open_play_goes_on(facts) and all(info.state == "complete" for info in rounds(facts))
