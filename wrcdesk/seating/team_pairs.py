"""How often each two teams meet, against their share of all meetings between teams."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, combinations
from math import ceil, floor

Pair = tuple[str, str]
LEEWAY = 1.5
"""So many meetings above or below its share, a pair of teams is still even."""


def shifts_of(
    leaver: str, mates: Sequence[str], comer: str, others: Sequence[str]
) -> dict[Pair, int]:
    """What changes when two leave their `mates` and `others` for each other's chairs."""
    shifts: dict[Pair, int] = {}
    for team, parted, joined in ((leaver, mates, others), (comer, others, mates)):
        for teams, more in ((parted, -1), (joined, 1)) if team else ():
            for other in teams:
                if other and other != team:
                    pair = (team, other) if team < other else (other, team)
                    shifts[pair] = shifts.get(pair, 0) + more
    return shifts


class TeamPairs:
    """A table is the teams of its players, with an empty name for one who has none."""

    def __init__(self, tables: Iterable[Sequence[str]]) -> None:
        self.games: Counter[str] = Counter()
        self.met: Counter[Pair] = Counter()
        for table in tables:
            self.games.update(teams := sorted(filter(None, table)))
            self.met.update((a, b) for a, b in combinations(teams, 2) if a != b)
        products = (self.games.total() ** 2 - sum(n * n for n in self.games.values())) // 2
        self._rate = self.met.total() / max(products, 1)
        self._excess = cache(self._excess_of)

    @cached_property
    def uneven(self) -> dict[Pair, int]:
        return {pair: n for pair in self.pairs() if (n := self.excess(pair, 0))}

    @cached_property
    def cost(self) -> int:
        return sum(n * n for n in self.uneven.values())

    def pairs(self) -> Iterable[Pair]:
        return combinations(sorted(self.games), 2)

    def _excess_of(self, product: int, met: int) -> int:
        """A pair's share goes by the `product` of the two teams' games."""
        share = self._rate * product
        return max(met - floor(share + LEEWAY), 0) or min(met - ceil(share - LEEWAY), 0)

    def excess(self, pair: Pair, more: int) -> int:
        """With so many `more`: its meetings too many, or too few as a negative number."""
        return self._excess(self.games[pair[0]] * self.games[pair[1]], self.met.get(pair, 0) + more)

    def price(self, shifts: Mapping[Pair, int]) -> int:
        uneven = self.uneven.get
        return sum(
            self.excess(p, more) ** 2 - uneven(p, 0) ** 2 for p, more in shifts.items() if more
        )

    def shift(self, shifts: Mapping[Pair, int]) -> set[str]:
        """Gives the teams of each pair that became even, or ceased to be."""
        self.cost += self.price(shifts)
        before = {pair for pair in shifts if self.uneven.pop(pair, 0)}
        self.met.update(shifts)
        after = {pair: n for pair in shifts if (n := self.excess(pair, 0))}
        self.uneven |= after
        return set(chain(*before ^ after.keys()))

    def at_fault(self, table: Sequence[str]) -> list[str]:
        """Those that meet a team here too often, or miss one that they meet too seldom."""
        return [
            team
            for pair, excess in self.uneven.items()
            for team, other in (pair, pair[::-1])
            if team in table and (other in table) == (excess > 0)
        ]
