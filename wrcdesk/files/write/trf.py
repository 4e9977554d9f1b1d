"""A whole tournament as FIDE's Tournament Report File."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_NAME = 33
_FIRST_ROUND = 91
_HALVES = {**dict.fromkeys("1+WF", 2), **dict.fromkeys("=DH", 1)}
OURS = "wrcdesk"
"""Begins a comment that tells what TRF has no record for."""


class TrfRound(NamedTuple):
    opponent: int = 0
    """By starting rank; 0 for none."""
    colour: str = "-"
    result: str = "Z"
    """1, = or 0; W, D or L if not rated; + or - by forfeit; U for the pairing's bye; F, H or Z for
    another bye, of 1, ½ or 0; a space while it is open."""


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


def halves_in(rounds: Sequence[TrfRound], bye_halves: int) -> int:
    return sum(bye_halves if r.result == "U" else _HALVES.get(r.result, 0) for r in rounds)


def round_dates(dates: Sequence[str]) -> str:
    """Record 132, from dates like 2027-05-24: each stands in its round's columns."""
    cells = "".join(f"  {date[2:].replace('-', '/'):8}" for date in dates)
    return (" " * (_FIRST_ROUND - len("132   ")) + cells).rstrip()


def trf_text(
    headers: Sequence[tuple[str, str]], entrants: Sequence[Entrant], bye_halves: int = 0
) -> str:
    """In ASCII, so that every program finds the columns. Entrants go by starting rank."""
    from anyascii import anyascii

    lines = [f"{code} {anyascii(value)}" for code, value in headers if value]
    for at, e in enumerate(entrants):
        name, points = anyascii(e.name)[:LONGEST_NAME], halves_in(e.rounds, bye_halves) / 2
        rounds = "".join(f"  {r.opponent or '0000':>4} {r.colour} {r.result}" for r in e.rounds)
        lines.append(
            f"001 {at + 1:4} {e.sex:1}{e.title:>3} {name:33} {e.rating or '':>4} "
            f"{e.federation:3} {e.fide_id:>11} {e.birth:10} {points:4.1f} {e.rank:4}{rounds}"
        )
    return "".join(f"{line}\r\n" for line in lines)
