"""Where this laptop keeps backups. Both doors need to know, so it does not come from Qt."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.store.errors import StorageError
from wrcdesk.store.new_files import write_new

SECOND_NAME = "wrcdesk backups"


def data_folder() -> Path:
    """WRCDESK_HOME keeps everything in one place, such as a USB stick."""
    if home := os.environ.get("WRCDESK_HOME"):
        return Path(home)
    return user_data_path("wrcdesk", appauthor=False)


def first_folder() -> Path:
    return data_folder() / "backups"


def _second_setting() -> Path:
    return data_folder() / "second-backup-folder.txt"


def second_folder() -> Path | None:
    with suppress(OSError, ValueError):
        if stored := _second_setting().read_bytes():
            return Path(os.fsdecode(stored))
    return None


def backup_folders() -> list[Path]:
    return [folder for folder in (first_folder(), second_folder()) if folder]


def choose_second_folder(chosen: Path | None) -> None:
    """Backups go into a folder of their own there: an empty mount point is then no stick."""
    folder = chosen and (chosen if chosen.name == SECOND_NAME else chosen / SECOND_NAME)
    try:
        if folder:
            folder.mkdir(exist_ok=True)
            if fault := folder_fault(folder):
                raise StorageError(fault)
        data_folder().mkdir(parents=True, exist_ok=True)
        _second_setting().write_bytes(os.fsencode(folder.absolute()) if folder else b"")
    except OSError as error:
        text = tr("Cannot use {path}: {cause}.", path=error.filename, cause=error.strerror)
        raise StorageError(text) from None


def require_folder(folder: Path) -> None:
    """The laptop's own folder is made when needed. The second one never is: it must be there."""
    try:
        if folder == first_folder():
            folder.mkdir(parents=True, exist_ok=True)
        elif not folder.is_dir():
            raise StorageError(tr("{path} is not there. Is the stick plugged in?", path=folder))
    except OSError as error:
        text = tr("Cannot use {path}: {cause}.", path=folder, cause=error.strerror)
        raise StorageError(text) from None


def folder_fault(folder: Path) -> str:
    """Why no backup can be written there; nothing if one can. It is really tried."""
    probe = folder / f".probe-{os.urandom(4).hex()}"
    try:
        require_folder(folder)
        write_new(probe, bytes(4096))
    except Refusal as refusal:
        return str(refusal).replace(str(probe), tr("a file in {path}", path=folder))
    with suppress(OSError):
        probe.unlink()
    return ""
