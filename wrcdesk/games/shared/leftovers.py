"""What an exported entry list brings along from the event that it was made in."""

from collections.abc import Sequence, Sized
from contextlib import suppress

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.players import ACTIVE, STATUS_LABELS, SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.files.read.records import Reading, Record
from wrcdesk.games.shared.entry_cells import status_in, unless_nothing
from wrcdesk.games.shared.merging import typed_name

_KEYS = ("status", "slot", "seat")


def _status(record: Record) -> str:
    with suppress(Refusal):
        return status_in(record, STATUS_LABELS) or ACTIVE
    return ACTIVE


def leftovers(players: Sized, records: Sequence[Record]) -> list[str]:
    """In words. There are none if the event has its players already."""
    # An export always has statuses. Slots and seats without them were chosen for this event.
    if len(players) or not any("status" in record.values for record in records):
        return []
    away = [typed_name(r) for r in records if _status(r) not in (ACTIVE, SUBSTITUTE)]
    spare = [typed_name(r) for r in records if _status(r) == SUBSTITUTE]
    seated = sum(bool(unless_nothing(record.values.get("slot", ""))) for record in records)
    told = [
        away and tr("Withdrawn or disqualified in the list: {who}.", who=listed(away, 5)),
        spare and tr("Substitutes in the list: {who}.", who=listed(spare, 5)),
        seated
        and trn(
            "The list fixes the slot or seat of {n} player, which the draw will keep.",
            "The list fixes the slots or seats of {n} players, which the draw will keep.",
            seated,
        ),
    ]
    return [text for text in told if text]


def leftover_notes(players: Sized, records: Sequence[Record]) -> tuple[str, ...]:
    if not (told := leftovers(players, records)):
        return ()
    return (joined(" ", [*told, tr("If it is from another event, ignore those columns.")]),)


def afresh(reading: Reading) -> Reading:
    """Only the entrants, as if they had just entered."""
    spare = {record.row: False for record in reading.read()[0] if _status(record) == SUBSTITUTE}
    columns = {key: at for key, at in reading.layout.columns.items() if key not in _KEYS}
    return reading.with_rows(spare)._replace(layout=reading.layout._replace(columns=columns))
