"""What a format says about each report that it hands to a federation or to the public."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wrcdesk.content.table import Exportable
from wrcdesk.core.countries import find_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, joined, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, cleaned, setting_values
from wrcdesk.core.text import calendar_date
from wrcdesk.core.timetable import Timetable

ANSWERS = "report-answers"
"""The key of the room state that keeps what the organizer has answered."""
YES_OR_NO = (("yes", msg("Yes")), ("no", msg("No")))
"""The choices of a question that the window asks with a tick."""


class Made(NamedTuple):
    content: Exportable
    notes: tuple[str, ...] = ()
    """What the organizer should look at before sending it."""


def _planned_days(_: Facts, timetable: Timetable) -> list[date | None]:
    """A round's further hanchan may be listed without a time."""
    play = (item for item in timetable.items if item.kind == "play" and item.slot)
    return [item.day for item in play if item.day or (item.slot and item.slot.number == 1)]


class Report(NamedTuple):
    title: Text
    purpose: Text
    endings: tuple[str, ...]
    make: Callable[[Facts, Mapping[str, str]], Made]
    """From the facts and an answer, perhaps empty, to each question."""
    questions: Sequence[Option] = ()
    """What the report needs beyond the results."""
    optional: Collection[str] = ()
    """Keys of the questions that may well stay empty."""
    remembered: bool = True
    """The answers are proposed again the next time."""
    days: Callable[[Facts, Timetable], Sequence[date | None]] = _planned_days
    """Those of play, in its order; None for one that is not known."""

    def made(self, facts: Facts, answers: Mapping[str, str]) -> Made:
        content, notes = self.make(facts, cleaned(self.questions, answers))
        needed = [q for q in self.questions if q.key not in self.optional]
        if blank := [q.label for q in needed if not answers[q.key].strip()]:
            notes += (tr("Left empty: {all}.", all=joined(", ", blank)),)
        return Made(content, notes)


def _clean_date(text: str) -> str:
    return text.strip() and calendar_date(text).isoformat()


def _clean_country(text: str) -> str:
    country = find_country(text.strip())
    if text.strip() and not country:
        raise Refusal(tr("“{text}” is not a country's name or code.", text=text))
    return country.code if country else ""


CITY = Option("city", msg("City"))
HOST = Option("country", msg("Host country"), clean=_clean_country, hint=msg("Name or code"))
FIRST_DAY = Option("first-day", msg("First day"), clean=_clean_date, hint=msg("Year-month-day"))
LAST_DAY = Option("last-day", msg("Last day"), clean=_clean_date, hint=msg("Year-month-day"))


def days_of(answers: Mapping[str, str]) -> tuple[date | None, date | None]:
    first, last = (
        date.fromisoformat(text) if (text := answers.get(day.key)) else None
        for day in (FIRST_DAY, LAST_DAY)
    )
    if first and last and last < first:
        raise Refusal(tr("The last day is before the first."), LAST_DAY.key)
    return first, last


def proposed_answers(
    report: Report, facts: Facts, timetable: Timetable, earlier: Mapping[str, str]
) -> dict[str, str]:
    """Earlier answers, else what the event knows. A day that it does not know stays empty."""
    values = setting_values(facts)
    known = {**values, CITY.key: values.get("place", "")}
    if days := report.days(facts, timetable):
        dated = [day.isoformat() for day in days if day]
        known[FIRST_DAY.key] = min(dated) if days[0] else ""
        known[LAST_DAY.key] = max(dated) if days[-1] else ""
    return {q.key: earlier.get(q.key) or known.get(q.key, q.default) for q in report.questions}
