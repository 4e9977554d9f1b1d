"""Waiting for a drive, but not for ever. A dead stick or share holds any caller for minutes."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from wrcdesk.core.i18n import tr
from wrcdesk.store.errors import DriveHangs, FileBusy

T = TypeVar("T")
Meanwhile = Callable[[], object]

_UNNOTICED_SECONDS, _TURN_SECONDS = 0.25, 0.02


def _on_a_new_thread(run: Callable[[], object]) -> None:
    threading.Thread(target=run, name="drive", daemon=True).start()


class Errand(Generic[T]):
    """Work on another thread, which can be left behind if it never returns."""

    _result: T

    def __init__(
        self,
        work: Callable[[], T],
        start: Callable[[Callable[[], object]], None] = _on_a_new_thread,
    ) -> None:
        self._error: BaseException | None = None
        self._began, self._done = time.monotonic(), threading.Event()
        start(partial(copy_context().run, self._run, work))

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._result = work()
        except BaseException as error:
            self._error = error
        self._done.set()

    def ends_within(self, seconds: float, meanwhile: Meanwhile = lambda: None) -> bool:
        """Counted from its beginning, so that a hang is waited for only once."""
        turn = _UNNOTICED_SECONDS
        while (left := self._began + seconds - time.monotonic()) > 0:
            if self._done.wait(min(turn, left)):
                break
            meanwhile()
            turn = _TURN_SECONDS
        return self._done.is_set()

    def wait(self, seconds: float) -> bool:
        """Whether it has ended."""
        return self._done.wait(seconds)

    def result(self) -> T:
        if self._error:
            raise self._error
        return self._result


class Probe:
    """The way to one file's drive. With nothing to do `meanwhile`, it waits as long as it takes."""

    def __init__(self, path: Path, meanwhile: Meanwhile | None) -> None:
        self._path, self.meanwhile = path, meanwhile
        self._last: Errand[Any] | None = None
        self._waiting = False
        self._errands: SimpleQueue[Callable[[], object] | None] | None = None

    def close(self) -> None:
        if self._errands:
            self._errands.put(None)
        self._errands = None

    def _start(self, run: Callable[[], object]) -> None:
        # Always on the same thread: starting one for each would slow a save on a busy laptop.
        if not self._errands:
            errands = self._errands = SimpleQueue()

            def serve() -> None:
                while errand := errands.get():
                    errand()

            _on_a_new_thread(serve)
        self._errands.put(run)

    def call(self, work: Callable[[], T], seconds: float) -> T:
        if not self.meanwhile:
            return work()
        if self._waiting:
            raise FileBusy(tr("The drive of {path} is slow to answer. Try again.", path=self._path))
        self._waiting = True
        try:
            if not self._last or self._last.ends_within(seconds, self.meanwhile):
                self._last = errand = Errand(work, self._start)
                if errand.ends_within(seconds, self.meanwhile):
                    self._last = None
                    return errand.result()
        finally:
            self._waiting = False
        raise DriveHangs(tr("The drive of {path} does not answer.", path=self._path))
