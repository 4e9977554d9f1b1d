"""The WRC rotation: each slot moves on by its own step every round (WRC 2022, 2.1)."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from wrcdesk.seating.winds import WINDS, in_wind_order


def table_of(seat: int, step: int, round_number: int, tables: int) -> int:
    return (seat - 1 + step * (round_number - 1)) % tables + 1


def rotation_repeats(tables: int, rounds: int, steps: Sequence[int]) -> int:
    """Meetings after a pair's first. Two slots meet alike whenever their offset recurs."""
    offsets = (
        Counter((a - b) * r % tables for r in range(rounds)) for a, b in combinations(steps, 2)
    )
    return tables * sum(rounds - len(seen) for seen in offsets)


def rotation_winds(tables: int, rounds: int, steps: Sequence[int]) -> dict[tuple[int, int], str]:
    """The winds of each slot and seat. Made in whole fours, so another round changes none."""
    places = [(slot, seat) for slot in range(1, 5) for seat in range(1, tables + 1)]
    played: list[list[int]] = [[] for _ in range(tables * (rounds + -rounds % 4))]
    for r in range(rounds + -rounds % 4):
        for place, (slot, seat) in enumerate(places):
            played[r * tables + table_of(seat, steps[slot - 1], r + 1, tables) - 1].append(place)
    winds = dict.fromkeys(places, "")
    for table in in_wind_order(played)[: rounds * tables]:
        for place, wind in zip(table, WINDS):
            winds[places[place]] += wind
    return winds
