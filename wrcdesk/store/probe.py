"""Asking a drive whether it answers. A dead network share holds any caller for minutes."""

import threading
from collections.abc import Callable
from contextlib import suppress

_ANSWER_SECONDS = 1.0


class Probe:
    def __init__(self, touch: Callable[[], object]) -> None:
        self._touch = touch
        self._thread: threading.Thread | None = None

    def send(self) -> None:
        """Waits briefly for the answer, and not at all while an earlier one is still due."""
        if not self.is_stuck():
            self._thread = threading.Thread(target=self._run, name="probe", daemon=True)
            self._thread.start()
            self._thread.join(_ANSWER_SECONDS)

    def is_stuck(self, patience: float = 0) -> bool:
        if self._thread:
            self._thread.join(patience)
        return self._thread is not None and self._thread.is_alive()

    def _run(self) -> None:
        # An error is an answer too. Whoever reads next meets it and explains it.
        with suppress(Exception):
            self._touch()
