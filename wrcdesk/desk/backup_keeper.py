"""Automatic backups. A save pays for a copy in memory; threads verify and write it."""

import threading
import time
from collections import deque
from pathlib import Path

from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import backup_folders, require_folder
from wrcdesk.store import backups
from wrcdesk.store.backups import Backup, Occasion, Snapshot
from wrcdesk.store.errors import AlteredFile

INTERVAL_SECONDS = 300
RETRY_SECONDS = 20
_MOST_WAITING = 8


class Destination:
    """One backup folder, with a thread of its own so that a stalled stick holds up nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.last: Backup | None = None
        self.fault = ""
        """Why the last attempt failed."""
        self.damage: AlteredFile | None = None
        """If it failed because of the event itself."""
        self._waiting: deque[Snapshot] = deque(maxlen=_MOST_WAITING)
        self._lock = threading.Lock()
        self.idle = threading.Event()
        self.idle.set()

    def send(self, snapshot: Snapshot) -> None:
        with self._lock:
            self._waiting.append(snapshot)
            if self.idle.is_set():
                self.idle.clear()
                threading.Thread(target=self._work, name="backup", daemon=True).start()

    def _next(self) -> Snapshot | None:
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            self.idle.set()
            return None

    def _work(self) -> None:
        while snapshot := self._next():
            try:
                snapshot.verify()
                require_folder(self.folder)
                self.last, self.fault = backups.write(self.folder, snapshot), ""
            except AlteredFile as damage:
                self.damage, self.fault = damage, str(damage)
            except Exception as error:
                # Even a bug must show as a failed backup, and leave the next one its chance.
                self.fault = str(error) if isinstance(error, Refusal) else repr(error)


class BackupKeeper:
    """Decides when a backup is due. Its owner calls `take_note` after each change."""

    def __init__(self, desk: Desk, noted: Facts) -> None:
        self._desk = desk
        self._facts = noted
        self._sent_at: float | None = None
        self.destinations: list[Destination] = []
        """The laptop's own folder first."""

    def back_up(self, occasion: Occasion) -> None:
        if backups.as_backup(self._desk.path):
            return
        known = {each.folder: each for each in self.destinations}
        self.destinations = [known.get(path) or Destination(path) for path in backup_folders()]
        snapshot = Snapshot.of(self._desk.file, occasion)
        self._sent_at = time.monotonic()
        for destination in self.destinations:
            destination.send(snapshot)

    def tick(self) -> None:
        pause = RETRY_SECONDS if self.faults() else INTERVAL_SECONDS
        if self._sent_at is None or time.monotonic() - self._sent_at >= pause:
            self.back_up("timer")

    def faults(self) -> list[str]:
        return [destination.fault for destination in self.destinations if destination.fault]

    def damage(self) -> AlteredFile | None:
        return next((each.damage for each in self.destinations if each.damage), None)

    def wait(self, seconds: float) -> bool:
        """Whether all that was begun has ended by then."""
        deadline = time.monotonic() + seconds
        return all(each.idle.wait(deadline - time.monotonic()) for each in self.destinations)

    def take_note(self) -> None:
        before, self._facts = self._facts, self._desk.facts
        if self._ended(self._facts) - self._ended(before):
            self.back_up("round")

    def _ended(self, facts: Facts) -> set[str]:
        return {info.code for info in self._desk.format.rounds(facts) if info.state == "complete"}
