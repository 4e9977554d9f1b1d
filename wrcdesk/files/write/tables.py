"""Tables as CSV, for the clipboard, as xlsx and as a web page; and saving them."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Any

from wrcdesk.content.table import Cell, Exportable, Name, Table, plain
from wrcdesk.core.files import refuse_to_overwrite_an_event, save_file
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.formulas import guarded, literal

TABLE_ENDINGS: tuple[str, ...] = (".xlsx", ".csv", ".html")


def _delimited(
    header: Iterable[str],
    table: Table,
    separator: str,
    line_end: str,
    guard: bool = True,
    decimal_sign: str = ".",
) -> str:
    def written(cell: Cell) -> Cell:
        if isinstance(cell, Decimal):
            return str(cell).replace(".", decimal_sign)
        return guarded(str(cell)) if guard and isinstance(cell, str | Name) else cell

    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator=line_end)
    writer.writerow(map(written, header))
    writer.writerows(map(written, row) for row in table.rows)
    return out.getvalue()


def csv_text(table: Table, line_end: str = "\n", guard: bool = True) -> str:
    """Unguarded text is exactly as stored: right for a program, unsafe for a spreadsheet."""
    return _delimited((column.key for column in table.columns), table, ",", line_end, guard)


def clipboard_text(table: Table, decimal_sign: str = ".") -> str:
    """A spreadsheet reads what is pasted as if typed: a German one takes 22.4 for a date."""
    titles = (str(column.title) for column in table.columns)
    return _delimited(titles, table, "\t", "\n", decimal_sign=decimal_sign)


def table_bytes(table: Table, ending: str) -> bytes:
    """`ending` is one of TABLE_ENDINGS."""
    if ending == ".csv":
        # Without the byte order mark, Excel garbles the accents.
        return csv_text(table, "\r\n").encode("utf-8-sig")
    if ending == ".html":
        from wrcdesk.files.write.web_page import table_page

        return table_page(table).encode()
    return _workbook(table)


def _workbook(table: Table) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        name = "".join(" " if c in "[]:*?/\\'" else c for c in table.title)[:31].strip()
        # Excel keeps the name “History” for itself.
        sheet = book.add_worksheet(f"{name} " if name.lower() == "history" else name or None)
        bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        tenths = book.add_format({"num_format": "0.0##"})
        for at, column in enumerate(table.columns):
            sheet.write_string(0, at, column.key, bold)
        for row, cells in enumerate(table.rows, start=1):
            for at, cell in enumerate(cells):
                if isinstance(cell, int | Decimal):
                    sheet.write_number(row, at, cell, None if isinstance(cell, int) else tenths)
                elif text := plain(cell):
                    _write_text(sheet, row, at, literal(text), as_text)
                elif table.columns[at].key == "result":
                    # Else Excel takes a 1-0 that is typed here for a date.
                    sheet.write_blank(row, at, None, as_text)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return out.getvalue()


def _write_text(sheet: Any, row: int, column: int, text: str, style: object) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take it for its own markup.
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def save(content: Exportable, path: Path, endings: tuple[str, ...]) -> None:
    refuse_to_overwrite_an_event(path)
    if (ending := path.suffix.lower()) not in endings:
        raise Refusal(tr("The file's name must end in {endings}.", endings=" / ".join(endings)))
    if isinstance(content, Table):
        save_file(table_bytes(content, ending), path)
    else:
        save_file(map(str.encode, [content] if isinstance(content, str) else content), path)
