"""Calls into a library that the window keeps out of its own process."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any, TypeVar, cast

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

T = TypeVar("T")


def _serve(pipe: Any) -> None:
    """Until the window's end of the pipe closes, however that comes about."""
    with suppress(EOFError, OSError):
        while True:
            function, args = pipe.recv()
            try:
                pipe.send((function(*args), None))
            except Exception as error:
                pipe.send((None, error))


class Helper:
    def __init__(self) -> None:
        self.is_wanted = False
        self._lock = Lock()
        self._pipe: Any = None

    def prepare(self) -> None:
        """Ahead of the first call, so that nobody waits for it. That call tells of any failure."""
        with self._lock, suppress(OSError):
            self._start()

    def _start(self) -> None:
        from multiprocessing import get_context

        if not self._pipe:
            context = get_context("spawn")
            ours, theirs = context.Pipe()
            with theirs:
                context.Process(target=_serve, args=(theirs,), name="helper", daemon=True).start()
            self._pipe = ours

    def call(self, function: Callable[..., T], *args: object) -> T:
        """In this process, unless the helper is wanted. Function and values can be pickled."""
        if not self.is_wanted:
            return function(*args)
        with self._lock:
            # Something outside may have ended it since the last call.
            for _ in range(2):
                try:
                    self._start()
                    self._pipe.send((function, args))
                    value, error = self._pipe.recv()
                except (EOFError, OSError):
                    self._pipe = None
                    continue
                if error:
                    raise error
                return cast(T, value)
        raise Refusal(tr("The process that works out the standings cannot be started."))


HELPER = Helper()
