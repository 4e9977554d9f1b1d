"""The order of aims, for the draw, repairs and Swiss rounds alike."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.seating.members import Member, is_own, kinds


class Prices(NamedTuple):
    """What a seating pays for each flaw, the gravest first. Each price is so far above the next
    that no number of the lesser outweighs it in practice. A search sets to 0 what it leaves out."""

    pinned: int = 1 << 100
    """Two at a table who are pinned to different ones."""
    substitutes: int = 1 << 88
    apart: int = 1 << 76
    team: int = 1 << 64
    too_often: int = 1 << 50
    """A pair's meeting beyond the most that any pair must have."""
    repeat: int = 1 << 36
    team_pair: int = 1 << 26
    """Two teams that meet more often than their share, or less."""
    own: int = 1 << 12
    wind: int = 32
    """Two at a table who are due the same wind."""
    region: int = 1
    change: int = 1
    """A player whom a repair moves. A repair leaves regions out."""

    def of_meeting(self, a: Member, b: Member) -> int:
        return (
            self.pinned * bool(a.pinned and b.pinned)
            + self.substitutes * (a.substitute and b.substitute)
            + self.apart * (b.number in a.apart or a.number in b.apart)
            + self.team * ("" != a.team == b.team)
            + self.own * is_own(a, b)
            # Within a country that has to meet itself, clubmates are still best kept apart.
            + self.own // 4 * ("" != a.organization == b.organization)
            + self.wind * ("" != a.wind == b.wind)
            + self.region * ("" != a.region == b.region)
        )


PRICES = Prices()
GRAVE = Prices(own=0, wind=0, region=0, change=0)
"""Only repeats, and what is worse."""


class PriceRow(dict[int, int]):
    """What one kind of player pays to meet each kind, worked out when first asked."""

    def __init__(self, kind: Member, every_kind: Sequence[Member], prices: Prices) -> None:
        self._kind, self._every_kind, self._prices = kind, every_kind, prices

    def __missing__(self, other: int) -> int:
        price = self[other] = self._prices.of_meeting(self._kind, self._every_kind[other])
        return price


def price_rows(members: Sequence[Member], prices: Prices) -> tuple[list[int], list[PriceRow]]:
    """Each member's kind as a number, and a row for each kind."""
    numbers: dict[Member, int] = {}
    kind_of = [numbers.setdefault(kind, len(numbers)) for kind in kinds(members)]
    every_kind = list(numbers)
    return kind_of, [PriceRow(kind, every_kind, prices) for kind in every_kind]
