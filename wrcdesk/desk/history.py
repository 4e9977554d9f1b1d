"""The journal in plain sentences."""

from collections.abc import Sequence

from wrcdesk.content.table import Column, Lazy, Table
from wrcdesk.core.i18n import Words, msg, tr
from wrcdesk.desk.desk import Desk
from wrcdesk.store.contents import faults_as_damage
from wrcdesk.store.journal import JournalEntry

BY_AN_ASSISTANT = msg("{done} (by the assistant {name})")


def is_an_assistants(entry: JournalEntry) -> bool:
    words = entry.words
    return isinstance(words, Words) and words.message.text == BY_AN_ASSISTANT.text


def told(entry: JournalEntry) -> str:
    if entry.kind == "undo":
        return tr("Undone: {what}", what=entry.words)
    if entry.kind == "redo":
        return tr("Redone: {what}", what=entry.words)
    return entry.words


def history_table(desk: Desk, entries: Sequence[JournalEntry] | None = None) -> Table:
    """Of the given entries, or of all."""
    columns = (
        Column("time", tr("Time")),
        Column("action", tr("Action")),
        Column("reason", tr("Reason")),
    )
    with faults_as_damage(desk.path):
        entries = desk.journal.entries() if entries is None else entries
    rows = Lazy(entries, lambda entry: (entry.time, told(entry), entry.reason))
    return Table(tr("History"), columns, rows)
