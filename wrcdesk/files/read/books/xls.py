"""Excel's workbooks until 2003."""

import io
from typing import Any

from wrcdesk.files.read.books.canvas import Canvas, date_text, number_text
from wrcdesk.files.read.grid import Look, Sheet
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

    def look(cell: Any) -> Look:
        font = book.font_list[book.xf_list[cell.xf_index].font_index]
        return "struck" if font.struck_out else "bold" if font.weight > 400 else ""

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
                    canvas.put(row + 1, column, shown(cell), look(cell))
        for column in (at for at, info in tab.colinfo_map.items() if info.hidden):
            canvas.hide_columns(range(column, column + 1))
        for top, below, left, right in tab.merged_cells:
            canvas.merge(range(top + 1, below + 1), range(left, right))
        sheets.append(canvas.sheet())
        book.unload_sheet(index)
    return sheets
