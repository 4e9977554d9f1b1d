"""Long work in short slices between the window's events, so it needs no thread."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from wrcdesk.core.problems import Refusal
from wrcdesk.paper.pdf import Steps

_SLICE_SECONDS = 0.02


class Task(QObject):
    progressed = Signal(int, int)
    finished = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Steps | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Steps) -> None:
        self.cancel()
        self._steps = steps
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        steps, self._steps = self._steps, None
        if steps:
            steps.close()

    def _work(self) -> None:
        assert self._steps
        # Stopped meanwhile, so that a bug is reported once and not on every tick.
        self._timer.stop()
        end = time.monotonic() + _SLICE_SECONDS
        try:
            for done, count in self._steps:
                if time.monotonic() > end:
                    self._timer.start()
                    self.progressed.emit(done, count)
                    return
        except Refusal as refusal:
            self._steps = None
            self.refused.emit(str(refusal))
        else:
            self._steps = None
            self.finished.emit()
