"""Who has been here in the last minute, and who has tried too many wrong keys."""

import time
from collections.abc import Callable

MOST_WRONG_KEYS, _MINUTE = 10, 60
"""Different ones, from one address within the minute."""


class Visitors:
    now: Callable[[], float] = staticmethod(time.monotonic)

    def __init__(self) -> None:
        self._seen: dict[str, tuple[float, str, str]] = {}
        self._wrong: dict[str, dict[str, float]] = {}

    def see(self, address: str, kind: str, name: str) -> None:
        self._seen[address] = self.now(), kind, name

    def recent(self) -> list[tuple[str, str, str]]:
        """Address, kind and name."""
        since = self.now() - _MINUTE
        self._seen = {address: seen for address, seen in self._seen.items() if seen[0] > since}
        return [(address, *seen[1:]) for address, seen in self._seen.items()]

    def note_wrong_key(self, address: str, key: str) -> None:
        self._wrong.setdefault(address, {}).setdefault(key, self.now())

    def is_barred(self, address: str) -> bool:
        since, tried = self.now() - _MINUTE, self._wrong.pop(address, {})
        if tried := {key: when for key, when in tried.items() if when > since}:
            self._wrong[address] = tried
        return len(tried) >= MOST_WRONG_KEYS
