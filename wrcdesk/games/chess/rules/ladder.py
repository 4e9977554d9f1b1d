"""One match: what its games add up to, which are due, and who has White."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Stream
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.rows import Game, Match, MatchKey
from wrcdesk.games.chess.rules.settings import ARMAGEDDON, Rung

WHITE_WINS, DRAW, BLACK_WINS = "1-0", "1/2-1/2", "0-1"
BOTH_FORFEIT = "--"
FORFEITS = ("+-", "-+", BOTH_FORFEIT)
HALF_POINTS = {
    WHITE_WINS: (2, 0),
    DRAW: (1, 1),
    BLACK_WINS: (0, 2),
    "+-": (2, 0),
    "-+": (0, 2),
    BOTH_FORFEIT: (0, 0),
    # An arbiter's penalty, in a game that was played:
    "1/2-0": (1, 0),
    "0-1/2": (0, 1),
    "0-0": (0, 0),
}
"""White's and Black's, by result."""
_MARKS = {WHITE_WINS: "10", DRAW: "½½", BLACK_WINS: "01", "+-": "+−", "-+": "−+", "--": "−−"}
_MARKS |= {"1/2-0": "½0", "0-1/2": "0½", "0-0": "00"}
_SPELLINGS = {
    DRAW: "½-½ ½ 1/2 = =-= 0.5 0,5 0.5-0.5 0,5-0,5 .5-.5 draw remis nulle tablas",
    "+-": "+/- +-- 1-0f 1f-0f",
    "-+": "-/+ --+ 0-1f 0f-1f",
    "--": "-/- --- 0-0f 0f-0f",
    "1/2-0": "½-0 0.5-0 0,5-0 .5-0",
    "0-1/2": "0-½ 0-0.5 0-0,5 0-.5",
}


def _plain(text: str) -> str:
    return "".join("-" if c in "−–—‐‑ー:" else c for c in text.lower() if not c.isspace())


def _spellings(result: str) -> list[str]:
    return [result, *_SPELLINGS.get(result, "").split()]


def begins_a_result(text: str) -> bool:
    plain = _plain(text)
    return any(each.startswith(plain) for result in HALF_POINTS for each in _spellings(result))


def read_result(text: str) -> str:
    """A result as stored, from any usual way to write it."""
    plain = _plain(text)
    for result in HALF_POINTS:
        if plain in _spellings(result):
            return result
    known = ", ".join(HALF_POINTS)
    raise Refusal(tr("“{text}” is not one of {all}.", text=text, all=known), "result")


def shown_result(result: str) -> str:
    """For people: 1–0, ½–½, + : −."""
    return (" : " if result in FORFEITS else "–").join(_MARKS.get(result, ""))


def mark(game: Game, player: int) -> str:
    """What a played game gave this player: 1, ½, 0, + or −."""
    return _MARKS.get(game.result, "??")[player == game.black]


def shown_points(halves: int) -> str:
    return f"{halves // 2 or ''}½" if halves % 2 else str(halves // 2)


def with_colours_swapped(game: Game) -> Game:
    """Each player keeps what they scored."""
    marks = _MARKS.get(game.result, "")[::-1]
    result = next((result for result in _MARKS if _MARKS[result] == marks), "")
    return game._replace(white=game.black, black=game.white, result=result)


class Play(NamedTuple):
    """What the games alone say."""

    winner: int | None
    counted: tuple[Game, ...]
    due: tuple[int, ...]
    """Numbers of the games to play now. With none and no winner, the match needs a ruling."""
    needless: tuple[Game, ...]
    """Played, but not called for since a correction."""
    halves: tuple[int, int]
    """Half points of the upper and the lower player."""


def played_out(match: Match, games: Sequence[Game], ladder: Sequence[Rung]) -> Play:
    left = {game.game_no: game for game in games if game.result in HALF_POINTS}
    counted: list[Game] = []
    upper = lower = 0
    winner, due = None, []
    for stage in ladder if len(match.players) == 2 else ():
        for done, number in enumerate(stage.games, start=1):
            if game := left.pop(number, None):
                counted.append(game)
                white, black = HALF_POINTS[game.result]
                upper += white if game.white == match.upper else black
                lower += black if game.white == match.upper else white
            else:
                due.append(number)
            if abs(upper - lower) > 2 * (len(stage.games) - done + len(due)):
                winner, due = match.upper if upper > lower else match.lower, []
                break
        if stage.key == ARMAGEDDON and not due and counted[-1].result == DRAW:
            winner = counted[-1].black
        if winner or due:
            break
    return Play(winner, tuple(counted), tuple(due), tuple(left.values()), (upper, lower))


@lru_cache(maxsize=16384)
def upper_starts_white(seed: str, key: MatchKey, stage: str) -> bool:
    return Stream(seed, "colours {} {} {} {}".format(*key, stage)).below(2) == 0


def game_to_play(
    match: Match, games: Sequence[Game], stage: Rung, number: int, upper_starts: bool
) -> Game:
    """Colours alternate within a stage: from its nearest stored game, else from its first."""
    stored: Mapping[int, Game] = {g.game_no: g for g in games if g.game_no in stage.games}
    if stored:
        known = min(stored, key=lambda other: (abs(other - number), other))
        upper_is_white = stored[known].white == match.upper
    else:
        known, upper_is_white = stage.games[0], upper_starts
    upper, lower = match.players
    if upper_is_white == ((number - known) % 2 == 0):
        return Game(*match.key, number, upper, lower)
    return Game(*match.key, number, lower, upper)
