"""Tables as files."""

import csv
import io

from wrcdesk.sheets.table import Table, plain


def csv_text(table: Table) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(column.key for column in table.columns)
    writer.writerows(map(plain, row) for row in table.rows)
    return out.getvalue()


def clipboard_text(table: Table) -> str:
    rows = [[column.title for column in table.columns], *(map(plain, row) for row in table.rows)]
    return "".join("\t".join(row) + "\n" for row in rows)
