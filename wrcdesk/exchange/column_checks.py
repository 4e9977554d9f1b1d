"""Headers that can mean two things, settled by the cells under them."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from wrcdesk.core.text import fold, name_key, tidy
from wrcdesk.exchange.grid import Line
from wrcdesk.exchange.headers import meanings

_WORD = re.compile(r"[^\W\d]{2}|[^\W\dEe]")
_WIND = re.compile(r"[ESWNO]|east|south|west|north|ost|süd|nord|[東南西北]家?", re.IGNORECASE)
_TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")

Cells = Sequence[Sequence[str]]
"""By column, those that are filled."""


def mostly(texts: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def is_title(text: str) -> bool:
    return text.upper() in _TITLES


def checked_by_content(
    by_headers: Mapping[str, int],
    keys: Collection[str],
    header: Line,
    sample: Sequence[Line],
    cells: Cells,
) -> dict[str, int]:
    columns = dict(by_headers)
    if "name" in keys:
        _tell_names_apart(columns, header, cells, sample)
    elif "player" in columns:
        _pass_over_row_numbers(columns, header, cells)
    if "rating" in keys:
        _tell_chess_columns_apart(columns, header, cells)
    for at, texts in enumerate(cells if "wind" in keys else ()):
        if "seat" in meanings(header.cell(at)) and mostly(texts, _WIND.fullmatch):
            columns.setdefault("wind", at)
    return columns


def _tell_names_apart(
    columns: dict[str, int], header: Line, cells: Cells, sample: Sequence[Line]
) -> None:
    # “Player” heads names as often as numbers.
    at, is_named = columns.get("player"), columns.keys() & {"name", "first_name", "last_name"}
    if at is not None and not is_named and mostly(cells[at], _WORD.search):
        _move(columns, at, "name")
    # Beside “Vorname”, “Name” is the last name; beside “Apellidos”, “Nombre” is the first.
    parts = [key for key in ("first_name", "last_name") if key in columns]
    if "name" in columns and len(parts) == 1 and not {"name", *parts} <= {*header.cells}:
        pairs = [(line.cell(columns[parts[0]]), line.cell(columns["name"])) for line in sample]
        inside = [_is_part_of(tidy(part), tidy(name)) for part, name in pairs if part.strip()]
        if 2 * sum(inside) < len(inside):
            columns["last_name" if parts == ["first_name"] else "first_name"] = columns.pop("name")


def _is_part_of(part: str, name: str) -> bool:
    """Jan is no part of Jansen. Only East Asian names are written without a space."""
    if part and min(part) > "\u2e7f":
        return part in name and part != name
    return set(name_key(part).split()) < set(name_key(name).split())


def _pass_over_row_numbers(columns: dict[str, int], header: Line, cells: Cells) -> None:
    """Beside names, a “No.” that runs 1, 2, 3 may only count the rows."""
    at = columns["player"]
    names = [n for n, texts in enumerate(cells) if texts and "name" in meanings(header.cell(n))]
    if names and "player" not in meanings(header.cell(at)):
        numbers = [text.rstrip(".") for text in cells[at]]
        if numbers == [str(n) for n in range(1, len(numbers) + 1)]:
            columns["player"] = names[0]


def _tell_chess_columns_apart(columns: dict[str, int], header: Line, cells: Cells) -> None:
    for at, texts in enumerate(cells):
        heading = fold(tidy(header.cell(at)))
        if not heading and any(map(is_title, texts)) and mostly(texts, lambda t: len(t) <= 4):
            # Chess-Results leaves this header blank.
            columns.setdefault("title", at)
        elif heading == "classement" and mostly(texts, re.compile(r"\d\d?\D*").fullmatch):
            _move(columns, at, "")
        elif heading == "fide" and mostly(texts, re.compile(r"0|[12]\d{3}").fullmatch):
            _move(columns, at, "rating")
        elif heading == "id" and mostly(texts, re.compile(r"\d{6,10}").fullmatch):
            _move(columns, at, "fide_id")


def _move(columns: dict[str, int], at: int, key: str) -> None:
    """The column holds this field, unless another does, and not what its header suggested."""
    for old in [old for old, column in columns.items() if column == at]:
        del columns[old]
    if key:
        columns.setdefault(key, at)
