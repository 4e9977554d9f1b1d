"""Any table to a file or to the clipboard."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from wrcdesk.content.table import Table, with_latin_names
from wrcdesk.core.i18n import ENGLISH, msg, tr, trn
from wrcdesk.core.problems import Refusal, made_in
from wrcdesk.desk.history import history_table
from wrcdesk.files.write.tables import TABLE_ENDINGS, clipboard_text
from wrcdesk.gui.files.file_field import Picker
from wrcdesk.gui.files.save_dialog import SaveDialog
from wrcdesk.gui.origin import origin_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button

_SHOWN, _HISTORY = "", "history"
_TITLES = {
    "players": msg("Players, to edit and import again"),
    "pairings": msg("Pairings and results, to fill in and import again"),
    "standings": msg("Standings"),
    "ranking": msg("Final ranking"),
    "penalties": msg("Penalties"),
    "quality": msg("Quality of the seating"),
    "qualifiers": msg("Qualifiers"),
    "stage": msg("A stage's totals"),
    "statistics": msg("Statistics"),
    "games": msg("Games"),
    "teams": msg("Teams"),
    "team-ranking": msg("Final ranking of the teams"),
    "prizes": msg("Prizes"),
    "audit": msg("Audit"),
    "voided": msg("Voided games"),
    "venues": msg("Venues"),
    _HISTORY: msg("History"),
}
_BY_ROUND = ("pairings", "standings", "penalties", "voided")


class ExportDialog(SaveDialog):
    def __init__(self, session: Session, shown: Table | None) -> None:
        super().__init__(origin_of(session), tr("Export a table"), TABLE_ENDINGS)
        self.session = session
        self._shown, event_format = shown, session.desk.format
        self.tables, self._round = (
            Picker(tr("Table", context="of rows and columns")),
            Picker(tr("Round")),
        )
        tables = [
            (key, _TITLES.get(key, key))
            for key in (*event_format.exports_of(session.facts), _HISTORY)
        ]
        as_shown = [(_SHOWN, tr("As shown: {title}", title=shown.title))] if shown else []
        self.tables.offer([*as_shown, *tables])
        seated = [
            (r.code, r.title) for r in event_format.rounds(session.facts) if r.state != "unseated"
        ]
        self._round.offer([("", tr("All rounds")), *seated])
        for picker in (self.tables, self._round):
            self.form.addRow(picker.accessibleName(), picker)
            picker.activated.connect(self._describe)
        self.add_file_rows()
        copy = Button(tr("Copy to the clipboard"), self._copy, "copy")
        self.lay_out(self.form, self.notice, extra=(copy,))
        self._describe()
        self.tables.setFocus()

    def _code(self) -> str | None:
        return (
            (self._round.currentData() or None) if self.tables.currentData() in _BY_ROUND else None
        )

    def content(self) -> Table:
        desk, key = self.session.desk, self.tables.currentData()
        if key == _SHOWN and self._shown:
            return with_latin_names(self._shown)
        if key == _HISTORY:
            return made_in(ENGLISH, lambda: history_table(desk))
        return made_in(ENGLISH, lambda: desk.format.exports[key](desk.facts, self._code()))

    def _describe(self) -> None:
        self.form.setRowVisible(self._round, self.tables.currentData() in _BY_ROUND)
        try:
            table = self.content()
        except Refusal as refusal:
            self.refused(refusal)
        else:
            self.propose_name(f"{table.title} {self._code() or ''}")
            keys = ", ".join(column.key for column in table.columns)
            self.notice.say(
                trn("{n} row: {keys}", "{n} rows: {keys}", len(table.rows), keys=keys), "info"
            )

    def _copy(self) -> None:
        try:
            table = self.content()
        except Refusal as refusal:
            self.refused(refusal)
        else:
            QApplication.clipboard().setText(clipboard_text(table, QLocale().decimalPoint()))
            self.accept()
            self.session.tell(trn("Copied {n} row", "Copied {n} rows", len(table.rows)), "good")
