"""A whole tournament as FIDE's Tournament Report File."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_NAME = 33
_FIRST_ROUND = 91
_POINTS = {"1": 1.0, "+": 1.0, "=": 0.5, "W": 1.0, "D": 0.5}


class TrfRound(NamedTuple):
    opponent: int = 0
    """By starting rank; 0 for none."""
    colour: str = "-"
    result: str = "Z"
    """1, = or 0; W, D or L if not rated; + or - by forfeit; Z for not paired."""


class Entrant(NamedTuple):
    name: str
    sex: str
    title: str
    rating: int
    federation: str
    fide_id: str
    birth: str
    rank: int
    rounds: Sequence[TrfRound]

    @property
    def points(self) -> float:
        return sum(_POINTS.get(played.result, 0) for played in self.rounds)


def round_dates(dates: Sequence[str]) -> str:
    """Record 132, from dates like 2027-05-24: each stands in its round's columns."""
    cells = "".join(f"  {date[2:].replace('-', '/'):8}" for date in dates)
    return (" " * (_FIRST_ROUND - len("132   ")) + cells).rstrip()


def trf_text(headers: Sequence[tuple[str, str]], entrants: Sequence[Entrant]) -> str:
    """In ASCII, so that every program finds the columns. Entrants go by starting rank."""
    from anyascii import anyascii

    lines = [f"{code} {anyascii(value)}" for code, value in headers if value]
    for at, e in enumerate(entrants):
        name = anyascii(e.name)[:LONGEST_NAME]
        rounds = "".join(f"  {r.opponent or '0000':>4} {r.colour} {r.result}" for r in e.rounds)
        lines.append(
            f"001 {at + 1:4} {e.sex:1}{e.title:>3} {name:33} {e.rating or '':>4} "
            f"{e.federation:3} {e.fide_id:>11} {e.birth:10} {e.points:4.1f} {e.rank:4}{rounds}"
        )
    return "".join(f"{line}\r\n" for line in lines)
