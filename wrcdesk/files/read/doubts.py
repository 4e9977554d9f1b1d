"""Guesses that somebody has to confirm before anything is stored."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple


class Answer(NamedTuple):
    label: str
    rows: Mapping[int, bool] = {}
    """Whether each of these is then read."""
    sheet: int | None = None
    replies: Mapping[str, str] = {}
    """To the importer's own questions."""


class Doubt(NamedTuple):
    about: Literal["sheet", "column", "row", "games"]
    text: str
    answers: Sequence[Answer] = ()
    rows: frozenset[int] = frozenset()
    """Those that it is about."""
