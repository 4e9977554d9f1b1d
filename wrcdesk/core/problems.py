"""Expected errors. Anything else that is raised is a bug."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from wrcdesk.core.i18n import language, speaking, tr, trn

T = TypeVar("T")

_MOST_TOLD, _LONGEST_TOLD = 30, 400


class Refusal(Exception):
    """Something cannot be done. The message names the cause, and nothing has changed."""

    needs_reason = False
    """The same request will be accepted once it carries a reason."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def made_in(code: str, make: Callable[[], T]) -> T:
    """In this language. A refusal is for the organizer, and so comes in the laptop's."""
    if code != language():
        with suppress(Refusal), speaking(code):
            return make()
    return make()


class NeedsReason(Refusal):
    needs_reason = True


class Query(NamedTuple):
    """Something that can be stored, but can hardly be meant. The window asks before it stores,
    and the command line wants a reason."""

    text: str
    field: str = ""
    is_value: bool = True
    """False for a step, such as starting a round out of turn: a script gives its steps on purpose,
    so the command line only warns."""


class Problem(NamedTuple):
    """A fault in an imported file. Row 0 is the file as a whole."""

    row: int
    column: str
    cause: str
    needs_reason: bool = False

    def __str__(self) -> str:
        if not self.row:
            return self.cause
        if not self.column:
            return tr("Row {row}: {cause}", row=self.row, cause=self.cause)
        return tr("Row {row}, column {column}: {cause}", **self._asdict())


class FileProblems(Refusal):
    """All that is wrong with an imported file, at once. The message has only the first of it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        told = [_shortened(str(problem)) for problem in problems[:_MOST_TOLD]]
        if more := len(problems) - len(told):
            told.append(trn("And {n:,} more problem.", "And {n:,} more problems.", more))
        super().__init__("\n".join(told))
        self.problems = tuple(problems)
        self.answers: Sequence[str] = ()
        """To the question that `field` names."""
        self.needs_reason = all(problem.needs_reason for problem in problems)


def _shortened(text: str) -> str:
    """A cause may quote a long cell, and says what is wrong at either end."""
    half = _LONGEST_TOLD // 2
    return f"{text[:half]}…{text[-half:]}" if len(text) > _LONGEST_TOLD else text
