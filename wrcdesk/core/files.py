"""Writing a file: whole or not at all, and never over an event."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

UNFINISHED = ".wrcdesk-part"
Content = bytes | Iterable[bytes]
"""Whole, or in parts that are made as they are written."""
_SQLITE = b"SQLite format 3\0"


def _make_durable(handle: int) -> None:
    """On macOS, fsync stops at the drive's cache, which a power cut empties."""
    if sys.platform == "darwin":
        import fcntl

        # Some sticks and shares do not offer it.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def refuse_to_overwrite_an_event(path: Path, event: Path | None = None) -> None:
    """Neither this event or its journal, nor any other event or backup."""
    own = [f"{event.resolve()}{end}" for end in ("", "-journal") if event]
    if os.path.realpath(path) in own or _is_database(path):
        raise Refusal(tr("{path} is an event file. Choose another name.", path=path))


def _is_database(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError:
        return False


def save_file(content: Content, path: Path, event: Path | None = None) -> None:
    refuse_to_overwrite_an_event(path, event)
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, not replaced.
            with path.open("wb") as file:
                file.writelines(_parts(content))
        else:
            write_whole(Path(os.path.realpath(path)), content, Path.replace)
    except OSError as error:
        text = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            text += " " + tr("Is it open in another program?")
        raise Refusal(text) from None


def write_whole(path: Path, content: Content, publish: Callable[[Path, Path], object]) -> None:
    """Into a draft beside it, which is read back, and to which `publish` then gives the name."""
    draft = path.parent / f".{os.urandom(6).hex()}{UNFINISHED}"
    meant = sha256()
    try:
        with draft.open("xb") as file:
            for part in _parts(content):
                file.write(part)
                meant.update(part)
            file.flush()
            _make_durable(file.fileno())
        with draft.open("rb") as written:
            if file_digest(written, sha256).digest() != meant.digest():
                raise OSError(0, tr("it does not read back as it was written"))
        publish(draft, path)
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()
    _sync_folder(path.parent)


def _parts(content: Content) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else content


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _make_durable(handle)
        finally:
            os.close(handle)
