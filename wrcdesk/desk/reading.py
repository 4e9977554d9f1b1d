"""Reading an event without opening it for work. The file stays as it is, however old."""

from contextlib import closing
from pathlib import Path

from wrcdesk.core.facts import Facts
from wrcdesk.formats.protocol import Format
from wrcdesk.formats.registry import format_named
from wrcdesk.store.contents import faults_as_damage
from wrcdesk.store.event_file import EventFile
from wrcdesk.store.probe import Meanwhile


def read_event(path: Path, meanwhile: Meanwhile | None = None) -> tuple[Format, Facts]:
    with closing(EventFile.open(path, 2, meanwhile)) as file, faults_as_damage(path):
        event_format = format_named(file.memory.identity()[0])
        with file.memory.db.atomic():
            file.memory.upgrade(event_format, path)
        return event_format, file.memory.facts(event_format.tables)
