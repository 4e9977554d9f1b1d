"""The WRC rotation: each slot moves on by its own step every round (WRC 2022, 2.1)."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations


def table_of(seat: int, step: int, round_number: int, tables: int) -> int:
    return (seat - 1 + step * (round_number - 1)) % tables + 1


def rotation_repeats(tables: int, rounds: int, steps: Sequence[int]) -> int:
    """Meetings after a pair's first. Two slots meet alike whenever their offset recurs."""
    offsets = (
        Counter((a - b) * r % tables for r in range(rounds)) for a, b in combinations(steps, 2)
    )
    return tables * sum(rounds - len(seen) for seen in offsets)
