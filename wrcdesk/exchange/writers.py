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
