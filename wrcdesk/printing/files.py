"""Saving a PDF: whole or not at all, and never over an event."""

import os
from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

_SQLITE = b"SQLite format 3\0"


def refuse_to_overwrite_an_event(path: Path, event: Path) -> None:
    """Neither this event or its journal, nor any other event or backup."""
    is_own = os.path.realpath(path) in (f"{event.resolve()}{end}" for end in ("", "-journal"))
    if is_own or _is_database(path):
        raise Refusal(tr("“{path}” belongs to an event. Choose another name.", path=path))


def _is_database(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError:
        return False


def save_pdf(pdf: bytes, path: Path, event: Path) -> None:
    refuse_to_overwrite_an_event(path, event)
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, not replaced.
            path.write_bytes(pdf)
        else:
            _replace(Path(os.path.realpath(path)), pdf)
    except OSError as error:
        cause = error.strerror or error
        raise Refusal(tr("“{path}” cannot be written: {cause}.", path=path, cause=cause)) from None


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".wrcdesk-{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
