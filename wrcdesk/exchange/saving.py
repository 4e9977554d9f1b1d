"""Saving a table or a report in the format of the file's ending."""

from pathlib import Path

from wrcdesk.core.files import refuse_to_overwrite_an_event, save_file
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.exchange.writers import table_bytes
from wrcdesk.sheets.table import Table


def save(content: Table | str, path: Path, endings: tuple[str, ...]) -> None:
    refuse_to_overwrite_an_event(path)
    if (ending := path.suffix.lower()) not in endings:
        raise Refusal(tr("The file's name must end in {endings}.", endings=" / ".join(endings)))
    save_file(content.encode() if isinstance(content, str) else table_bytes(content, ending), path)
