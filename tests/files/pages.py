"""One page of cells, merged, bold or hidden, written as each kind of file."""

import csv
import io
from html import escape
from typing import NamedTuple

import xlsxwriter
import xlwt

from tests.files.files import zipped


class Cell(NamedTuple):
    text: object
    across: int = 1
    down: int = 1
    bold: bool = False
    struck: bool = False
    was: str = ""
    """Struck through, before the text."""


COVERED = Cell("")
"""Stands under a merged cell. Compare by identity."""


class Page(NamedTuple):
    rows: list
    name: str = "List"
    hidden: bool = False
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()

    @property
    def cells(self):
        return [[c if isinstance(c, Cell) else Cell(c) for c in row] for row in self.rows]

    def filled(self):
        for row, cells in enumerate(self.cells):
            yield from ((row, at, cell) for at, cell in enumerate(cells) if cell.text != "")


def as_text(page, separator=",", encoding="utf-8"):
    out, width = io.StringIO(), max(map(len, page.rows))
    rows = [[c.text for c in row] + [""] * (width - len(row)) for row in page.cells]
    shown = (row for at, row in enumerate(rows) if at not in page.hidden_rows)
    csv.writer(out, delimiter=separator).writerows(shown)
    return out.getvalue().encode(encoding)


def as_xlsx(*pages):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for page in pages:
            sheet = book.add_worksheet(page.name)
            (sheet.hide if page.hidden else sheet.activate)()
            for row, at, cell in page.filled():
                style = book.add_format({"bold": cell.bold, "font_strikeout": cell.struck})
                if cell.across * cell.down > 1:
                    sheet.merge_range(row, at, row + cell.down - 1, at + cell.across - 1, "", style)
                if cell.text == "#N/A":
                    sheet.write_formula(row, at, "=NA()", style, "#N/A")
                elif cell.was:
                    struck = book.add_format({"font_strikeout": True})
                    sheet.write_rich_string(row, at, struck, cell.was, cell.text)
                else:
                    sheet.write(row, at, cell.text, style)
            for row in page.hidden_rows:
                sheet.set_row(row, None, None, {"hidden": True})
            for at in page.hidden_columns:
                sheet.set_column(at, at, None, None, {"hidden": True})
    return out.getvalue()


def as_xls(*pages):
    out, book = io.BytesIO(), xlwt.Workbook(style_compression=2)
    for page in pages:
        sheet = book.add_sheet(page.name)
        sheet.visibility = int(page.hidden)
        for row, at, cell in page.filled():
            style = xlwt.easyxf(f"font: bold {cell.bold:d}, struck_out {cell.struck:d}")
            if cell.text == "#N/A":
                sheet.row(row).set_cell_error(at, "#N/A!")
            elif cell.was:
                runs = [(cell.was, xlwt.easyfont("struck_out 1")), (cell.text, xlwt.Font())]
                sheet.write_rich_text(row, at, runs)
            elif cell.across * cell.down > 1:
                sheet.write_merge(
                    row, row + cell.down - 1, at, at + cell.across - 1, cell.text, style
                )
            else:
                sheet.write(row, at, cell.text, style)
        for row in page.hidden_rows:
            sheet.row(row).hidden = True
        for at in page.hidden_columns:
            sheet.col(at).hidden = True
    book.save(out)
    return out.getvalue()


_ODS_STYLES = (
    '<style:style style:name="unseen"><style:table-properties table:display="false"/></style:style>'
    '<style:style style:name="bold"><style:text-properties fo:font-weight="bold"/></style:style>'
    '<style:style style:name="struck">'
    '<style:text-properties style:text-line-through-style="solid"/></style:style>'
    '<style:style style:name="was">'
    '<style:text-properties style:text-line-through-type="single"/></style:style>'
)


def _ods_cell(cell):
    if cell is COVERED:
        return "<table:covered-table-cell/>"
    kind = f'"float" office:value="{cell.text}"' if isinstance(cell.text, int) else '"string"'
    style = "struck" if cell.struck else "bold" if cell.bold else "plain"
    return (
        f'<table:table-cell table:style-name="{style}" office:value-type={kind} '
        f'table:number-columns-spanned="{cell.across}" table:number-rows-spanned="{cell.down}">'
        f'<text:p><text:span text:style-name="was">{cell.was}</text:span>'
        f"{escape(str(cell.text))}</text:p></table:table-cell>"
    )


def as_ods(*pages):
    def visibility(is_hidden):
        return ' table:visibility="collapse"' * is_hidden

    parts = [f"<office:document-content>{_ODS_STYLES}"]
    for page in pages:
        style = "unseen" if page.hidden else "plain"
        parts.append(f'<table:table table:name="{page.name}" table:style-name="{style}">')
        parts += [f"<table:table-column{visibility(n in page.hidden_columns)}/>" for n in range(9)]
        for at, row in enumerate(page.cells):
            parts += [f"<table:table-row{visibility(at in page.hidden_rows)}>"]
            parts += [*map(_ods_cell, row), "</table:table-row>"]
        parts.append("</table:table>")
    return zipped({"content.xml": "".join(parts) + "</office:document-content>"})


def as_html(*pages):
    def written(cell, is_hidden):
        tag = "del" if cell.struck else "b" if cell.bold else "span"
        style = ' style="display: none"' * is_hidden
        text = f"<s>{cell.was}</s><{tag}>{escape(str(cell.text))}</{tag}>"
        return f'<td colspan="{cell.across}" rowspan="{cell.down}"{style}>{text}</td>'

    parts = ["<html>"]
    for page in pages:
        parts.append(f"<table{' hidden' * page.hidden}>")
        for at, row in enumerate(page.cells):
            parts.append(f"<tr{' hidden' * (at in page.hidden_rows)}>")
            hidden = page.hidden_columns
            parts += [written(c, n in hidden) for n, c in enumerate(row) if c is not COVERED]
        parts.append("</table>")
    return "".join(parts).encode()


BOOKS = {"xlsx": as_xlsx, "xls": as_xls, "ods": as_ods, "html": as_html}
