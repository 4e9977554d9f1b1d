"""The journal in plain sentences."""

from wrcdesk.core.i18n import tr
from wrcdesk.desk.desk import Desk
from wrcdesk.sheets.table import Column, Table
from wrcdesk.store.journal import Entry


def told(entry: Entry) -> str:
    if entry.kind == "undo":
        return tr("Undone: {what}", what=entry.sentence)
    if entry.kind == "redo":
        return tr("Redone: {what}", what=entry.sentence)
    return entry.sentence


def history_table(desk: Desk) -> Table:
    columns = (
        Column("time", tr("Time")),
        Column("action", tr("Action")),
        Column("reason", tr("Reason")),
    )
    with desk.file.reading():
        rows = [(entry.time, told(entry), entry.reason) for entry in desk.file.journal.entries()]
    return Table(tr("History"), columns, rows)
