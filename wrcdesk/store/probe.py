"""Waiting for a drive, but not for ever. A dead stick or share holds any caller for minutes."""

from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from wrcdesk.core.errands import Errand, Meanwhile, on_a_new_thread
from wrcdesk.core.i18n import tr
from wrcdesk.store.errors import DriveHangs, FileBusy

T = TypeVar("T")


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

            on_a_new_thread(serve)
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
