"""How much an imported file may hold. docs/import-export.md states the same figures."""

from wrcdesk.core.i18n import tr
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


def check_extent(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise TooLarge(tr("The file has more than {n:,} rows, which is the limit.", n=MOST_ROWS))
    if columns > MOST_COLUMNS:
        text = tr("The file has more than {n:,} columns, which is the limit.", n=MOST_COLUMNS)
        raise TooLarge(text)
    if rows * columns > MOST_CELLS:
        raise _too_many_cells(MOST_CELLS)


def _too_many_cells(most: int) -> TooLarge:
    return TooLarge(tr("The file has more than {n:,} cells, which is the limit.", n=most))


def check_sheets(sheets: int) -> None:
    if sheets > MOST_SHEETS:
        raise TooLarge(
            tr("The file has more than {n:,} sheets or tables, which is the limit.", n=MOST_SHEETS)
        )


def check_tags(tags: int, most: int) -> None:
    if tags > most:
        raise TooLarge(tr("The file has more than {n:,} tags, which is the limit.", n=most))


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
        if self._entries > MOST_ENTRIES:
            raise _too_many_cells(MOST_ENTRIES)

    def cover(self, cells: int) -> None:
        """Blank cells count too, up to the last filled one of their row."""
        self._cells += cells
        if self._cells > MOST_CELLS:
            raise _too_many_cells(MOST_CELLS)
