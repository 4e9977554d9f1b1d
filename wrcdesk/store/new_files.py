"""Making an event file or a backup, never in place of another file."""

import os
from contextlib import suppress
from pathlib import Path

from wrcdesk.core.files import write_whole
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.store.errors import StorageError


def write_new(path: Path, content: bytes) -> None:
    try:
        if os.path.lexists(path):
            raise FileExistsError
        write_whole(path, content, _publish)
    except FileExistsError:
        raise Refusal(tr("{path} already exists. Choose another name.", path=path)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(tr("Cannot create {path}: {cause}.", path=path, cause=cause)) from None


def _publish(part: Path, path: Path) -> None:
    if not path.exists():
        # SQLite would play the journal of a deleted namesake into the new file.
        with suppress(OSError):
            path.with_name(f"{path.name}-journal").unlink()
    try:
        os.link(part, path)
    except OSError:
        # USB sticks have no hard links. Claim the name some other way, as late as possible.
        if os.path.lexists(path):
            raise FileExistsError from None
        part.rename(path)
