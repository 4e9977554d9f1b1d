"""Files of an older format version: upgraded whole after a backup, or only read."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wrcdesk.core.errands import Meanwhile
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.folders import first_folder, require_folder
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.protocol import Format
from wrcdesk.store import backups
from wrcdesk.store.contents import Contents, Stored, faults_as_damage
from wrcdesk.store.errors import StorageError
from wrcdesk.store.event_file import EventFile


def _is_writable(path: Path) -> bool:
    """SQLite keeps its rollback journal beside the file, so the folder counts too."""
    effective = os.access in os.supports_effective_ids
    return all(os.access(each, os.W_OK, effective_ids=effective) for each in (path, path.parent))


def upgraded(file: EventFile, game: Stored) -> EventFile:
    """A file that must not or cannot change is upgraded in memory alone, for reading."""
    if backups.as_backup(file.path) or not _is_writable(file.real_path):
        with file.memory.db.atomic():
            file.memory.upgrade(game, file.path)
        return file
    snapshot = backups.Snapshot.of(file, "migration")
    snapshot.verify()
    try:
        require_folder(first_folder())
        backups.write(first_folder(), snapshot)
    except Refusal as refusal:
        text = tr("{path} needs upgrading, which waits for a backup. {cause}")
        raise StorageError(text.format(path=file.path, cause=refusal)) from None
    file.upgrade(game)
    file.close()
    return EventFile.open(file.path, meanwhile=file.probe.meanwhile)


@contextmanager
def in_memory(path: Path, meanwhile: Meanwhile | None = None) -> Iterator[tuple[Format, Contents]]:
    """In today's shape, while the file stays as it is."""
    with closing(EventFile.open(path, 2, meanwhile)) as file, faults_as_damage(path):
        event_format = format_named(file.memory.identity()[0])
        with file.memory.db.atomic():
            file.memory.upgrade(event_format, path)
        yield event_format, file.memory


def read_event(path: Path, meanwhile: Meanwhile | None = None) -> tuple[Format, Facts]:
    with in_memory(path, meanwhile) as (event_format, contents):
        return event_format, contents.facts(event_format.tables)
