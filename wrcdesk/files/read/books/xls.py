"""Excel's workbooks until 2003."""

import io
from itertools import pairwise
from typing import Any

from wrcdesk.files.read.books.canvas import Canvas, Run, date_text, look_of, number_text
from wrcdesk.files.read.grid import Sheet
from wrcdesk.files.read.limits import Allowance


def read_xls(data: bytes) -> list[Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )

    def shown(cell: Any) -> str:
        match cell.ctype:
            case xlrd.XL_CELL_NUMBER:
                return number_text(cell.value)
            case xlrd.XL_CELL_DATE:
                return date_text(cell.value, bool(book.datemode))
            case xlrd.XL_CELL_BOOLEAN:
                return str(bool(cell.value))
            case xlrd.XL_CELL_ERROR:
                return str(xlrd.error_text_from_code.get(cell.value, "#VALUE!"))
        return str(cell.value)

    def runs(cell: Any, changes: list[tuple[int, int]]) -> list[Run]:
        """`changes` has where another font begins, and which."""
        text, starts = shown(cell), [(0, book.xf_list[cell.xf_index].font_index), *changes]
        fonts = (book.font_list[index] for _, index in starts)
        parts = (text[a:b] for a, b in pairwise([*(start for start, _ in starts), len(text)]))
        return [(p, look_of(font.weight > 400, font.struck_out)) for p, font in zip(parts, fonts)]

    allowance, sheets = Allowance(), []
    for index in range(book.nsheets):
        tab = book.sheet_by_index(index)
        canvas = Canvas(tab.name, allowance, bool(tab.visibility))
        allowance.cover(tab.nrows)
        for row in (row for row in range(tab.nrows) if tab.row_len(row)):
            allowance.cover(tab.row_len(row))
            if row in tab.rowinfo_map and tab.rowinfo_map[row].hidden:
                canvas.hide_row(row + 1)
            for column, cell in enumerate(tab.row(row)):
                if cell.value != "":
                    changes = tab.rich_text_runlist_map.get((row, column), [])
                    canvas.put(row + 1, column, runs(cell, changes))
        for column in (at for at, info in tab.colinfo_map.items() if info.hidden):
            canvas.hide_columns(range(column, column + 1))
        for top, below, left, right in tab.merged_cells:
            canvas.merge(range(top + 1, below + 1), range(left, right))
        sheets.append(canvas.sheet())
        book.unload_sheet(index)
    return sheets
