"""Choosing one of many backups, and going on to restore it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHeaderView, QTableView, QWidget

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.desk import folders
from wrcdesk.desk.history import told
from wrcdesk.gui import laptop
from wrcdesk.gui.safety.restore import RestoreDialog
from wrcdesk.gui.safety.times import when
from wrcdesk.gui.widgets.basics import Button, Label, Notice, enable
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.store import backups
from wrcdesk.store.backups import Backup
from wrcdesk.store.event_file import SUFFIX

_OCCASIONS = {
    "timer": msg("Timer"),
    "closing": msg("On closing"),
    "round": msg("End of a round"),
    "drastic": msg("Before a big change"),
    "manual": msg("By hand"),
    "migration": msg("Before an upgrade"),
}
_COLUMNS = (
    Column("time", msg("Time")),
    Column("file", msg("File")),
    Column("occasion", msg("Made")),
    Column("where", msg("Where")),
    Column("action", msg("Ends with")),
)


def _row(backup: Backup) -> list[Cell]:
    own = backup.path.is_relative_to(folders.first_folder())
    last = backups.glance(backup)
    return [
        when(backup.time),
        backup.file_stem,
        str(_OCCASIONS[backup.occasion]),
        tr("This laptop") if own else tr("Second folder"),
        told(last)[:300] if last else tr("(unreadable)"),
    ]


class BackupListDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, open_event: Callable[[Path], None]) -> None:
        super().__init__(parent, title, tr("Restore…"))
        self._open_event = open_event
        self._backups: list[Backup] = []
        self.problem = Notice()
        self.list = SheetView(tr("Backups"), sortable=False)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.opened.connect(self.submit)
        self.cancel.set_title(tr("Close"))

    def offer(self, found: list[Backup]) -> None:
        """The newest is selected, unless the organizer has chosen another."""
        chosen = self._chosen() if self.list.currentIndex().row() > 0 else None
        self._backups = found
        self.list.show_table(Table(tr("Backups"), _COLUMNS, Lazy(found, _row)))
        header = self.list.horizontalHeader()
        header.setSectionResizeMode(len(_COLUMNS) - 1, QHeaderView.ResizeMode.Stretch)
        self.list.selectRow(found.index(chosen) if chosen in found else 0)
        enable(self.ok, "" if found else tr("There is no backup yet."))

    def original(self, backup: Backup) -> Path:
        """The restored file is proposed beside this one."""
        return laptop.documents_folder() / f"{backup.file_stem}{SUFFIX}"

    def _chosen(self) -> Backup | None:
        at = self.list.currentIndex().row()
        return self._backups[at] if 0 <= at < len(self._backups) else None

    def submit(self) -> None:
        if backup := self._chosen():
            RestoreDialog(self, backup, self.original(backup), self._open).open()

    def _open(self, path: Path) -> None:
        self.accept()
        self._open_event(path)


class AllBackupsDialog(BackupListDialog):
    """For an event whose file is lost, or that comes from another laptop's stick."""

    def __init__(self, parent: QWidget, open_event: Callable[[Path], None]) -> None:
        super().__init__(parent, tr("Restore a backup"), open_event)
        text = tr("The backups of every event on this laptop. Restoring makes a new file.")
        look = Button(tr("Look on a USB stick…"), self._look_elsewhere, "folder-open")
        self.lay_out(Label(text, "muted", wrap=True), self.problem, (self.list, 1), extra=(look,))
        self.resize(900, 520)
        self._look_in(folders.backup_folders(), tr("This laptop has no backups."))

    def _look_elsewhere(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, tr("The stick, or its backup folder")):
            roots = [Path(chosen, folders.SECOND_NAME), Path(chosen), Path(chosen).parent]
            self._look_in(roots, tr("There are no backups in {path}.", path=chosen))

    def _look_in(self, roots: list[Path], nothing: str) -> None:
        found = backups.of_any_event(roots)
        self.offer(found)
        self.problem.say("" if found else nothing, "warning")
        self.list.setFocus()
