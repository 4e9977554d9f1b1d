"""Offers a sheet's report when the sheet is opened. Taking it is typing it: every check runs."""

from contextlib import suppress

from PySide6.QtCore import QObject

from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.phones.sheets import SCORES, result_said
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_title
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.shared.sheet_source import Reading
from wrcdesk.gui.phones.reports import inbox_of, note_as_signed, set_aside
from wrcdesk.gui.riichi.report_card import ReportCard
from wrcdesk.gui.riichi.sheet_entry import SheetEntry, Stop


class ReportOffer(QObject):
    def __init__(self, entry: SheetEntry) -> None:
        super().__init__(entry)
        self._entry, self._session = entry, entry.session
        self._offered: tuple[Seating, bool, Reading] | None = None
        """The sheet, whether it has its result already, and its report."""
        self.card = ReportCard()
        entry.put_beside_the_sheet(self.card)
        self.card.taken.connect(self._take)
        self.card.overruled.connect(self._overrule)
        self.card.set_aside.connect(self._set_aside)
        entry.opened.connect(self.withdraw)
        entry.session.changed.connect(self._still_stands)
        entry.session.room_changed.connect(self._still_stands)

    def _on_offer(self, seating: Seating) -> tuple[Seating, bool, Reading] | None:
        inbox, facts = inbox_of(self._session), self._session.facts
        is_stored = seating.key in facts[Result]
        if facts[Seating].get(seating.key) != seating or (is_stored and not inbox.is_due(seating)):
            return None
        reading = inbox.undisputed(seating)
        return (seating, is_stored, reading) if reading else None

    def greet(self, seating: Seating) -> bool:
        """Whether there is anything to say of it."""
        entry, inbox = self._entry, inbox_of(self._session)
        if offered := self._on_offer(seating):
            self._offered = _, is_stored, reading = offered
            self.card.show_report(inbox.source.form(entry.facts, seating), reading)
            # With both at once, the window would grow.
            entry.sheet.hide()
            self.card.show()
            self.card.setFocus()
            source = tr("Taken from the report.") if is_stored else tr("Reported by phone.")
            how = tr("If the signed sheet says the same, press Enter. If not, type its scores.")
            entry.message.say(joined(" ", (source, how)), "warning")
        elif inbox.reports(seating) and seating.key not in entry.facts[Result]:
            said = [
                " / ".join(each.shown[key] for key in SCORES) for each in inbox.readings(seating)
            ]
            text = tr("The reports differ. Type the signed sheet.")
            if len(inbox.reports(seating)) == 1:
                text = tr("The report is set aside. Type the signed sheet.")
            if not inbox.is_disputed(seating):
                text = tr("The rules have changed since the report. Type the signed sheet.")
            entry.message.say(joined("\n", [text, *said[:2]]), "warning")
        else:
            return False
        return True

    def withdraw(self) -> None:
        if self._offered:
            self._offered, has_focus = None, self.card.hasFocus()
            self.card.hide()
            self._entry.sheet.show()
            if has_focus:
                self._entry.sheet.focus(0)

    def _still_stands(self) -> None:
        if self._offered and self._on_offer(self._offered[0]) != self._offered:
            self.withdraw()
            self._entry.stop(
                Stop(tr("This sheet's report no longer stands as shown. Open it again."), None)
            )

    def _set_aside(self) -> None:
        if self._offered and not self._offered[1]:
            seating = self._offered[0]
            self._entry.clear()
            set_aside(self._session, seating)

    def _overrule(self, key: str) -> None:
        if key.isalpha():
            # The next sheet's QR code.
            self._entry.clear()
            self._entry.table.insert(key)
            return
        self.withdraw()
        field = self._entry.sheet.fields[0]
        field.selectAll()
        field.insert(key)
        self._entry.message.say(tr("What you type overrules the report."), "info")

    def _take(self) -> None:
        # A second report may have come within the last second.
        with suppress(Refusal):
            self._session.desk.refresh()
        if not (offered := self._offered):
            return
        (seating, is_stored, reading), entry = offered, self._entry
        self.withdraw()
        if not is_stored:
            result, winds = result_said(seating, reading.said)
            entry.sheet.fill_as_if(result, winds)
            entry.read_and_take()
        elif note_as_signed(self._session, seating):
            entry.finish(tr("{where} agrees.", where=hanchan_title(entry.facts, seating.key)))
