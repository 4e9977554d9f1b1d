"""Games from a PGN file, with what tells one from another; and pairings as PGN headers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.limits import check_extent

GAME_TAG = "MatchGame"
"""Our own: the number of a game in its match."""
_TAG = re.compile(r'\[\s*(\w+)\s+"((?:[^\\\n]|\\.)*?)"\s*\]')
_TOKEN = re.compile(rf"{_TAG.pattern}|\{{[^{{}}]*\}}|;.*|^%.*|(\[.*)|([^\[{{;\n]+)", re.MULTILINE)
_IN_MOVES = re.compile(
    r"(?P<move>[O0]-[O0](?:-[O0])?|[a-h]?[1-8]?[x:-]?[a-h][1-8])"
    r"|(?P<result>(?:1/2|[01½])\s?-\s?(?:1/2|[01½])|\*)|(?P<aside>[()])|\$?\d+"
)
_COLUMNS = {
    "white_name": "white",
    "black_name": "black",
    "result": "result",
    "white_fide_id": "whitefideid",
    "black_fide_id": "blackfideid",
    "time_control": "timecontrol",
    "game": GAME_TAG.lower(),
    "pgn_round": "round",
}
_NOT_PLAYED = re.compile(
    r"unplayed|not played|no.?show|default|walk.?over|(?<!time )forfeit(?! on)"
)
_OPENING = 6
"""Half-moves that are kept as they are."""
AS_FORFEIT = {"1-0": "+-", "0-1": "-+", "0-0": "--"}
_RESULTS = (*AS_FORFEIT, *AS_FORFEIT.values(), "1/2-1/2", "1/2-0", "0-1/2")


class _Game(NamedTuple):
    row: int
    tags: dict[str, str]
    movetext: list[str]
    fault: str


def is_pgn(head: str) -> bool:
    return {"white", "black"} <= {tag[1].lower() for tag in _TAG.finditer(head)}


def read_results(text: str) -> Sheet:
    """A row for each game, numbered by its first line."""
    games = list(_games(text))
    check_extent(len(games), len(_COLUMNS) + 3)
    return Sheet(
        "", [GridLine(0, [*_COLUMNS, "pgn_date", "moves", "pgn_time"]), *map(_line, games)]
    )


def _line(game: _Game) -> GridLine:
    cells = {key: _known(game.tags.get(tag, "")) for key, tag in _COLUMNS.items()}
    tagged = _plain(cells["result"])
    moves, ending = _main_line(" ".join(game.movetext), tagged)
    result, fault = tagged or ending, game.fault
    if (
        tagged in _RESULTS
        and ending
        and AS_FORFEIT.get(ending, ending) != AS_FORFEIT.get(tagged, tagged)
    ):
        text = tr("The Result tag says {tag}, but the moves end in {ending}.")
        fault = text.format(tag=cells["result"], ending=ending)
    elif not tagged and ending and "result" in game.tags:
        fault = tr("The Result tag gives no result, but the moves end in {ending}.", ending=ending)
    why = game.tags.get("termination", "").lower()
    # A game counts as played once both players have made a move.
    if result and len(moves) < 2 and (_NOT_PLAYED.search(why) or why == "abandoned"):
        result = AS_FORFEIT.get(result, result)
    if result and why == "unplayed" and result not in AS_FORFEIT.values():
        fault = tr("This game is tagged as unplayed, which its moves or its result contradict.")
    cells["result"] = cells["result"] if result == tagged else result
    digest = blake2b(" ".join(moves).encode(), digest_size=5).hexdigest()
    played = f"{len(moves)}:{digest}:{''.join(moves[:_OPENING])}" if moves else ""
    marks = [_date(game.tags, "date", "utcdate"), played, _time(game.tags)]
    return GridLine(game.row, [*cells.values(), *marks], fault)


def _known(value: str) -> str:
    return "" if value.strip() in ("*", "?", "-") else value


def _plain(result: str) -> str:
    return (
        re.sub(r"\s", "", result)
        .replace("½", "1/2")
        .replace("–", "-")
        .replace("+/-", "+-")
        .replace("-/", "-")
    )


def _time(tags: Mapping[str, str]) -> str:
    """With its day, since a round may run past midnight in UTC."""
    for clock, days in (("utctime", ("utcdate", "date")), ("time", ("date",))):
        if found := re.match(r"(\d\d?):(\d\d)(:\d\d)?", tags.get(clock, ""), re.ASCII):
            return f"{_date(tags, *days)} {found[1]:0>2}:{found[2]}{found[3] or ':00'}".strip()
    return ""


def _date(tags: Mapping[str, str], *names: str) -> str:
    found = (re.fullmatch(r"(\d{4})\D(\d\d)\D(\d\d)", tags.get(t, "")) for t in names)
    return next(("-".join(date.groups()) for date in found if date), "")


def _main_line(movetext: str, tagged: str) -> tuple[list[str], str]:
    """The square that each move goes to, which is the same in any notation; and the result."""
    moves, ending, depth = [], "", 0
    for token in _IN_MOVES.finditer(movetext):
        if token["aside"]:
            depth = max(depth + (1 if token["aside"] == "(" else -1), 0)
        elif depth:
            continue
        elif token["move"]:
            is_castling = token["move"][-1] in "O0"
            moves.append(token["move"].replace("0", "O") if is_castling else token["move"][-2:])
        elif token["result"]:
            ending = _known(_plain(token["result"]))
    if tagged == "0-0" and not ending and movetext.rstrip().endswith("0-0"):
        return moves[:-1], tagged
    return moves, ending


def _games(text: str) -> Iterator[_Game]:
    tags: dict[str, str] = {}
    movetext: list[str] = []
    row, counted, fault = 1, 0, ""
    for token in _TOKEN.finditer(text):
        name, value, broken, moves = token.groups()
        if not name and not broken:
            movetext += [moves] if tags and moves and moves.strip() else []
            continue
        if tags and (movetext or (name and name.lower() in tags)):
            yield _Game(row, tags, movetext, fault)
            tags, movetext, fault = {}, [], ""
        if not tags:
            row, counted = row + text.count("\n", counted, token.start()), token.start()
        if broken:
            fault = tr("The tag {text} is damaged.", text=broken[:60])
        else:
            tags[name.lower()] = re.sub(r"\\(.)", r"\1", value)
    if tags:
        yield _Game(row, tags, movetext, fault)


def headers_text(games: Iterable[Mapping[str, object]]) -> str:
    """Games that are still to be played. An empty tag is left out."""

    def tag(name: str, value: object) -> str:
        escaped = re.sub(r'(["\\])', r"\\\1", str(value))
        return f'[{name} "{escaped}"]\n'

    return "".join(
        "".join(tag(name, value) for name, value in game.items() if value) + "\n*\n\n"
        for game in games
    )
