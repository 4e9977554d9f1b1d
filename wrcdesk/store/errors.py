"""What can go wrong with a file, in words for the organizer."""

import sqlite3
from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal


class StorageError(Refusal):
    """The file could not be read or written."""


class DamagedFile(StorageError):
    """The file is not what was saved. Nothing is ever written to it."""


class AlteredFile(DamagedFile):
    """It can be read, but its tables and its history disagree."""


class FileBusy(StorageError):
    """Another program holds the file. A moment later it may work."""


class DriveHangs(StorageError):
    """What was asked of the drive may yet be done, if it ever answers."""


class OldSqlite(StorageError):
    """The file may well be sound."""


class NewerFile(StorageError):
    """The file is sound, but a later wrcdesk has written it."""


def require_recent_sqlite() -> None:
    """An older one knows no STRICT tables, and takes them for damage."""
    if sqlite3.sqlite_version_info < (3, 37):
        text = tr(
            "This Python has SQLite {version}, but wrcdesk needs 3.37 or later. Nothing is wrong "
            "with your files. Use a newer Python, or a wrcdesk bundle.",
            version=sqlite3.sqlite_version,
        )
        raise OldSqlite(text)


def damaged(path: Path, detail: object) -> DamagedFile:
    text = tr("{path} is damaged ({detail}). It is left as it is.", path=path, detail=detail)
    return DamagedFile(text)


def unreadable(path: Path) -> DamagedFile:
    return DamagedFile(tr("{path} is not a wrcdesk event, or is damaged.", path=path))


def gone(path: Path) -> StorageError:
    text = tr("{path} is gone: its drive was unplugged, or the file was moved.", path=path)
    return StorageError(text)


def busy(path: Path) -> FileBusy:
    return FileBusy(tr("Another program is using {path}. Try again.", path=path))


def explained(path: Path, error: sqlite3.Error) -> StorageError:
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return busy(path)
        case sqlite3.SQLITE_FULL:
            text = tr("The disk is full, so {path} cannot be saved.")
        case sqlite3.SQLITE_READONLY:
            text = tr("{path} cannot be saved: the file or its folder is read-only.")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            text = tr("{path} is out of reach: its folder is read-only, full or forbidden.")
        case sqlite3.SQLITE_IOERR:
            text = tr("The drive of {path} reports an error. It may be full, unplugged or failing.")
        case sqlite3.SQLITE_NOTADB:
            return unreadable(path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path, error)
        case _:
            return StorageError(tr("Cannot use {path}: {cause}.", path=path, cause=error))
    return StorageError(text.format(path=path))
