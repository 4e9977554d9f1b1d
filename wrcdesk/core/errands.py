"""Work on another thread."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")
Meanwhile = Callable[[], object]

_UNNOTICED_SECONDS, _TURN_SECONDS = 0.25, 0.02


def on_a_new_thread(run: Callable[[], object]) -> None:
    threading.Thread(target=run, name="errand", daemon=True).start()


class Errand(Generic[T]):
    """Work on another thread, which can be left behind if it never returns."""

    _result: T

    def __init__(
        self,
        work: Callable[[], T],
        start: Callable[[Callable[[], object]], None] = on_a_new_thread,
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
