"""Choosing one of many backups, and going on to restore it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHeaderView, QTableView, QWidget

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.steps import Steps, aside
from wrcdesk.desk import folders
from wrcdesk.gui import laptop
from wrcdesk.gui.safety.restore import RestoreDialog, ending_of
from wrcdesk.gui.safety.times import when
from wrcdesk.gui.widgets.basics import Button, Label, Notice, enable
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.widgets.task import Task
from wrcdesk.paper.pages import in_batches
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
_AT_ONCE = 25
Finder = Callable[[Sequence[Path]], list[Backup]]


def _row(endings: Mapping[Backup, str], backup: Backup) -> list[Cell]:
    own = backup.path.is_relative_to(folders.first_folder())
    return [
        when(backup.time),
        backup.file_stem,
        str(_OCCASIONS[backup.occasion]),
        tr("This laptop") if own else tr("Second folder"),
        endings.get(backup, "…"),
    ]


def _endings_of(batch: Sequence[Backup]) -> dict[Backup, str]:
    return {backup: ending_of(backup) for backup in batch}


class BackupListDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, open_event: Callable[[Path], None]) -> None:
        super().__init__(parent, title, tr("Restore…"))
        self._open_event = open_event
        self._backups: list[Backup] = []
        self._endings: dict[Backup, str] = {}
        self._looking = Task(self)
        self.problem = Notice()
        self.list = SheetView(tr("Backups"), sortable=False)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.opened.connect(self.submit)
        self.cancel.set_title(tr("Close"))
        self._offer([])

    def look_in(self, roots: Sequence[Path], find: Finder, if_none: str = "") -> None:
        self._looking.start(self._look(roots, find, if_none))

    def _look(self, roots: Sequence[Path], find: Finder, if_none: str) -> Steps:
        """Folder by folder, so that a slow stick does not hold back the laptop's own."""
        found: list[Backup] = []
        for root in roots:
            more = yield from aside(partial(find, [root]))
            found = backups.newest_first([*found, *more])
            if more:
                self._offer(backups.newest_first(dict.fromkeys([*found, *self._backups])))
            for batch in in_batches([each for each in more if each not in self._endings], _AT_ONCE):
                self._endings |= yield from aside(partial(_endings_of, batch))
                self._offer(self._backups)
        self._offer(found)
        if if_none:
            self.problem.say("" if found else if_none, "warning")

    def _offer(self, found: list[Backup]) -> None:
        """The newest is selected, unless the organizer has chosen another."""
        chosen = self._chosen() if self.list.currentIndex().row() > 0 else None
        self._backups, row = found, partial(_row, self._endings)
        self.list.show_table(Table(tr("Backups"), _COLUMNS, Lazy(found, row)))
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
            ending = self._endings.get(backup) or ending_of(backup)
            RestoreDialog(self, backup, ending, self.original(backup), self._open).open()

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
        self._offer([])
        self.look_in(roots, backups.of_any_event, nothing)
        self.list.setFocus()
