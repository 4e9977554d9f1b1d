"""How much an imported file may hold. docs/import-export.md states the same figures."""

from functools import partial

from wrcdesk.core.i18n import Message, msg, tr
from wrcdesk.core.problems import Refusal

MEGABYTE = 1_000_000
LARGEST_FILE = 30 * MEGABYTE
LARGEST_UNPACKED = 30 * MEGABYTE
"""Of the parts of a workbook that are read. Its pictures do not count."""
LARGEST_RATING_LIST = 3000 * MEGABYTE
MOST_ROWS = 300_000
MOST_COLUMNS = 500
MOST_CELLS = 2_000_000
MOST_ENTRIES = 400_000
"""Filled cells in a workbook, each of which takes ten times as long as in text."""
MOST_TAGS = 250_000
"""Of a web page. A workbook's sheets may have four times as many."""
MOST_SHEETS = 4000
LONGEST_TAG = 100_000
MOST_LIST_ROWS = 40_000
"""Of an entry list, with all that is not read."""
LONGEST_CELL = 2000

_ROWS = msg("The file has more than {n:,} rows, which is the limit.")
_COLUMNS = msg("The file has more than {n:,} columns, which is the limit.")
_CELLS = msg("The file has more than {n:,} cells, which is the limit.")
_SHEETS = msg("The file has more than {n:,} sheets or tables, which is the limit.")
_TAGS = msg("The file has more than {n:,} tags, which is the limit.")


class TooLarge(Refusal):
    """Past a limit, though perhaps sound."""


def check_size(size: int, most: int, unpacked: bool = False) -> None:
    if size > most:
        text = (
            tr("Unpacked, the file holds {size:,} MB. The limit is {most:,} MB.")
            if unpacked
            else tr("The file holds {size:,} MB. The limit is {most:,} MB.")
        )
        raise TooLarge(text.format(size=-(-size // MEGABYTE), most=most // MEGABYTE))


def check_count(count: int, most: int, refusal: Message) -> None:
    if count > most:
        raise TooLarge(refusal.format(n=most))


def check_extent(rows: int, columns: int) -> None:
    check_count(rows, MOST_ROWS, _ROWS)
    check_count(columns, MOST_COLUMNS, _COLUMNS)
    check_count(rows * columns, MOST_CELLS, _CELLS)


check_sheets = partial(check_count, most=MOST_SHEETS, refusal=_SHEETS)
check_tags = partial(check_count, refusal=_TAGS)


class Allowance:
    """The limits hold for all sheets of a file together, and are checked before room is made."""

    def __init__(self) -> None:
        self._entries = self._cells = self._letters = 0

    def write(self, letters: int) -> None:
        """One long text may stand in any number of cells."""
        self._letters += letters
        check_size(self._letters, LARGEST_UNPACKED, unpacked=True)

    def enter(self) -> None:
        self._entries += 1
        check_count(self._entries, MOST_ENTRIES, _CELLS)

    def cover(self, cells: int) -> None:
        """Blank cells count too, up to the last filled one of their row."""
        self._cells += cells
        check_count(self._cells, MOST_CELLS, _CELLS)
