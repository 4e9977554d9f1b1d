"""What counting proves of any schedule in which these players have a chair, round by round."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations_with_replacement, pairwise
from math import comb

Field = frozenset[int]


def _forced(one: Field, other: Field) -> int:
    """Pairs that meet in both rounds. With under four tables, a table's four cannot all part."""
    tables = len(other) // 4
    if not 0 < tables < 4 or not one:
        return 0
    each, over = divmod(len(one & other), len(one) // 4)
    parties = [each + 1] * over + [each] * (len(one) // 4 - over)
    return sum(comb((party + n) // tables, 2) for party in parties for n in range(tables))


def _overlap(fields: Sequence[Field]) -> int:
    """The same over every two rounds. A pair that meets k times is k(k − 1)/2 of it."""
    small = Counter(field for field in fields if len(field) < 16)
    return sum(
        _forced(a, b) * (comb(small[a], 2) if a is b else small[a] * small[b])
        for a, b in combinations_with_replacement(small, 2)
    )


def _meetings(fields: Sequence[Field]) -> int:
    return sum(len(field) // 4 * 6 for field in fields)


def fewest_most_meetings(fields: Sequence[Field]) -> int:
    """Some pair meets so often."""
    if not (games := Counter(chain(*fields))):
        return 0
    too_few_opponents = -(-3 * max(games.values()) // (len(games) - 1))
    return max(too_few_opponents, 1 + -(-2 * _overlap(fields) // _meetings(fields)))


def fewest_repeats(fields: Sequence[Field], most: int = 0) -> int:
    """With `most`: of the schedules in which no pair meets more often than that."""
    beyond_all_pairs = _meetings(fields) - comb(len(set(chain(*fields))), 2)
    in_each_field = sum(
        max(_meetings([field]) * times - comb(len(field), 2), _forced(field, field) * (times - 1))
        for field, times in Counter(fields).items()
    )
    in_turn = sum(_forced(*two) for two in pairwise(fields))
    spread_out = -(-2 * _overlap(fields) // most) if most else 0
    return max(beyond_all_pairs, in_each_field, in_turn, spread_out, 0)
