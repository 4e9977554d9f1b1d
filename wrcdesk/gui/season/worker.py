"""Work on a folder, in turn and off the window's thread: a stick or a share may be slow."""

import math
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from wrcdesk.core.errands import Errand
from wrcdesk.core.problems import Refusal

T = TypeVar("T")

_TURN_MS = 15


class Abandoned(Exception):
    """Nobody waits for the work any longer."""


class Headway:
    """Called by the work, on its thread. It holds nothing of Qt's, which must stay on its own."""

    def __init__(self) -> None:
        self.done = self.count = 0
        self.abandoned = threading.Event()

    def __call__(self, done: int, count: int) -> None:
        if self.abandoned.is_set():
            raise Abandoned
        self.done, self.count = done, count


class Worker(QObject):
    progressed = Signal(int, int)
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headway = headway = Headway()
        self._pending = deque[tuple[Errand[Any], Callable[[Any], object]]]()
        self._timer = QTimer(self, interval=_TURN_MS)
        self._timer.timeout.connect(self._collect)
        self.destroyed.connect(lambda: headway.abandoned.set())

    @property
    def is_busy(self) -> bool:
        return bool(self._pending)

    def do(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """The work is done even if the window closes meanwhile, unless it tells its headway."""
        before = self._pending[-1][0] if self._pending else None

        def in_turn() -> T:
            if before:
                before.ends_within(math.inf)
            return work()

        self._pending.append((Errand(in_turn), then))
        self._timer.start()

    def _collect(self) -> None:
        if not self._pending[0][0].ends_within(0):
            self.progressed.emit(self.headway.done, self.headway.count)
            return
        errand, then = self._pending.popleft()
        if not self._pending:
            self._timer.stop()
        try:
            result = errand.result()
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        else:
            then(result)
