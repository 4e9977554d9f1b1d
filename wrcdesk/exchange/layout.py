"""Finding the list in a file: its sheet, its header and the meaning of each column."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.countries import is_known_country
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import tidy
from wrcdesk.exchange.column_checks import checked_by_content, is_title, mostly
from wrcdesk.exchange.delimited import WHOLE_LINES
from wrcdesk.exchange.grid import Line, Sheet, column_letters
from wrcdesk.exchange.headers import hinted, is_exact, meanings

_SEARCHED_LINES = 60
_VAGUE = 2
"""The rank of a header that counts only for want of a plainer one."""
_MORE_THAN_A_NAME = re.compile(r",.*,|[;|{}<>]|\S\s{3,}\S|\s\d{6}")


class Layout(NamedTuple):
    header: Line | None
    columns: Mapping[str, int]
    """The column of each field key."""
    doubt: str = ""
    """Why somebody has to confirm this guess."""

    def body(self, sheet: Sheet) -> Sequence[Line]:
        if self.header is None:
            return sheet.lines
        return sheet.lines[sheet.lines.index(self.header) + 1 :]

    def column_name(self, column: int) -> str:
        return (self.header and tidy(self.header.cell(column))[:40]) or column_letters(column)


def best_sheet(sheets: Sequence[Sheet], keys: Collection[str], needed: Collection[str]) -> int:
    """The first of those whose headers fit best."""

    def fit(at: int) -> tuple[bool, bool, bool, int, int]:
        sheet = sheets[at]
        header = find_header(sheet, keys)
        layout = guess_layout(sheet, keys, header)
        found, body = layout.columns.keys(), layout.body(sheet)
        usable = all(key in found for key in needed) if needed else _has_name(found)
        return (
            usable and bool(header),
            bool(body),
            usable,
            len(found) if header else 0,
            0 if header else len(body),
        )

    return max(range(len(sheets)), key=fit)


def _has_name(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("name", "last_name", "first_name"))


def _names_a_player(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("name", "last_name", "player"))


def find_header(sheet: Sheet, keys: Collection[str]) -> Line | None:
    def known(line: Line) -> int:
        found = [meanings(cell) for cell in line.cells]
        fitting = len({key for each in found for key in each if key in keys})
        # One word such as “No” among a player's answers makes no header.
        is_lone = sum(map(bool, found)) == 1 and len(line.filled) > 1
        if is_lone and not any(map(_names_a_player, found)):
            return 0
        # A title such as “Venue, Berlin, Country, Germany” has column names too, but no player.
        has_name = any(_names_a_player(each.keys() & keys) for each in found)
        return fitting and 2 * fitting + 4 * has_name + (len(line.filled) > 1)

    def fit(line: Line) -> tuple[bool, int, bool]:
        # “Players” may head a column, but above “Name” it is the title.
        may_be_title = any(meanings(cell).get("name", 0) > 1 for cell in line.cells)
        score = known(line)
        return bool(score) and is_exact(line.cells), score, not may_be_title

    best = max(sheet.lines[:_SEARCHED_LINES], key=fit, default=None)
    return best if best and known(best) else None


def guess_layout(sheet: Sheet, keys: Collection[str], header: Line | None) -> Layout:
    sample = Layout(header, {}).body(sheet)[:200]
    cells = [[t for line in sample if (t := tidy(line.cell(at)))] for at in range(sheet.width)]
    if header is None:
        return _by_content(sheet, keys, cells)
    layout = _by_headers(header, keys, cells)
    return layout._replace(columns=checked_by_content(layout.columns, keys, header, sample, cells))


def _by_headers(header: Line, keys: Collection[str], cells: Sequence[Sequence[str]]) -> Layout:
    offers, exact = [], is_exact(header.cells)
    for at, text in enumerate(header.cells):
        found = dict(hinted(tidy(text)))
        if "entry" in found and "entry" not in keys:
            found["player"] = 10
        if "name" in found and "name" not in keys:
            found["player"] = 11
        if exact and "name" in keys:
            found = {k: rank for k, rank in found.items() if not _is_stray(k, rank)}
        offers += [(rank, not cells[at], at, key) for key, rank in found.items() if key in keys]
    columns: dict[str, int] = {}
    ranks, doubt, unclear = {}, "", set()
    for rank, _, at, key in sorted(offers):
        if at in columns.values():
            continue
        if key not in columns:
            columns[key], ranks[key] = at, rank
        elif rank == ranks[key] and key != "entry" and cells[at] not in ([], cells[columns[key]]):
            if exact and rank >= _VAGUE:
                unclear.add(key)
                continue
            doubt = tr(
                "Row {row}: columns {one} and {other} could both be “{key}”, and they differ.",
                row=header.number,
                one=column_letters(columns[key]),
                other=column_letters(at),
                key=key,
            )
    return Layout(header, {k: at for k, at in columns.items() if k not in unclear}, doubt)


def _is_stray(key: str, rank: int) -> bool:
    """Beside the documented columns, a mere “id” or “first” changes nobody's number or name."""
    return rank == _VAGUE and key in ("entry", "player", "name", "first_name", "last_name")


def _by_content(sheet: Sheet, keys: Collection[str], cells: Sequence[Sequence[str]]) -> Layout:
    """Only an entry list can do without a header."""
    no_header = tr("No row names the columns, such as: {keys}.", keys=", ".join(list(keys)[:6]))
    if "country" not in keys:
        return Layout(None, {}, no_header)
    tests: dict[str, Callable[[str], object]] = {
        "title": is_title,
        "country": is_known_country,
        "rating": re.compile(r"[12]\d{3}").fullmatch,
        "fide_id": re.compile(r"\d{5,10}").fullmatch,
        "ema_id": re.compile(r"\d{6,8}").fullmatch,
        "entry": re.compile(r"\d{1,4}\.?").fullmatch,
        "name": lambda text: any(map(str.isalpha, text)) and "@" not in text,
    }
    columns: dict[str, int] = {}
    filled = [at for at, texts in enumerate(cells) if texts]
    for at in filled:
        fitting = (key for key, test in tests.items() if key in keys and mostly(cells[at], test))
        if key := next((key for key in fitting if key not in columns), None):
            columns[key] = at
    is_sure = "name" in columns and len(columns) == len(filled)
    # A first row that is unlike the rest is a header in words that we do not know.
    is_sure = is_sure and all(tests[key](cells[at][0]) for key, at in columns.items())
    if sheet.separator == WHOLE_LINES and is_sure:
        is_sure = not mostly([line.cell(0)[:300] for line in sheet.lines], _MORE_THAN_A_NAME.search)
    return Layout(None, columns, "" if is_sure else no_header)
