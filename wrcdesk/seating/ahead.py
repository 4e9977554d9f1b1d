"""Rounds made ahead for any field: with earlier meetings, absences, and some who sit out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from wrcdesk.seating.batch import Batch
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round
from wrcdesk.seating.progress import part
from wrcdesk.seating.winds import in_wind_order

_AT_ONCE = 16
"""Rounds. An exchange takes time for each round under search, so more are made in batches."""


def rounds_ahead(
    members: Sequence[Member],
    rounds: int,
    history: Iterable[Sequence[int]],
    seed: str,
    played: Mapping[int, int] | None = None,
    absent: Sequence[Collection[int]] = (),
) -> list[Round]:
    """Each round's tables, in players' numbers.

    `absent` names, round by round, those who are not there. Of the others, the remainder sits
    out, always from among those who have played most, counting on from `played`.
    """
    index = {member.number: p for p, member in enumerate(members)}
    past = [[index[n] for n in table if n in index] for table in history]
    past = [table for table in past if len(table) > 1]
    away = [*map(set, absent), *[set()] * rounds][:rounds]
    there = [[p for n, p in index.items() if n not in gone] for gone in away]
    games = Counter({p: (played or {}).get(n, 0) for n, p in index.items()})
    dice, made, batches = Dice(seed), list[Round](), -(-rounds // _AT_ONCE)
    for batch in range(batches):
        present = there[batch * _AT_ONCE : (batch + 1) * _AT_ONCE]
        with part(batch / batches, (batch + 1) / batches):
            new = Batch(members, present, past, games, dice, batches).made()
        past += chain(*new)
        games.update(chain(*chain(*new)))
        made += new
    return [[[members[p].number for p in table] for table in tables] for tables in made]


def optimised(members: Sequence[Member], rounds: int, seed: str) -> list[Round]:
    """For a field that fills its tables in every round. They hold indexes into `members`, in the
    order of the winds."""
    size = len(members) // 4
    made = Batch(members, [range(len(members))] * rounds, [], Counter(), Dice(seed)).made()
    ordered = in_wind_order(list(chain(*made)))
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]
