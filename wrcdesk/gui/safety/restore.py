"""Restoring a backup into a new file, and offering that when an event does not open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.history import told
from wrcdesk.desk.rescue import differences, is_better_mended, mend, newest_good_backup, restore
from wrcdesk.gui.safety.new_file_dialog import NewFileDialog, free_name, roomy_folder
from wrcdesk.gui.safety.times import when
from wrcdesk.gui.widgets.basics import Label, Notice
from wrcdesk.gui.widgets.dialogs import inform
from wrcdesk.store.backups import Backup, glance
from wrcdesk.store.errors import (
    AlteredFile,
    DamagedFile,
    DriveHangs,
    FileBusy,
    NewerFile,
    OldSqlite,
)

_LONGEST_SENTENCE = 240
_ROOM_FOR_AN_EVENT = 5_000_000


def ending_of(backup: Backup) -> str:
    return told(last)[:_LONGEST_SENTENCE] if (last := glance(backup)) else tr("(unreadable)")


class RestoreDialog(NewFileDialog):
    def __init__(
        self,
        parent: QWidget,
        backup: Backup,
        ends_with: str,
        original: Path,
        open_event: Callable[[Path], None],
        trouble: str = "",
    ) -> None:
        self._backup = backup
        cause, ending = Notice(), Notice()
        text = (
            tr("Its newest good backup is of {time}, and ends with:")
            if trouble
            else tr("The backup of {time} ends with:")
        )
        rest = tr("Anything later has to be entered again. No existing file is changed.")
        folder = roomy_folder(_ROOM_FOR_AN_EVENT, original.absolute().parent)
        super().__init__(
            parent,
            tr("The event cannot be opened") if trouble else tr("Restore a backup"),
            tr("Restore and open"),
            free_name(folder, original.stem, tr("restored")),
            cause,
            Label(text.format(time=when(backup.time)), wrap=True),
            ending,
            Label(rest, wrap=True),
        )
        cause.say(trouble)
        ending.say(ends_with, "good")
        self.accepted.connect(lambda: open_event(self._restored))

    def make(self, path: Path) -> None:
        restore(self._backup.path, path)
        self._restored = path


class MendDialog(NewFileDialog):
    def __init__(
        self, parent: QWidget, path: Path, open_event: Callable[[Path], None], trouble: str
    ) -> None:
        self._damaged, cause, rows = path, Notice(), Notice()
        text = tr(
            "The history still has every entry, so nothing needs entering again. Either of the "
            "two may be the damaged one: hold these rows against the paper."
        )
        folder = roomy_folder(_ROOM_FOR_AN_EVENT, path.absolute().parent)
        super().__init__(
            parent,
            tr("The event cannot be opened"),
            tr("Go on as the history has it"),
            free_name(folder, path.stem, tr("restored")),
            cause,
            Label(text, wrap=True),
            rows,
        )
        cause.say(trouble)
        rows.say("\n".join(line[:_LONGEST_SENTENCE] for line in differences(path)), "warning")
        self.accepted.connect(lambda: open_event(self._mended))

    def make(self, path: Path) -> None:
        mend(self._damaged, path)
        self._mended = path


def offer_backup(
    window: QWidget, path: Path, refusal: Refusal, open_event: Callable[[Path], None]
) -> None:
    # In these cases the file may well be sound, and ahead of any backup.
    sound = isinstance(refusal, FileBusy | NewerFile | DriveHangs | OldSqlite)
    backup = None if sound else newest_good_backup(path)
    if isinstance(refusal, AlteredFile) and is_better_mended(path, backup):
        MendDialog(window, path, open_event, str(refusal)).open()
        return
    if backup:
        RestoreDialog(window, backup, ending_of(backup), path, open_event, str(refusal)).open()
        return
    text = str(refusal)
    if isinstance(refusal, DamagedFile):
        text += "\n\n" + tr(
            "This laptop has no good backup of it. If a USB stick has one, "
            "choose “Restore a backup…” in the File menu."
        )
    inform(window, tr("The event cannot be opened"), text)
