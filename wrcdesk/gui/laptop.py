"""What belongs to this laptop and not to an event: theme, recent files, screens, folders."""

import json
import os
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QStandardPaths

from wrcdesk.core.errands import Errand
from wrcdesk.desk.cloud import sync_service, warning_beforehand
from wrcdesk.desk.folders import data_folder

_MOST_RECENT = 8
_WHILE_TYPING_SECONDS = 0.2
ANSWER_SECONDS = 1.0
"""A drive that takes longer over a simple question is left out of a list of places."""
CLUB_NIGHTS = "club-nights"
"""The event whose page of open play was last shown."""
PROJECTING = "projecting"
"""The event whose projector is open. Only a crash leaves it behind."""
SEASON_FOLDER = "season-folder"


def documents_folder() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(os.environ.get("WRCDESK_HOME") or usual)
    return folder if is_at_hand(folder, ANSWER_SECONDS) else Path.home()


def is_at_hand(folder: Path, seconds: float = _WHILE_TYPING_SECONDS) -> bool:
    """It is there, and its drive answers."""
    asked = Errand(lambda: os.path.isdir(folder))  # noqa: PTH112 (it never raises)
    return asked.ends_within(seconds) and asked.result()


def event_folder() -> Path:
    """To propose for a new event: Documents, unless OneDrive, iCloud or the like syncs that."""
    folders = (documents_folder(), Path.home(), data_folder())
    return next((each for each in folders if not sync_service(each / "event")), folders[0])


def sync_warning(typed: str) -> str:
    """To show beside the path of a new file, as it is typed. Empty if nothing syncs it."""
    path = event_folder() / os.path.expanduser(typed.strip())  # noqa: PTH111 (it never raises)
    asked = Errand(lambda: warning_beforehand(path) if "\0" not in typed else "")
    return asked.result() if asked.ends_within(_WHILE_TYPING_SECONDS) else ""


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "laptop.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: Any = None) -> Any:
    try:
        return json.loads(str(_settings().value(key)))
    except ValueError:
        return default


def remember(key: str, value: Any) -> None:
    _settings().setValue(key, json.dumps(value))


def season_folder() -> Path | None:
    """The one that was last opened as a season."""
    return Path(folder) if (folder := recall(SEASON_FOLDER)) else None


def recent_events() -> list[tuple[Path, str]]:
    """Path and name, newest first."""
    listed = [(Path(path), name) for path, name in recall("recent", [])]
    asked = [Errand(partial(os.path.isfile, path)) for path, _ in listed]
    return [
        event
        for event, answer in zip(listed, asked)
        if answer.ends_within(ANSWER_SECONDS) and answer.result()
    ]


def add_recent_event(path: Path, name: str) -> None:
    newest = str(path.resolve())
    others = [event for event in recall("recent", []) if event[0] != newest]
    remember("recent", [[newest, name], *others][:_MOST_RECENT])
