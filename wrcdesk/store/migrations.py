"""Bringing a file of an older format version up to date."""

from collections.abc import Callable

from sqlite_utils import Database, Migrations

STEPS: dict[int, Callable[[Database], None]] = {}
"""By the version that each step leads to. A step is never changed once it is released."""


def format_version() -> int:
    return max(STEPS, default=1)


def migrate(db: Database, from_version: int) -> None:
    """Call it inside a transaction, with foreign keys off."""
    # A file made at a later version never ran the earlier steps, so the version decides.
    migrations = Migrations("wrcdesk")
    for version in range(from_version + 1, format_version() + 1):
        migrations(name=f"to_version_{version}")(STEPS[version])
    migrations.apply(db)
    db.execute(f"PRAGMA user_version = {format_version()}")
