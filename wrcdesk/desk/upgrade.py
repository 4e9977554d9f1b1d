"""Opening a file of an older format version: a backup first, then all steps or none."""

from collections.abc import Sequence

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.folders import first_folder, require_folder
from wrcdesk.store import backups
from wrcdesk.store.errors import StorageError
from wrcdesk.store.event_file import EventFile


def upgraded(file: EventFile, row_classes: Sequence[type]) -> EventFile:
    if backups.as_backup(file.path):
        text = tr("{path} is a backup from an older wrcdesk. Restore it into a new file.")
        raise StorageError(text.format(path=file.path))
    snapshot = backups.Snapshot.of(file, "migration")
    snapshot.verify()
    try:
        require_folder(first_folder())
        backups.write(first_folder(), snapshot)
    except Refusal as refusal:
        text = tr("{path} needs upgrading, which waits for a backup. {cause}")
        raise StorageError(text.format(path=file.path, cause=refusal)) from None
    file.upgrade(row_classes)
    file.close()
    return EventFile.open(file.path, meanwhile=file.probe.meanwhile)
