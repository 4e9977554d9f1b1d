"""An unexpected exception goes to a log file and a calm dialog, and the app carries on."""

import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog

from wrcdesk import __version__
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.folders import data_folder
from wrcdesk.gui.widgets.basics import Button, Label
from wrcdesk.gui.widgets.dialogs import Dialog

_LARGEST_LOG = 1_000_000
_QUIET_SECONDS = 60
"""A fault in painting or in a timer comes back at once, and must not bar the way."""


def log_file() -> Path:
    return data_folder() / "errors.log"


def _log(report: str) -> bool:
    path = log_file()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{report}\n")
        return True
    return False


class ErrorHook(QObject):
    _caught = Signal(str, str)

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self._last_seen: dict[object, float] = {}
        self._dialog: QDialog | None = None
        # Queued: the error may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def handle(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        if issubclass(kind, KeyboardInterrupt):
            QApplication.exit(130)
            return
        place = kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
        previous, self._last_seen[place] = self._last_seen.get(place), time.monotonic()
        if previous is not None and time.monotonic() - previous < _QUIET_SECONDS:
            self._last_seen[place] = previous
            return
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  wrcdesk {__version__} on {sys.platform}"
        report = "".join([heading, "\n", *traceback.format_exception(kind, error, trace)])
        text = tr(
            "wrcdesk met a fault of its own. Everything that was shown as saved is safe, and you "
            "can carry on. Check in the status bar whether your last step was saved."
        )
        where = (
            tr("The details are in {path}.", path=log_file())
            if _log(report)
            else tr("The details could not be written to {path}.", path=log_file())
        )
        self._caught.emit(
            str(error) if isinstance(error, Refusal) else f"{text}\n\n{where}", report
        )

    def _show(self, text: str, report: str) -> None:
        # Never over the projector, which the whole room sees.
        windows = [w for w in QApplication.topLevelWidgets() if w.inherits("QMainWindow")]
        shown = [window for window in windows if window.isVisible()]
        parent = QApplication.activeModalWidget() or next(iter(shown), None)
        if self._dialog is not None or parent is None:
            return
        self._dialog = dialog = Dialog(parent, tr("Something went wrong"), tr("Carry on"))
        copy = Button(tr("Copy the details"), lambda: QApplication.clipboard().setText(report))
        dialog.lay_out(Label(text, wrap=True), extra=(copy,))
        dialog.cancel.hide()
        dialog.destroyed.connect(self._closed)
        dialog.open()
        dialog.ok.setFocus()

    def _closed(self) -> None:
        self._dialog = None


def install_error_hook() -> None:
    """Call it once the QApplication exists."""
    hook = ErrorHook()
    sys.excepthook = hook.handle
    threading.excepthook = lambda a: hook.handle(a.exc_type, a.exc_value, a.exc_traceback)
