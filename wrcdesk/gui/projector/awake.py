"""Keeps the laptop and its screens from going to sleep, where the system offers a way."""

from contextlib import suppress
from threading import Event, Thread


class Awake:
    def __init__(self) -> None:
        self._release: Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and not self._release:
            self._release = Event()
            # A desktop's service may take seconds to answer, and the desk must not wait for it.
            Thread(target=hold_until, args=[self._release], name="awake", daemon=True).start()
        elif self._release and not awake:
            self._release.set()
            self._release = None


def hold_until(release: Event) -> None:
    # Each system fails in its own way, and none of them is a reason to stop the event.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
