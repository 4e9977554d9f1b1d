"""Expected errors. Anything else that is raised is a bug."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.i18n import tr


class Refusal(Exception):
    """Something cannot be done. The message names the cause, and nothing has changed."""

    needs_reason = False
    """The same request will be accepted once it carries a reason."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class NeedsReason(Refusal):
    needs_reason = True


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
    """All that is wrong with an imported file, at once."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)
        self.needs_reason = all(problem.needs_reason for problem in problems)
