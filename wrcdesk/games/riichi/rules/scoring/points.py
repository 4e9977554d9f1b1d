"""Tournament points as exact integers."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from math import gcd

from wrcdesk.core.i18n import figure, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import decimal_number

Points = int
TABLE_UNIT: Points = 12
"""One unit of table score. Twelve, so that two, three or four players can share any amount."""
POINT: Points = 1000 * TABLE_UNIT
TENTH: Points = POINT // 10


def rounded(points: Points, places: int = 1) -> Decimal:
    """Halves away from zero. For display only."""
    return Decimal(nearest(points, POINT // 10**places)).scaleb(-places)


def places_of(amounts: Iterable[Points]) -> int:
    """The decimals that show these as they are, so that a row with one of them adds up."""
    finest = gcd(POINT, *(nearest(amount, TABLE_UNIT) * TABLE_UNIT for amount in amounts))
    return next(places for places in (1, 2, 3) if finest % (POINT // 10**places) == 0)


def exact(points: Points) -> Decimal:
    """To three decimals at most, and no more than it needs."""
    return Decimal(as_points(nearest(points, TABLE_UNIT)))


def nearest(amount: int, step: int) -> int:
    """How many steps, with halves away from zero."""
    steps = (2 * abs(amount) + step) // (2 * step)
    return -steps if amount < 0 else steps


def signed(points: Points, places: int = 1) -> str:
    return figure(_signed_in_english(points, places))


@lru_cache(maxsize=8192)
def _signed_in_english(points: Points, places: int) -> str:
    value = rounded(points, places)
    return f"{value:+}".replace("-", "−") if value else str(value)


def table_units(typed_points: str) -> int:
    """“28.2” as 28,200."""
    units = decimal_number(typed_points) * 1000
    if units != int(units):
        raise Refusal(tr("“{text}” has more than three decimals.", text=typed_points))
    return int(units)


def shown_points(units: int) -> str:
    """`as_points` for people, with their decimal sign."""
    return figure(as_points(units))


def as_points(units: int) -> str:
    """28,200 as “28.2”, and 30,000 as “30”."""
    return f"{Decimal(units).scaleb(-3).normalize():f}"
