"""The players of FIDE's Tournament Report File."""

import re

from wrcdesk.core.i18n import tr
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.limits import check_extent

_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d [ a-zA-Z]", re.MULTILINE)
_COLUMNS = {
    "entry": slice(4, 8),
    "sex": slice(9, 10),
    "title": slice(10, 13),
    "name": slice(14, 47),
    "rating": slice(48, 52),
    "country": slice(53, 56),
    "fide_id": slice(57, 68),
    "birth": slice(69, 79),
}
_IN_PLACE = re.compile(r"001 [ \d]{4} .{4} .{33} [ \d]{4} [ A-Za-z]{3} [ \d]{11} ")
_BYE = re.compile(r"\W*(bye|spielfrei|freilos|exempt|descans[ao])\W*", re.IGNORECASE)
"""Some programs pair the odd player with an entrant of such a name."""


def is_trf(head: str) -> bool:
    return bool(_PLAYER_LINE.search(head))


def read_players(text: str) -> Sheet:
    check_extent(text.count("\n"), 1)
    lines, notes = [GridLine(0, list(_COLUMNS))], []
    for row, line in enumerate(text.split("\n"), start=1):
        if not line.startswith("001"):
            continue
        # Some programs count a name's width in bytes.
        readings = [line, _padded_by_bytes(line)]
        fitting = next((r for r in readings if _IN_PLACE.match(r.ljust(80))), None)
        if fitting and _BYE.fullmatch(fitting[_COLUMNS["name"]]):
            notes.append(tr("Row {row} is a bye, and is passed over.", row=row))
            continue
        fault = "" if fitting else tr("The columns of this TRF line are out of place.")
        lines.append(
            GridLine(row, [(fitting or line)[at].strip() for at in _COLUMNS.values()], fault)
        )
    return Sheet("", lines, notes=tuple(notes))


def _padded_by_bytes(line: str) -> str:
    data = line.encode(errors="replace")
    return data[:47].decode(errors="ignore").ljust(47) + data[47:].decode(errors="ignore")
