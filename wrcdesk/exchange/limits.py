"""How much an imported file may hold. docs/import-export.md states the same figures."""

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

MEGABYTE = 1_000_000
LARGEST_FILE = 30 * MEGABYTE
LARGEST_UNPACKED = 150 * MEGABYTE
LARGEST_RATING_LIST = 3000 * MEGABYTE
MOST_ROWS = 300_000
MOST_COLUMNS = 500
MOST_CELLS = 5_000_000
LONGEST_CELL = 2000


def check_size(size: int, most: int, unpacked: bool = False) -> None:
    if size > most:
        text = (
            tr("Unpacked, the file holds {size:,} MB. The limit is {most:,} MB.")
            if unpacked
            else tr("The file holds {size:,} MB. The limit is {most:,} MB.")
        )
        raise Refusal(text.format(size=-(-size // MEGABYTE), most=most // MEGABYTE))


def check_extent(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(tr("The file has more than {n:,} rows, which is the limit.", n=MOST_ROWS))
    if columns > MOST_COLUMNS:
        text = tr("The file has more than {n:,} columns, which is the limit.", n=MOST_COLUMNS)
        raise Refusal(text)
    if rows * columns > MOST_CELLS:
        raise Refusal(tr("The file has more than {n:,} cells, which is the limit.", n=MOST_CELLS))
