"""Guesses that somebody has to confirm before anything is stored."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple


class Answer(NamedTuple):
    label: str
    rows: Mapping[int, bool] = {}
    """Whether each of these is then read."""
    sheet: int | None = None


class Doubt(NamedTuple):
    about: Literal["sheet", "column", "row"]
    text: str
    answers: Sequence[Answer] = ()
    rows: frozenset[int] = frozenset()
    """Those that it is about. It is settled once each of them is taken in or left out."""
