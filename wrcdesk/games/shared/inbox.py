"""What tables have reported from phones. It is state of the room: no result, and never undone."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.room_state import reports_key
from wrcdesk.games.shared.sheet_source import Reading, Said, unplayed_with

MOST_REPORTS = 5
"""Of one sheet, that differ."""
Sheet = Any
State = Literal["reported", "disputed", "due"]


class TooManyReports(Refusal):
    pass


class NotOpen(Refusal):
    """The sheet takes no result now."""


def dead_sheet() -> NotOpen:
    return NotOpen(tr("This sheet has a result already, or its players have changed."))


class Inbox:
    def __init__(self, event_format: Format, facts: Facts, room: Mapping[str, Any]) -> None:
        self.source, self._facts, self._room = event_format.sheets, facts, room
        self.codes = [i.code for i in event_format.rounds(facts) if room.get(reports_key(i.code))]
        """Of the rounds that have any."""

    def _saved(self, code: str) -> Mapping[str, Any]:
        return self._room.get(reports_key(code)) or {}

    def _entry(self, sheet: Sheet) -> Mapping[str, Any]:
        saved = self._saved(self.source.round_of(sheet))
        return saved.get(self.source.identity(self._facts, sheet), {}) if saved else {}

    def reports(self, sheet: Sheet) -> Sequence[Mapping[str, Any]]:
        """Each has what was `typed`, and what that `said` at the time."""
        return list(self._entry(sheet).get("reports", ()))

    def waiting(self, code: str) -> list[Sheet]:
        """Reported, and without a result."""
        sheets = (unplayed_with(self.source, self._facts, each) for each in self._saved(code))
        return sorted(filter(None, sheets))

    def readings(self, sheet: Sheet) -> list[Reading]:
        """Without any that says something else since the rules were changed."""
        found = []
        for report in self.reports(sheet):
            with suppress(Refusal):
                reading = self.source.read(self._facts, sheet, report["typed"])
                found += [reading] if reading.said == report["said"] else []
        return found

    def undisputed(self, sheet: Sheet) -> Reading | None:
        return next(iter(self.readings(sheet)), None) if len(self.reports(sheet)) == 1 else None

    def to_take(self, codes: Iterable[str]) -> list[tuple[Sheet, Reading]]:
        sheets = (sheet for code in codes for sheet in self.waiting(code))
        return [(sheet, reading) for sheet in sheets if (reading := self.undisputed(sheet))]

    def is_due(self, sheet: Sheet) -> bool:
        """Its result was taken from the report, and nobody has seen the signed sheet."""
        entry = self._entry(sheet)
        return (
            bool(entry.get("taken"))
            and self.source.is_stored(self._facts, sheet, entry["reports"][0]["said"])
            and not self.source.is_typed_again(self._facts, self._room, sheet)
        )

    def states(self, code: str) -> dict[Sheet, State]:
        """Of the round's sheets that the desk has something to do about."""
        found: dict[Sheet, State] = dict.fromkeys(self.due(code), "due")
        for sheet in self.waiting(code):
            found[sheet] = "reported" if len(self.reports(sheet)) == 1 else "disputed"
        return found

    def due(self, code: str) -> list[Sheet]:
        if not any(entry.get("taken") for entry in self._saved(code).values()):
            return []
        return list(filter(self.is_due, self.source.played(self._facts, code)))

    def with_report(self, sheet: Sheet, typed: Mapping[str, str], said: Said) -> Mapping[str, Any]:
        """What to keep for the sheet's round. The same result once more changes nothing."""
        reports, saved = self.reports(sheet), self._saved(self.source.round_of(sheet))
        if any(report["said"] == said for report in reports):
            return saved
        if len(reports) >= MOST_REPORTS:
            raise TooManyReports(tr("This sheet has too many reports. Take it to the desk."))
        entry = {**self._entry(sheet), "reports": [*reports, {"typed": dict(typed), "said": said}]}
        return {**saved, self.source.identity(self._facts, sheet): entry}

    def with_taken(self, code: str, sheets: Iterable[Sheet], taken: bool) -> Mapping[str, Any]:
        """What to keep for the round."""
        return {
            **self._saved(code),
            **{
                self.source.identity(self._facts, sheet): {**entry, "taken": taken}
                for sheet in sheets
                if (entry := self._entry(sheet))
            },
        }


@dataclass(frozen=True)
class TakeReports:
    """All of a round's that nobody disputes."""

    event_format: Format
    room: Mapping[str, Any]
    code: str

    def run(self, facts: Facts) -> Outcome:
        inbox = Inbox(self.event_format, facts, self.room)
        if not (found := inbox.to_take([self.code])):
            raise Refusal(tr("No undisputed report is waiting."))
        outcome = inbox.source.enter([(sheet, reading.said) for sheet, reading in found]).run(facts)
        told = {query.text for query in outcome.queries}
        doubts = [
            Query(joined(": ", (inbox.source.form(facts, sheet).title, doubt)))
            for sheet, reading in found
            for doubt in reading.doubts
            if doubt not in told
        ]
        return outcome._replace(
            sentence=tr("{done} (from phones, before the signed sheets)", done=outcome.sentence),
            queries=(*outcome.queries, *doubts),
        )
