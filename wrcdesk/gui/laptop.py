"""What belongs to this laptop and not to an event: theme, recent files, screens, folders."""

import json
import os
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QStandardPaths

from wrcdesk.desk.folders import data_folder

_MOST_RECENT = 8


def documents_folder() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(os.environ.get("WRCDESK_HOME") or usual)
    return folder if folder.is_dir() else Path.home()


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "laptop.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: Any = None) -> Any:
    try:
        return json.loads(str(_settings().value(key)))
    except ValueError:
        return default


def remember(key: str, value: Any) -> None:
    _settings().setValue(key, json.dumps(value))


def recent_events() -> list[tuple[Path, str]]:
    """Path and name, newest first."""
    return [(Path(path), name) for path, name in recall("recent", []) if Path(path).is_file()]


def add_recent_event(path: Path, name: str) -> None:
    others = [[str(p), n] for p, n in recent_events() if p != path.resolve()]
    remember("recent", [[str(path.resolve()), name], *others][:_MOST_RECENT])
