"""What tells one imported game from another, and which was played first."""

import re
from typing import Literal, NamedTuple

from wrcdesk.games.chess.rules.rows import Game, GameSource

_RARELY_REPEATED, _NEVER_REPEATED = 20, 60
"""Half-moves. Short draws are played move for move again; whole games are not."""
_AS_A_PGN_HAS_IT = {"+-": "1-0", "-+": "0-1", "--": "0-0"}

Tag = tuple[int, ...]
"""The numbers of a Round tag."""


class Found(NamedTuple):
    """A game of the file. Its number is None until it is placed, and its result empty while it
    is being played."""

    row: int
    source: GameSource
    time_control: str = ""
    known: GameSource | None = None
    """The same game, as it was imported before."""

    @property
    def number(self) -> int:
        return self.source.game_no or 0

    @property
    def is_recorded(self) -> bool:
        """Whether it has anything to be known by."""
        return bool(self.source.date or tag_of(self.source) or self.source.moves)

    def numbered(self, number: int | None) -> "Found":
        return self._replace(source=self.source._replace(game_no=number))


def tag_of(game: GameSource) -> Tag:
    return tuple(map(int, re.findall(r"\d{1,9}", game.pgn_round, re.ASCII)))


def half_moves(game: GameSource) -> int:
    """`files.read.pgn` gives their number, a digest and the opening, with colons between."""
    count = game.moves.partition(":")[0]
    return int(count[:9]) if count.isdecimal() else 0


def agrees(stored: Game, game: GameSource) -> bool:
    same_result = game.result in ("", stored.result, _AS_A_PGN_HAS_IT.get(stored.result))
    return same_result and stored.white == game.white


def _differ(one: object, other: object) -> bool:
    return bool(one and other and one != other)


def likeness(one: GameSource, other: GameSource) -> Literal["same", "perhaps", "other"]:
    """Of two games of one match."""
    same_moves = half_moves(one) if one.moves == other.moves else 0
    same_white, tags = one.white == other.white, (tag_of(one), tag_of(other))
    if same_moves >= _NEVER_REPEATED:
        return "same"
    if _differ(one.date, other.date) or _differ(*tags) or _differ(one.time, other.time):
        # Another publisher has other tags, and a later edition mends them.
        return "perhaps" if repeats(one, other) else "other"
    is_dated = share_their_tags(one, other)
    if _differ(one.moves, other.moves):
        # Live boards drop moves, and a later edition mends them.
        shorter, longer = sorted((game.moves.split(":")[-1] for game in (one, other)), key=len)
        return "perhaps" if is_dated and longer.startswith(shorter) else "other"
    if (same_moves and is_dated) or same_moves >= _RARELY_REPEATED or (one.time and other.time):
        return "same"
    return "perhaps" if is_dated or same_white else "other"


def repeats(one: GameSource, other: GameSource) -> bool:
    """More moves than are often played twice. Two times on one day tell two such games apart."""
    is_next = one.white != other.white and one.date == other.date and _differ(one.time, other.time)
    return one.moves == other.moves and half_moves(one) >= _RARELY_REPEATED and not is_next


def share_their_tags(one: GameSource, other: GameSource) -> bool:
    marks = [(one.date, other.date), (tag_of(one), tag_of(other)), (one.time, other.time)]
    given = [(ours, theirs) for ours, theirs in marks if ours and theirs]
    return bool(given) and all(ours == theirs for ours, theirs in given)


def precedes(one: GameSource, other: GameSource) -> bool:
    """For certain."""
    if _differ(one.date, other.date):
        return one.date < other.date
    return _differ(one.time, other.time) and one.time < other.time
