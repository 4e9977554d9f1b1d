"""Writing a file whole, or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.exchange.writers import table_bytes
from wrcdesk.sheets.table import Table


def save(content: Table | str, path: Path, endings: tuple[str, ...]) -> None:
    """In the format of the path's ending, which must be one of `endings`."""
    ending = path.suffix.lower()
    try:
        if _is_event(path):
            raise Refusal(tr("{path} is an event file. Choose another name.", path=path))
        if ending not in endings:
            text = tr("The file's name must end in {endings}.", endings=" / ".join(endings))
            raise Refusal(text)
        data = content.encode() if isinstance(content, str) else table_bytes(content, ending)
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        text = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            text += " " + tr("Is it open in another program?")
        raise Refusal(text) from None


def _is_event(path: Path) -> bool:
    """By content, so that a link to the event, or another event, is safe too."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\x00"


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".wrcdesk-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
