"""Rounds that are searched together, aim by aim. Players are indexes into the members."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

from wrcdesk.seating import starts
from wrcdesk.seating.aims import GRAVE, PRICES
from wrcdesk.seating.board import Board, with_pins_honoured
from wrcdesk.seating.bounds import fewest_most_meetings, fewest_repeats
from wrcdesk.seating.casting import recast
from wrcdesk.seating.designs import design
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round, fewest_own, has_team_mates
from wrcdesk.seating.polish import Polish, steps_for, strictly
from wrcdesk.seating.progress import report
from wrcdesk.seating.tabu import Effort, grave, search

_TINY = 3
"""Up to so many tables no design helps, and starting again gains more than searching on."""
_MOST_TO_RECAST = 160


class Gravity(NamedTuple):
    """A schedule's grave flaws, in the order of the aims."""

    forbidden: int
    most: int
    repeats: int
    uneven: int
    """How much the repeats fall on the same pairs."""


class Batch:
    def __init__(
        self,
        members: Sequence[Member],
        there: Sequence[Sequence[int]],
        past: Sequence[Sequence[int]],
        played: Counter[int],
        dice: Dice,
        batches: int = 1,
    ) -> None:
        """It takes its share of the effort for so many `batches`."""
        self._members, self._there, self._past, self._played = members, there, past, played
        self._dice, self._batches = dice, batches
        self._size = max((len(players) // 4 for players in there), default=0)
        self._chairs = len(members) * len(there)
        self._steps = steps_for(self._size) // batches + 1
        self._met = Counter(pair for table in past for pair in combinations(sorted(table), 2))
        # So many meet that hardly any exchange of chairs is free, and whole programmes must move.
        self._is_tight = 9 * len(there) > 4 * self._size <= _MOST_TO_RECAST
        self._all_play = all(len(players) == len(members) == 4 * self._size for players in there)

    def made(self) -> list[Round]:
        if not self._size:
            return [[] for _ in self._there]
        report(0)
        gravity, schedule = self._least_tangled()
        report(0.5)
        if self._size <= _TINY and self._all_play and not self._past:
            schedule = self._pinned(self._recast(self._members, schedule))
        if self._size > 1:
            self._polish(schedule, gravity)
        report(1)
        return schedule

    def _least_tangled(self) -> tuple[Gravity, list[Round]]:
        """The lot only says who takes which place. What the search reaches for a tiny field of
        strangers is then the same in every draw."""
        lot = self._dice.shuffled(range(len(self._members)))
        place = {p: at for at, p in enumerate(lot)}
        there = [sorted(players, key=place.__getitem__) for players in self._there]
        dice = Dice("tiny") if self._size <= _TINY else self._dice
        attempts = max(2, (16 if self._size <= _TINY else 6) // self._batches)
        found: list[tuple[Gravity, list[Round]]] = []
        most = 0
        for attempt in range(attempts):
            report(0.5 * attempt / attempts)
            fields = starts.playing(there, self._played, dice)
            schedule = self._untangled(fields, attempt, most, dice)
            found.append((self._gravity(schedule), schedule))
            best = min(gravity for gravity, _ in found)
            if self._is_unbeatable(best, [*map(frozenset, fields)]):
                break
            # By turns: can the most meetings be fewer, and can the repeats be, if they are not?
            most = max(best.most - attempt % 2, 2)
        return min(found, key=lambda each: each[0])

    def _is_unbeatable(self, gravity: Gravity, fields: Sequence[frozenset[int]]) -> bool:
        if gravity.forbidden or not gravity.repeats:
            return not gravity.forbidden
        most, repeats = fewest_most_meetings(fields), fewest_repeats(fields, gravity.most)
        return gravity.most <= max(most, 2) and gravity.repeats <= repeats

    def _untangled(
        self, fields: Sequence[Sequence[int]], attempt: int, most: int, dice: Dice
    ) -> list[Round]:
        if self._size <= _TINY:
            schedule, designed = starts.at_random(fields, dice), 0
            probes = 300 * self._size**2 // self._batches + self._chairs
            effort = Effort(PRICES.repeat, probes, probes)
        else:
            schedule, designed = self._start(fields, attempt)
            effort = strictly(self._steps, self._chairs)
        if attempt or self._size <= _TINY:
            effort = effort._replace(level=-1, breadth=30)
        schedule = self._pinned(schedule)
        if self._size > 1:
            board = Board(self._members, schedule, GRAVE, self._past, most=most)
            if 0 < designed < len(fields):
                search(
                    board, lambda r, t: grave(board, r, t) if r >= designed else [], effort, dice
                )
            search(board, partial(grave, board), effort, dice)
        return schedule

    def _start(self, fields: Sequence[Sequence[int]], attempt: int) -> tuple[list[Round], int]:
        """With the number of rounds after which its design had to begin again."""
        members, dice, rounds = self._members, self._dice, len(fields)
        if attempt % 2 == 0 and has_team_mates(members):
            # In slots, some teams would never meet. That is worth it only for fewer repeats.
            return starts.by_teams(members, fields, dice) or starts.at_random(fields, dice), 0
        games = Counter(chain(*fields))
        regulars = sorted(dice.shuffled(games), key=lambda p: -games[p])[: 4 * self._size]
        cast = [members[p] for p in regulars]
        known = design(self._size, rounds, sum(member.substitute for member in cast))
        plan = starts.in_slots(cast, known, rounds, dice)
        if self._is_tight and (self._all_play or attempt < 2):
            plan = self._recast(cast, plan)
        plan = [[[regulars[at] for at in table] for table in tables] for tables in plan]
        return starts.filled(plan, fields, dice), len(known)

    def _recast(self, cast: Sequence[Member], plan: Sequence[Round]) -> list[Round]:
        floor = len(plan) * fewest_own(cast, self._size)
        return recast(cast, plan, floor, self._steps, self._dice)

    def _pinned(self, schedule: Sequence[Round]) -> list[Round]:
        return [with_pins_honoured(self._members, tables) for tables in schedule]

    def _gravity(self, schedule: Sequence[Round]) -> Gravity:
        members, met = self._members, Counter(self._met)
        forbidden = repeats = uneven = 0
        for table in chain(*schedule):
            for p, q in combinations(sorted(table), 2):
                forbidden += GRAVE.of_meeting(members[p], members[q])
                repeats, uneven = repeats + bool(met[p, q]), uneven + met[p, q]
                met[p, q] += 1
        return Gravity(forbidden, max(met.values()), repeats, uneven)

    def _polish(self, schedule: list[Round], gravity: Gravity) -> None:
        members, is_clean = self._members, not (gravity.forbidden or gravity.repeats)
        board = Board(members, schedule, PRICES, self._past, most=max(gravity.most, 2))
        polish = Polish(board, self._steps, self._dice)
        if has_team_mates(members):
            polish.even_teams(self._past)
        report(0.6)
        if any(member.group or member.organization for member in members):
            polish.part_own(is_clean)
            report(0.8)
            polish.part_regions()
            report(0.9)
            polish.share_out(by_force=is_clean and self._is_tight and self._all_play)
