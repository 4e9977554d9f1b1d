"""Results from the headers of a PGN file. The moves are passed over."""

import re
from collections.abc import Iterator

from wrcdesk.core.i18n import tr
from wrcdesk.exchange.grid import Line, Sheet
from wrcdesk.exchange.limits import check_extent

_TAG = re.compile(r'\[\s*(\w+)\s+"((?:[^\\\n]|\\.)*?)"\s*\]')
_TOKEN = re.compile(rf"{_TAG.pattern}|\{{[^{{}}]*\}}|;.*|^%.*|(\[.*)|[^\s\[{{;]+", re.MULTILINE)
_COLUMNS = {
    "white_name": "white",
    "black_name": "black",
    "result": "result",
    "white_fide_id": "whitefideid",
    "black_fide_id": "blackfideid",
    "time_control": "timecontrol",
}


def is_pgn(head: str) -> bool:
    return {"white", "black"} <= {tag[1].lower() for tag in _TAG.finditer(head)}


def read_results(text: str) -> Sheet:
    """A row for each game, numbered by its first line, in the order of the games' rounds."""
    games = list(_games(text))
    check_extent(len(games), len(_COLUMNS))
    if all(_round_numbers(tags) for _, tags, _ in games):
        dated = all(re.fullmatch(r"[\d.]{10}", tags.get("date", "")) for _, tags, _ in games)
        games.sort(key=lambda game: (dated and game[1]["date"], _round_numbers(game[1])))
    lines = [
        Line(row, [_known(tags.get(tag, "")) for tag in _COLUMNS.values()], fault)
        for row, tags, fault in games
    ]
    return Sheet("", [Line(0, list(_COLUMNS)), *lines])


def _known(value: str) -> str:
    return "" if value in ("*", "?", "-") else value


def _round_numbers(tags: dict[str, str]) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", tags.get("round", ""))]


def _games(text: str) -> Iterator[tuple[int, dict[str, str], str]]:
    tags: dict[str, str] = {}
    row, counted, in_moves, fault = 1, 0, False, ""
    for token in _TOKEN.finditer(text):
        name, value, broken = token.groups()
        if not name and not broken:
            in_moves = in_moves or token[0][0] not in "{;%"
            continue
        if tags and (in_moves or (name and name.lower() in tags)):
            yield row, tags, fault
            tags, fault = {}, ""
        if not tags:
            row, counted = row + text.count("\n", counted, token.start()), token.start()
        in_moves = False
        if broken:
            fault = tr("The tag {text} is damaged.", text=broken[:60])
        else:
            tags[name.lower()] = re.sub(r"\\(.)", r"\1", value)
    if tags:
        yield row, tags, fault
