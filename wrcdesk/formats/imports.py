"""What a format says about each kind of file that it imports."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from wrcdesk.core.actions import Action
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.exchange.records import Field, Record


class Importer(NamedTuple):
    title: str
    fields: Sequence[Field]
    action: Callable[[Sequence[Record], str], Action]
    """From the records and a reason, which may be empty."""


class ProblemList:
    """Collects refusals row by row, so that all of a file's faults are told at once."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    @contextmanager
    def at(self, row: int, column: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._found.append(Problem(row, column or refusal.field, str(refusal)))

    def raise_any(self) -> None:
        if self._found:
            raise FileProblems(sorted(self._found, key=lambda problem: problem.row))


@contextmanager
def column(key: str) -> Iterator[None]:
    """Blame a refusal on this column."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = key
        raise
