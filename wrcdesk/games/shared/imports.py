"""What a format says about each kind of file that it imports, and cells that they all read."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from wrcdesk.content.table import Table
from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, in_english, tr
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.core.settings import Option, cleaned
from wrcdesk.core.text import whole_number
from wrcdesk.files.read.records import Field, Reading, Record
from wrcdesk.games.shared.naming import RoundInfo, round_named

RATINGS = "ratings"
"""The key of the importer, if a format has one, that takes a full FIDE list."""
PROPOSED = "proposed"
"""The answer to a question for the whole file, which takes it as the review shows it."""

_NUMBERED_ROUND = re.compile(
    r"(?:q|r|rd\.?|round|runde|ronde|tour|ronda|session|тур|раунд|第|제|hanchan|game|半荘)?"
    r"#?0*(\d+)(?:[.,]0*|回戦|[轮輪]|회전|라운드)?"
)


class Importer(NamedTuple):
    title: Text
    fields: Sequence[Field]
    action: Callable[[Sequence[Record], str], Action]
    """From the records and a reason, which may be empty."""
    review: Callable[[Facts, Facts, Sequence[Record]], Table] | None = None
    """From the facts before and after: who is new, changed and missing."""
    wanted: Callable[[Facts], Collection[str]] | None = None
    """If given, the file is a FIDE list that is streamed, and only these IDs are read."""
    questions: Sequence[Option] = ()
    """What a file may not say. Each answer is among every record's values, under its key."""
    suggested: Callable[[Reading], Mapping[str, str]] | None = None
    """The answers that this kind of file implies."""
    as_written: Mapping[str, str] = {}
    """The answers that take a file at its word, as a reason on the command line does."""

    wanted_file: Text = ""
    """If it is no table of the fields."""

    def answers(self, reading: Reading, given: Mapping[str, str]) -> dict[str, str]:
        defaults = {question.key: question.default for question in self.questions}
        implied = self.suggested(reading) if self.suggested else {}
        return {**defaults, **implied, **cleaned(self.questions, given)}


@dataclass(frozen=True)
class ImportFile:
    """Tells the reader's problems and the rules' together, by the file's own column names."""

    importer: Importer
    reading: Reading
    reason: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)

    def read(self) -> tuple[list[Record], list[Problem]]:
        records, problems = self.reading.read()
        if answers := self.importer.answers(self.reading, self.answers):
            records = [record._replace(values={**record.values, **answers}) for record in records]
        return records, problems

    def run(self, facts: Facts) -> Outcome:
        records, problems = self.read()
        try:
            outcome = self.importer.action(records, self.reason).run(facts)
        except FileProblems as refusal:
            unsound = {problem.row for problem in problems}
            problems += [problem for problem in refusal.problems if problem.row not in unsound]
        except Refusal:
            if not problems:
                raise
        if problems:
            raise self._refusal(problems)
        return outcome._replace(notes=(*self.reading.notes(), *outcome.notes))

    def _refusal(self, problems: Sequence[Problem]) -> FileProblems:
        """A problem that an answer would settle is blamed on that question, and on no column."""
        asked = {q.key for q in self.importer.questions} & {p.column for p in problems}
        firsts = {(p.column, p.cause): p for p in reversed(problems) if p.column in asked}
        told = [p for p in problems if p.column not in asked]
        told += [p._replace(column="") for p in reversed(firsts.values())]
        refusal = FileProblems(sorted(map(self.reading.named, told), key=lambda p: p.row))
        for question in self.importer.questions:
            if question.key == min(asked, default=""):
                refusal.field = question.key
                has_proposal = any(p.column == question.key and not p.row for p in problems)
                answers = (answer for answer, _ in question.choices if answer)
                refusal.answers = [a for a in answers if a != PROPOSED or has_proposal]
        return refusal


class ProblemList:
    """Collects refusals row by row, so that all of a file's faults are told at once."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    def __bool__(self) -> bool:
        return bool(self._found)

    @contextmanager
    def at(self, row: int, column: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            where = column or refusal.field
            self._found.append(Problem(row, where, str(refusal), refusal.needs_reason))

    def raise_any(self) -> None:
        if self._found:
            raise FileProblems(sorted(dict.fromkeys(self._found), key=lambda problem: problem.row))


@contextmanager
def column(key: str) -> Iterator[None]:
    """Blame a refusal on this column."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = key
        raise


def number_in(record: Record, key: str, low: int, high: int) -> int | None:
    with column(key):
        text = record.values.get(key, "")
        return whole_number(text, low, high) if text.strip("-–—") else None


def _squeezed(text: str) -> str:
    return re.sub(r" |-(?!\d)", "", unicodedata.normalize("NFKC", text).casefold())


def round_code(rounds: Sequence[RoundInfo], typed: str) -> str:
    """By its code or its title. A bare number means that round of the first stage."""
    if not typed:
        raise Refusal(tr("The round is missing."), "round")
    if any(found.code == typed for found in rounds):
        return typed
    plain = _squeezed(typed).removesuffix(".")
    numbered = _NUMBERED_ROUND.fullmatch(plain)
    first_stage = rounds[0].code.casefold().removesuffix("1") if rounds else ""
    # A round's own code comes first: R8 is the round of 8, wherever the event has one.
    for reading in (plain, numbered and first_stage + numbered[1]):
        for found in rounds:
            title, own = _squeezed(in_english(found.title)), _squeezed(found.title)
            if reading in (found.code.casefold(), title, title.removesuffix("s"), own):
                return found.code
    return round_named(rounds, typed).code
