"""A table's rows as lines for the wall, so that wall and paper cannot disagree."""

from collections.abc import Callable, Sequence

from wrcdesk.sheets.table import Cell, Name, Table, shown
from wrcdesk.sheets.wall.content import Entry


def entry_reader(
    table: Table, lead: str = "", figures: Sequence[str] = ()
) -> Callable[[Sequence[Cell]], Entry]:
    """Takes the row's first name, and columns by their keys. A missing column is blank."""
    places = {column.key: (at, column.kind) for at, column in enumerate(table.columns)}

    def read(row: Sequence[Cell]) -> Entry:
        def text(key: str) -> str:
            return shown(row[places[key][0]], places[key][1]) if key in places else ""

        name = next((cell for cell in row if isinstance(cell, Name)), None)
        return Entry(name, text(lead), tuple(map(text, figures)))

    return read
