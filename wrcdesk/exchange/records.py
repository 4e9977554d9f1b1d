"""Rows of an imported file, with their columns recognised."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy


class Field(NamedTuple):
    key: str
    label: str
    required: bool = False


class Record(NamedTuple):
    row: int
    """As a spreadsheet numbers it."""
    values: Mapping[str, str]
    """By field key. A column that the file lacks is absent."""


def read_records(path: Path, fields: Sequence[Field]) -> list[Record]:
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise Refusal(tr("Cannot read {path}: {cause}", path=path, cause=error)) from None
    header, *rows = [*csv.reader(io.StringIO(text, newline=""))] or [[]]
    keys = [tidy(cell).lower() for cell in header]
    for field in fields:
        if field.required and field.key not in keys:
            raise Refusal(tr("The file has no column “{key}”.", key=field.key))
    wanted = {field.key: keys.index(field.key) for field in fields if field.key in keys}
    return [
        Record(row, {key: tidy("".join(cells[at : at + 1])) for key, at in wanted.items()})
        for row, cells in enumerate(rows, start=2)
        if any(cells)
    ]
