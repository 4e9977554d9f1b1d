"""Rounds made ahead for any field: with earlier meetings, absences, and some who sit out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, combinations

from wrcdesk.seating.board import Board, with_pins_honoured
from wrcdesk.seating.casting import recast
from wrcdesk.seating.designs import design
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Prices, Round, fewest_own
from wrcdesk.seating.optimise import first_schedule, is_tight, optimised
from wrcdesk.seating.polish import Polish, steps_for, strictly
from wrcdesk.seating.progress import part, report
from wrcdesk.seating.sharing import share_out
from wrcdesk.seating.tabu import forbidden, repeaters, search

_PRICES = Prices().with_repeats_last()
_GRAVE_PRICES = _PRICES._replace(own=0, region=0)
_AT_ONCE = 16
"""Rounds. An exchange takes time for each round under search, so more are made in batches."""


def rounds_ahead(
    members: Sequence[Member],
    rounds: int,
    history: Iterable[Sequence[int]],
    seed: str,
    sat_out: Mapping[int, int] | None = None,
    absent: Sequence[Collection[int]] = (),
) -> list[Round]:
    """Each round's tables, in players' numbers.

    `absent` names, round by round, those who are not there. Of the others, the remainder sits
    out, always from among those who have sat out least, counting on from `sat_out`. It avoids two
    pinned players or two substitutes at a table, then pairs to keep apart, team-mates, repeats
    (with `history`), own meetings, and meetings within a region.
    """
    index = {member.number: p for p, member in enumerate(members)}
    past = [[index[n] for n in table if n in index] for table in history]
    past = [table for table in past if len(table) > 1]
    away = [*map(set, absent), *[set()] * rounds][:rounds]
    there = [[p for n, p in index.items() if n not in gone] for gone in away]
    rests = Counter({p: (sat_out or {}).get(n, 0) for n, p in index.items()})
    dice, made = Dice(seed), list[Round]()
    if not past and _is_plain(members, there):
        made = optimised(members, rounds, seed)
    batches = -(-(rounds - len(made)) // _AT_ONCE)
    for batch in range(batches):
        present = there[batch * _AT_ONCE : (batch + 1) * _AT_ONCE]
        with part(batch / batches, (batch + 1) / batches):
            new = _Batch(members, present, past, rests, dice, batches).made()
        for players, tables in zip(present, new):
            rests.update(set(players).difference(*tables))
            past += tables
        made += new
    return [[[members[p].number for p in table] for table in tables] for tables in made]


def _is_plain(members: Sequence[Member], there: Sequence[Sequence[int]]) -> bool:
    """Everybody plays every round, and no wish could be worth a repeat."""
    return (
        0 < len(there) <= _AT_ONCE
        and len(members) % 4 == 0 < len(members)
        and all(len(players) == len(members) for players in there)
        and not any(m.apart or m.team or 4 * m.pinned > len(members) for m in members)
        and sum(member.substitute for member in members) < 2
    )


class _Batch:
    """Rounds that are searched together. Players are indexes into `members`."""

    def __init__(
        self,
        members: Sequence[Member],
        there: Sequence[Sequence[int]],
        past: Sequence[Sequence[int]],
        rests: Counter[int],
        dice: Dice,
        batches: int,
    ) -> None:
        self._members, self._there, self._past = members, there, past
        self._rests, self._dice = rests, dice
        self._size = max(len(players) // 4 for players in there)
        self._chairs = len(members) * len(there)
        self._steps = steps_for(self._size) // batches + 1
        # In a tiny field, starting again is cheap and gains more than searching on.
        self._attempts = max(2, (16 if self._size <= 3 else 6) // batches)
        self._met = Counter(pair for table in past for pair in combinations(sorted(table), 2))

    def made(self) -> list[Round]:
        if not self._size:
            return [[] for _ in self._there]
        found = []
        for attempt in range(self._attempts):
            report(0.6 * attempt / self._attempts)
            schedule = self._untangled(self._start(attempt))
            found.append((self._gravity(schedule), schedule))
            if not any(found[-1][0]):
                break
        gravity, schedule = min(found)
        report(0.6)
        self._polish(Board(self._members, schedule, _PRICES, self._past), not any(gravity))
        report(1)
        return schedule

    def _start(self, attempt: int) -> list[Round]:
        """A design, in which those who have no place take the chairs of those who do not play."""
        members, dice, rounds = self._members, self._dice, len(self._there)
        games = Counter(chain(*self._there))
        regulars = sorted(dice.shuffled(range(len(members))), key=lambda p: -games[p])
        cast = [members[p] for p in regulars[: 4 * self._size]]
        known = design(self._size, rounds, sum(member.substitute for member in cast))
        plan = first_schedule(cast, known, rounds, dice)
        if is_tight(len(cast), rounds) and not attempt:
            plan = recast(cast, plan, rounds * fewest_own(cast, self._size), self._steps, dice)
        rests, schedule = Counter(self._rests), []
        place = {p: at for at, p in enumerate(regulars)}
        for players, tables in zip(self._there, plan):
            # The first attempt disturbs the design least: those with no place sit out first.
            order = dice.shuffled(players) if attempt else sorted(players, key=lambda p: -place[p])
            order.sort(key=rests.__getitem__)
            rests.update(order[: len(players) % 4])
            playing = set(order[len(players) % 4 :])
            tables = [[regulars[at] for at in table] for table in tables]
            tables.sort(key=lambda table: -len(playing.intersection(table)))
            tables = tables[: len(playing) // 4]
            waiting = dice.shuffled(sorted(playing.difference(*tables)))
            tables = [[p if p in playing else waiting.pop() for p in table] for table in tables]
            schedule.append(with_pins_honoured(members, tables))
        return schedule

    def _untangled(self, schedule: list[Round]) -> list[Round]:
        if self._size > 1:
            board = Board(self._members, schedule, _GRAVE_PRICES, self._past)
            effort = strictly(_PRICES, self._steps, self._chairs)
            search(board, partial(_grave, board), effort, self._dice)
        return schedule

    def _gravity(self, schedule: Sequence[Round]) -> tuple[int, int, int]:
        """Meetings that are forbidden, repeats, and how much the repeats fall on the same pairs."""
        members, met = self._members, Counter(self._met)
        price = repeats = uneven = 0
        for table in chain(*schedule):
            for p, q in combinations(sorted(table), 2):
                price += _GRAVE_PRICES.of_meeting(members[p], members[q])
                repeats, uneven = repeats + bool(met[p, q]), uneven + met[p, q]
                met[p, q] += 1
        return price, repeats, uneven

    def _polish(self, board: Board, clean: bool) -> None:
        if self._size > 1 and any(m.group or m.organization for m in self._members):
            polish = Polish(board, partial(_grave, board), _PRICES, self._steps, self._dice)
            polish.part_own(clean)
            polish.part_regions()
            share_out(board, self._dice)


def _grave(board: Board, r: int, t: int) -> list[int]:
    return forbidden(board, board.rounds[r][t]) or repeaters(board, board.rounds[r][t])
