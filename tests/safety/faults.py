"""Small events, and the things that go wrong with their drives."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.wrc_events import DESCENDING, Enter
from wrcdesk.core.actions import Outcome
from wrcdesk.core.settings import Setting
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result

SETTINGS = {"name": "Test Open", "rounds": "3", "cut": "4"}
DRAWN = (Enter(20, seated=True), FinishDraw("test"))
NOBODY = 65534

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody remove or replace an open file"
)


class Note(NamedTuple):
    """Stores one value, and knows no rule."""

    key: str
    value: str
    drastic: bool = False

    def run(self, facts):
        after = facts.put(Setting(self.key, self.value))
        return Outcome(after, f"Noted {self.key}", drastic=self.drastic)


def drawn_event(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return Desk.create(path, "wrc", SETTINGS, DRAWN)


def result(table, code="Q1", scores=DESCENDING, reason=""):
    return EnterResults([Result(code, table, 1, *scores)], reason)


def sql(path, statement):
    """As a stranger would, with none of wrcdesk's code."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def tables_in(path):
    return [table for (table,) in sql(path, "SELECT table_no FROM results ORDER BY 1")]


def wreck_table(path, name="seatings"):
    """Overwrite the table's first page in place."""
    [(page,)] = sql(path, f"SELECT rootpage FROM sqlite_schema WHERE name = '{name}'")
    [(size,)] = sql(path, "PRAGMA page_size")
    modified = path.stat().st_mtime_ns
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xa5" * size)
    # A test is quicker than the file system's clock.
    os.utime(path, ns=(modified, modified + 2 * 10**9))


def limit_to_present_size(desk):
    """SQLite then fails exactly as on a full disk, on any system."""
    desk.file.drive.db.execute("PRAGMA max_page_count = 1")


@contextmanager
def small_disk(folder):
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", str(folder)]
    has_mount = sys.platform == "linux" and shutil.which("mount")
    if not has_mount or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("a tmpfs cannot be mounted here")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", str(folder)], check=True)


def fill(folder, leaving=0):
    filler = folder / "filler"
    with filler.open("wb", buffering=0) as file:
        with pytest.raises(OSError, match="No space"):
            while True:
                file.write(bytes(4096))
        file.truncate(max(file.tell() - leaving, 0))
    return filler


@contextmanager
def public_folder():
    """Unlike pytest's own, any user can reach it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root becomes nobody."""
    if sys.platform == "win32":
        pytest.skip("folders have no read-only mode on Windows")
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)
