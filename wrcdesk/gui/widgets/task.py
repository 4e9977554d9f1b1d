"""Long work in short slices between the window's events."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.steps import Steps
from wrcdesk.core.text import listed

_SLICE_SECONDS = 0.02


class Task(QObject):
    progressed = Signal(int, int)
    refused = Signal(object)
    """The Refusal."""
    ended = Signal()
    """Done or refused."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Steps | None = None
        self.if_stopped = ""
        """What the organizer has to know if the work is given up now. The steps keep it true."""
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Steps) -> None:
        self.cancel()
        self._steps, self.if_stopped = steps, ""
        # Not before the window has painted what it has, and taken the next key.
        QTimer.singleShot(1, self, self._begin)

    def _begin(self) -> None:
        if self._steps:
            self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        steps, self._steps = self._steps, None
        if steps:
            steps.close()

    def give_up(self, tell: Callable[[str, Literal["warning"]], object]) -> None:
        if self.is_running and self.if_stopped:
            tell(self.if_stopped, "warning")
        self.cancel()

    def _work(self) -> None:
        # Set aside meanwhile, so that a bug is reported once and not on every tick.
        steps, self._steps = self._steps, None
        assert steps
        self._timer.stop()
        end = time.monotonic() + _SLICE_SECONDS
        try:
            for done, count in steps:
                if time.monotonic() > end:
                    self._steps = steps
                    self._timer.start()
                    self.progressed.emit(done, count)
                    return
        except Refusal as refusal:
            self.refused.emit(refusal)
        self.ended.emit()


def stopped_writing(*paths: Path) -> str:
    files = listed((path.name for path in paths), 3)
    return tr("Stopped waiting for the drive. It may still write {files}.", files=files)
