"""What tables have reported from phones. It is state of the room: no result, and never undone."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.room_state import reports_key
from wrcdesk.games.shared.sheet_source import Reading, Said, unplayed_with

MOST_REPORTS = 5
"""Of one sheet, that differ."""
_MOST_DOUBTS = 6
Sheet = Any
State = Literal["reported", "disputed", "due"]


class TooManyReports(Refusal):
    pass


class NotOpen(Refusal):
    """The sheet takes no result now."""


def dead_sheet() -> NotOpen:
    return NotOpen(tr("This sheet has a result already, or has changed since it was handed out."))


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
        """Each has what was `typed`, what that `said` at the time, and whether it was `early`."""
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

    def is_disputed(self, sheet: Sheet) -> bool:
        """By another report, or by the desk."""
        return len(self.reports(sheet)) > 1 or bool(self._entry(sheet).get("aside"))

    def undisputed(self, sheet: Sheet) -> Reading | None:
        return None if self.is_disputed(sheet) else next(iter(self.readings(sheet)), None)

    def skipped(self, sheet: Sheet) -> Sheet | None:
        """The sheet before it, if that has neither result nor report: they may be mixed up."""
        before = self.source.before(self._facts, sheet)
        return before if before and not self.reports(before) else None

    def to_take(self, codes: Iterable[str]) -> list[tuple[Sheet, Reading]]:
        sheets = (sheet for code in codes for sheet in self.waiting(code))
        return [(sheet, reading) for sheet in sheets if (reading := self.undisputed(sheet))]

    def sifted(self, code: str) -> tuple[list[tuple[Sheet, Reading]], list[str]]:
        """Those that can be taken without their paper, and why each of the others cannot."""
        source, plain, doubts = self.source, list[tuple[Sheet, Reading]](), []
        if not (found := self.to_take([code])):
            return [], []
        # Two of them may have the same scores.
        with_all = source.enter([(sheet, read.said) for sheet, read in found]).run(self._facts)
        for sheet, reading in found:
            (report,) = self.reports(sheet)
            why = [*source.read(with_all.facts, sheet, report["typed"]).doubts]
            before = source.before(self._facts, sheet)
            if report.get("early"):
                why.append(tr("It was reported before the one that is played first."))
            elif before and not any(before == taken for taken, _ in plain):
                why.append(tr("The one that is played first has no result yet."))
            if why:
                doubts.append(joined(": ", (source.form(self._facts, sheet).title, why[0])))
            else:
                plain.append((sheet, reading))
        return plain, doubts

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
            found[sheet] = "disputed" if self.is_disputed(sheet) else "reported"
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
        report = {"typed": dict(typed), "said": said, "early": bool(self.skipped(sheet))}
        entry = {**self._entry(sheet), "reports": [*reports, report]}
        return {**saved, self.source.identity(self._facts, sheet): entry}

    def with_marks(self, code: str, sheets: Iterable[Sheet], **marks: bool) -> Mapping[str, Any]:
        """What to keep for the round. The marks are `taken` and `aside`."""
        return {
            **self._saved(code),
            **{
                self.source.identity(self._facts, sheet): {**entry, **marks}
                for sheet in sheets
                if (entry := self._entry(sheet))
            },
        }


@dataclass(frozen=True)
class TakeReports:
    """All of a round's that nobody disputes, and at which the grid would not stop."""

    event_format: Format
    room: Mapping[str, Any]
    code: str

    def run(self, facts: Facts) -> Outcome:
        inbox = Inbox(self.event_format, facts, self.room)
        plain, doubts = inbox.sifted(self.code)
        heading = tr("These wait for their signed sheets:")
        listed = doubts if len(doubts) <= _MOST_DOUBTS else [*doubts[:_MOST_DOUBTS], "…"]
        left = joined("\n", [heading, *listed])
        if not plain:
            raise Refusal(left if doubts else tr("No undisputed report is waiting."))
        outcome = inbox.source.enter([(sheet, reading.said) for sheet, reading in plain]).run(facts)
        return outcome._replace(
            sentence=tr("{done} (from phones, before the signed sheets)", done=outcome.sentence),
            notes=(*outcome.notes, left) if doubts else outcome.notes,
        )
