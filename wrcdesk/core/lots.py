"""Lots: drawn by hand and recorded, or drawn from a seed so that anyone can repeat them.

The stream is part of the file format (docs/file-format.md) and must never change.
"""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from wrcdesk.core.facts import Facts, stored
from wrcdesk.core.i18n import tr

T = TypeVar("T")
_WORD = 1 << 64


@stored("lots")
class Lot(NamedTuple):
    """Each of `takers` in turn took the matching item of `outcome` out of `pool`.

    The three lists are numbers with spaces between. A lot that only orders its pool has no takers.
    """

    number: int
    purpose: str
    seed: str | None
    """None for a lot drawn by hand in the room."""
    pool: str
    outcome: str
    takers: str = ""


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def spaced(items: Iterable[int]) -> str:
    return " ".join(map(str, items))


def fresh_seed() -> str:
    return secrets.token_hex(6)


class Stream:
    """Uniform numbers from SHA-256, the same on any machine."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._words = self._read(f"{seed}\n{purpose}\n")

    @staticmethod
    def _read(prefix: str) -> Iterator[int]:
        for block in count():
            digest = hashlib.sha256(f"{prefix}{block}".encode(errors="replace")).digest()
            for start in range(0, 32, 8):
                yield int.from_bytes(digest[start : start + 8], "big")

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small numbers.
        limit = _WORD - _WORD % bound
        return next(word for word in self._words if word < limit) % bound

    def take(self, pool: Iterable[T], how_many: int | None = None) -> list[T]:
        """Items out of the pool one by one, as from a container; all of them by default."""
        left = list(pool)
        taken = len(left) if how_many is None else how_many
        return [left.pop(self.below(len(left))) for _ in range(taken)]


def draw_lot(
    facts: Facts, purpose: str, seed: str, pool: Sequence[int], takers: Sequence[int] = ()
) -> tuple[Facts, list[int]]:
    """Draw one item for each taker, or with no takers order the whole pool; and record it."""
    outcome = Stream(seed, purpose).take(pool, len(takers) or None)
    return record_lot(facts, purpose, pool, outcome, takers, seed), outcome


def record_lot(
    facts: Facts,
    purpose: str,
    pool: Sequence[int],
    outcome: Sequence[int],
    takers: Sequence[int] = (),
    seed: str | None = None,
) -> Facts:
    number = facts.next_number(Lot)
    return facts.put(Lot(number, purpose, seed, spaced(pool), spaced(outcome), spaced(takers)))


def lot_faults(facts: Facts) -> Iterator[str]:
    """Replay every lot against its seed."""
    for lot in facts[Lot].values():
        if not _holds(lot):
            yield tr(
                "Lot {number} ({purpose}) does not follow from its seed and pool.", **lot._asdict()
            )


def _holds(lot: Lot) -> bool:
    try:
        pool, outcome, takers = numbers(lot.pool), numbers(lot.outcome), numbers(lot.takers)
    except ValueError:
        return False
    if not len(set(outcome) & set(pool)) == len(outcome) == len(takers or pool):
        return False
    return lot.seed is None or outcome == Stream(lot.seed, lot.purpose).take(pool, len(outcome))
