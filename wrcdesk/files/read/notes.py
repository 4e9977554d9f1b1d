"""Telling the organizer what was guessed about a file, and what of it is not read."""

from collections.abc import Collection, Iterator, Sequence

from wrcdesk.core.i18n import tr
from wrcdesk.core.text import listed, tidy
from wrcdesk.files.read.grid import GridLine, Sheet, column_letters, quoted_rows
from wrcdesk.files.read.layout import Layout
from wrcdesk.files.read.ratings import OTHER, rating_kind

_MOST_TITLE_ROWS, _MOST_EXAMPLES = 4, 5


def on_rows(sheet: Sheet, layout: Layout, left_out: Collection[int]) -> Iterator[str]:
    body, above = layout.body(sheet), layout.above(sheet)
    if skipped := [line for line in body if line.number in left_out]:
        yield tr("Rows left out: {rows}.", rows=quoted_rows(skipped))
    # In a list of one column, a title looks just like a name.
    most_titles = _MOST_TITLE_ROWS if sheet.width > 1 else 0
    if len(above) > most_titles or any(len(line.filled) > 1 for line in above):
        text = tr("The header is row {n}, so the rows above it are not read.")
        yield text.format(n=sheet.lines[len(above)].number)
    if not body:
        yield tr("The file has a header, but no rows.")


def accented(lines: Sequence[GridLine]) -> list[str]:
    """A few cells by which to see whether the encoding is right: as many letters as may be."""
    found, seen = [], set[str]()
    for cell in (cell for line in lines[:2000] for cell in line.cells if not cell.isascii()):
        if letters := {letter for letter in cell if not letter.isascii()} - seen - {"\xa0"}:
            found.append(tidy(cell)[:40])
            seen |= letters
    return found[:_MOST_EXAMPLES]


def on_columns(layout: Layout, lines: Sequence[GridLine]) -> Iterator[str]:
    if layout.header and not layout.header.number:
        return
    if layout.header is None and layout.columns:
        keys = ", ".join(sorted(layout.columns, key=layout.columns.__getitem__))
        yield tr("There is no header, so each row is read as: {keys}.", keys=keys)
    for at in (at for at in layout.columns.values() if at in layout.joined):
        letters = listed(map(column_letters, layout.joined[at]))
        yield tr("These columns are read as one: {all}.", all=letters)
    if "rating" in layout.columns and layout.header:
        name = layout.column_name(layout.columns["rating"])
        if (kind := rating_kind(name)) and (kind[0] != "rating" or kind[1] == OTHER):
            yield tr("The rating is “{name}”, which may not be FIDE's standard one.", name=name)
    others = set(range(max((len(line.cells) for line in lines), default=0))) - layout.keys.keys()
    if unread := [at for at in sorted(others) if any(x.cell(at).strip() for x in lines)]:
        names = (f"“{layout.column_name(at)}”" for at in unread)
        yield tr("Columns not read: {all}.", all=listed(names, 20))


def on_sheets(sheet: Sheet, sheets: Sequence[Sheet]) -> Iterator[str]:
    if others := [s.name for s in sheets if (s.lines or s.fault) and s.name != sheet.name]:
        text = tr("Read the sheet “{name}”, and not: {others}.")
        yield text.format(name=sheet.name, others=listed(others))
