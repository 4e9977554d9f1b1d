"""FIDE's Tournament Report File: its players as a sheet, and the rest beside each row."""

import re
from collections import defaultdict
from collections.abc import Mapping

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.limits import check_extent
from wrcdesk.files.write.trf import OURS, TrfRound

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
ROUNDS, POINTS, RECORDS = "trf rounds", "trf points", "trf records"
"""Among a row's values: its rounds and points as written, and every other line of the file."""
_MOST_ROUNDS = 200
_ROUND = re.compile(r"  ([ \d]{4}) ([wb\- ]) ([10=+\-WDLUFHZ ])", re.IGNORECASE | re.ASCII)
_BYE = re.compile(r"\W*(bye|spielfrei|freilos|exempt|descans[ao])\W*", re.IGNORECASE)
"""Some programs pair the odd player with an entrant of such a name."""


def is_trf(head: str) -> bool:
    return bool(_PLAYER_LINE.search(head))


def read_players(text: str) -> Sheet:
    check_extent(text.count("\n"), 1)
    lines, notes = [GridLine(0, list(_COLUMNS))], []
    dummies: list[str] = []
    records = "\n".join(line for line in text.split("\n") if not line.startswith("001"))
    for row, line in enumerate(text.split("\n"), start=1):
        if not line.startswith("001"):
            continue
        # Some programs count a name's width in bytes.
        readings = [line, _padded_by_bytes(line)]
        fitting = next((r for r in readings if _IN_PLACE.match(r.ljust(80))), None)
        if fitting and _BYE.fullmatch(fitting[_COLUMNS["name"]]):
            notes.append(tr("Row {row} is a bye, and is passed over.", row=row))
            dummies.append(fitting[_COLUMNS["entry"]].strip())
            continue
        fault = "" if fitting else tr("The columns of this TRF line are out of place.")
        line = fitting or line
        cells = [line[at].strip() for at in _COLUMNS.values()]
        unseen = {ROUNDS: line[89:], POINTS: line[80:84].strip()}
        lines.append(GridLine(row, cells, fault, unseen=unseen))
    records += f"\n### {OURS} dummies {' '.join(dummies)}"
    lines = [line._replace(unseen={**line.unseen, RECORDS: records}) for line in lines]
    return Sheet("", lines, notes=tuple(notes))


def read_rounds(text: str) -> list[TrfRound]:
    """Of one player. A round that is left blank was not played."""
    if len(text.rstrip()) > 10 * _MOST_ROUNDS:
        raise Refusal(tr("This line has more than {n} rounds.", n=_MOST_ROUNDS))
    rounds = []
    for number, at in enumerate(range(0, len(text.rstrip()), 10), start=1):
        if not (found := _ROUND.fullmatch(cell := text[at : at + 10].ljust(10))):
            cause = tr(
                "Round {n} is not written like “12 w 1”: “{text}”.", n=number, text=tidy(cell)
            )
            raise Refusal(cause)
        opponent = int(found[1].replace(" ", "") or 0)
        mark = found[3].upper() if opponent or found[3].strip() else "Z"
        rounds.append(TrfRound(opponent, found[2].lower().replace(" ", "-"), mark))
    return rounds


def read_records(text: str) -> Mapping[str, list[str]]:
    """By code; our own comments by their first word."""
    found = defaultdict(list)
    for line in text.split("\n"):
        ours = line.removeprefix(f"### {OURS} ")
        code, _, value = ours.partition(" ")
        found[code].append(value.strip())
    return dict(found)


def _padded_by_bytes(line: str) -> str:
    data = line.encode(errors="replace")
    return data[:47].decode(errors="ignore").ljust(47) + data[47:].decode(errors="ignore")
