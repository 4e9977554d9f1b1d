"""The event's backups: where they go, which there are, and the way back to one."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QGridLayout, QTableView

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk import folders
from wrcdesk.desk.history import told
from wrcdesk.gui.safety.guard import Guard, when
from wrcdesk.gui.safety.restore import RestoreDialog
from wrcdesk.gui.widgets.basics import Button, Label, Notice, OneLine, card, enable, row, set_tip
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.sheets.table import Cell, Column, LazyRows, Table
from wrcdesk.store import backups
from wrcdesk.store.backups import Backup

_OCCASIONS = {
    "timer": tr("Timer"),
    "closing": tr("On closing"),
    "round": tr("End of a round"),
    "drastic": tr("Before a big change"),
    "manual": tr("By hand"),
    "migration": tr("Before an upgrade"),
}
_COLUMNS = (
    Column("time", tr("Time")),
    Column("occasion", tr("Made")),
    Column("where", tr("Where")),
    Column("action", tr("Ends with")),
)


def _row(backup: Backup) -> list[Cell]:
    own = backup.path.is_relative_to(folders.first_folder())
    last = backups.glance(backup)
    return [
        when(backup.time),
        _OCCASIONS[backup.occasion],
        tr("This laptop") if own else tr("Second folder"),
        told(last)[:300] if last else tr("(unreadable)"),
    ]


class BackupsDialog(Dialog):
    def __init__(self, guard: Guard) -> None:
        super().__init__(guard.session.window, tr("Backups"), tr("Restore…"))
        self._guard, self._session = guard, guard.session
        self._backups: list[Backup] = []
        self._state: object = None
        self.list = SheetView(tr("Backups"), sortable=False)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.opened.connect(self.submit)
        self._second, self.problem = OneLine(), Notice()
        self._forget = Button(tr("Stop using it"), lambda: self.use_second_folder(None), "x")
        choose = Button(tr("Choose…"), self._choose_second_folder, "folder-open")
        places = QGridLayout()
        places.setHorizontalSpacing(14)
        for at, (title, path) in enumerate(
            [(tr("Event file"), self._session.desk.path), (tr("Backups"), folders.first_folder())]
        ):
            shown = OneLine(str(path))
            shown.setMinimumHeight(26)
            set_tip(shown, str(path))
            places.addWidget(Label(title, "muted"), at, 0)
            places.addWidget(shown, at, 1)
        places.addWidget(Label(tr("Second folder"), "muted"), 2, 0)
        places.addLayout(row((self._second, 1), self._forget, choose), 2, 1)
        places.setColumnStretch(1, 1)
        text = tr(
            "Made and verified at each round's end, before a big change, and every five minutes "
            "of work. Restoring makes a new file, and leaves this one as it is."
        )
        now = Button(tr("Back up now"), guard.back_up_now, "shield-check")
        explanation = Label(text, "muted", wrap=True)
        self.lay_out(explanation, card(places), self.problem, (self.list, 1), extra=(now,))
        self.cancel.set_title(tr("Close"))
        self.resize(900, 620)
        guard.ticked.connect(self._catch_up)
        guard.tick()
        self.list.setFocus()

    def _catch_up(self) -> None:
        places = self._guard.keeper.destinations
        state = [(place.folder, place.last, place.fault) for place in places]
        if state == self._state:
            return
        self._state = state
        second = folders.second_folder()
        self._second.setText(str(second or tr("None yet. A USB stick outlives a broken laptop.")))
        self._forget.setVisible(bool(second))
        self.problem.say("\n".join(self._guard.keeper.faults()), "warning")
        chosen = self._chosen() if self.list.currentIndex().row() > 0 else None
        self._backups = backups.of_event(folders.backup_folders(), self._session.desk.file.memory)
        self.list.show_table(Table(tr("Backups"), _COLUMNS, LazyRows(self._backups, _row)))
        self.list.setColumnWidth(len(_COLUMNS) - 1, 0)
        self.list.selectRow(self._backups.index(chosen) if chosen in self._backups else 0)
        enable(self.ok, "" if self._backups else tr("There is no backup yet."))

    def _chosen(self) -> Backup | None:
        at = self.list.currentIndex().row()
        return self._backups[at] if 0 <= at < len(self._backups) else None

    def _choose_second_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, tr("A second folder for backups")):
            self.use_second_folder(Path(chosen))

    def use_second_folder(self, folder: Path | None) -> None:
        try:
            folders.choose_second_folder(folder)
        except Refusal as refusal:
            self.problem.say(str(refusal))
        else:
            self._guard.back_up_now()

    def submit(self) -> None:
        if backup := self._chosen():
            RestoreDialog(self, backup, self._session.desk.path, self._open).open()

    def _open(self, path: Path) -> None:
        self.accept()
        self._session.open_requested.emit(path)
