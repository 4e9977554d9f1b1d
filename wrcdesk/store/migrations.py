"""Bringing a file of an older format version up to date.

A version only adds: tables, and last columns with a default. So every row that the journal holds
still reads, and undo and redo reach back across an upgrade.
"""

from collections.abc import Sequence

from sqlite_utils import Database

from wrcdesk.store import tables

VERSION = 3


def format_version() -> int:
    return VERSION


def migrate(db: Database, row_classes: Sequence[type]) -> None:
    """Call it inside a transaction."""
    if "message" not in db["actions"].columns_dict:
        db.execute("ALTER TABLE actions ADD COLUMN message TEXT")
    for row_class in row_classes:
        tables.widen(db, row_class)
    db.execute(f"PRAGMA user_version = {format_version()}")
