"""What tells one imported game from another, and what its tags say of its number.

A PGN's Round tag is “round.board” in one program, “round.game” in the next, and in a third counts
the games: “game.board”. So it is believed only where the games themselves show which it is.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from wrcdesk.games.chess.rules.rows import GameSource

_RARELY_REPEATED, _NEVER_REPEATED = 20, 60
"""Half-moves. Short draws are played move for move again; whole games are not."""

Likeness = Literal["same", "perhaps", "other"]


class Marks(NamedTuple):
    white: int
    date: str
    round: tuple[int, ...]
    moves: str
    """As `files.read.pgn` gives them: the number of half-moves, a digest and the opening, with
    colons between."""

    @property
    def tagged(self) -> bool:
        return bool(self.date or self.round)

    @property
    def length(self) -> int:
        count = self.moves.partition(":")[0]
        return int(count) if count.isdecimal() else 0


def marks_of(source: GameSource) -> Marks:
    numbers = tuple(int(number) for number in re.findall(r"\d{1,9}", source.pgn_round, re.ASCII))
    return Marks(source.white, source.date, numbers, source.moves)


def _differ(one: object, other: object) -> bool:
    return bool(one and other and one != other)


def likeness(one: Marks, other: Marks, tags_tell: bool) -> Likeness:
    """`tags_tell` is false where two games of the match are known to share their tags."""
    same_moves = one.length if one.moves == other.moves else 0
    if same_moves >= _NEVER_REPEATED:
        return "same"
    if one.white != other.white or _differ(one.date, other.date):
        return "other"
    if _differ(one.round, other.round):
        # Another publisher numbers the rounds differently.
        return "perhaps" if same_moves >= _RARELY_REPEATED else "other"
    tagged = (one.date and other.date) or (one.round and other.round)
    if _differ(one.moves, other.moves):
        # Live boards drop moves, and a later edition mends them.
        shorter, longer = sorted((marks.moves.split(":")[-1] for marks in (one, other)), key=len)
        return "perhaps" if tagged and longer.startswith(shorter) else "other"
    return "same" if (tagged and tags_tell) or same_moves >= _RARELY_REPEATED else "perhaps"


def tags_tell_apart(games: Iterable[Marks]) -> bool:
    colours = Counter((date, tag) for _, date, tag in {marks[:3] for marks in games})
    return all(count == 1 for count in colours.values())


def precedes(one: Marks, other: Marks) -> bool:
    if _differ(one.date, other.date):
        return one.date < other.date
    return _differ(one.round, other.round) and one.round < other.round


def games_between(one: Marks, other: Marks) -> int | None:
    """How many games later the other is, if the Round tags of these two count that."""
    if len(one.round) != len(other.round):
        return None
    step = next((b - a for a, b in zip(one.round, other.round) if a != b), None)
    # A tie-break on a lower board is not an earlier game.
    return step if step and (step > 0) == precedes(one, other) else None


class RoundTags:
    """How the Round tags of one round are to be read, by all its games, stored and new."""

    def __init__(
        self, games: Sequence[GameSource], earlier: Sequence[GameSource], ordinals: Collection[int]
    ) -> None:
        """`earlier` are the games of earlier rounds, and `ordinals` what this one may be called."""
        self._games = [(game, marks) for game in games if (marks := marks_of(game)).round]
        self._counter = _counting_part(_by_match(games)) if self._games else None
        if 0 in (self._counter, _counting_part(_by_match(earlier))):
            self._counter = 0
        self._ordinals = ordinals
        self._before = max((tag[0] for g in earlier if (tag := marks_of(g).round)), default=0)
        self._known = {marks.round[0]: game.game_no for game, marks in self._games if game.game_no}

    def number(self, marks: Marks) -> int | None:
        """The game's number in its match, if the tag tells it."""
        if not (tag := marks.round):
            return None
        if self._counter and self._counter < len(tag) and tag[0] in self._ordinals:
            return tag[self._counter]
        if self._counter == 0 or tag[0] not in self._ordinals:
            running = tag[0] - self._before if tag[0] > self._before else tag[0]
            return self._known.get(tag[0], running)
        return None

    def may_count(self, marks: Marks, board: int, last_game: int) -> list[int]:
        """The later parts of a tag that tells nothing for sure, but for one that is a board."""
        parts = list(marks.round[1:])
        seen = {m.round[-1] for _, m in self._games if m.date == marks.date}
        if parts and (max(seen) > last_game or (1 in seen and len(seen) > 1)):
            return parts[:-1]
        # After the round's first day, 1.4 on board 4 may as well be game 4.
        if board in parts and not any(m.date and m.date < marks.date for _, m in self._games):
            parts.remove(board)
        return parts


def _by_match(games: Iterable[GameSource]) -> Collection[set[Marks]]:
    found = defaultdict(set)
    for game in games:
        if (marks := marks_of(game)).round:
            found[game.match].add(marks)
    return found.values()


def _counting_part(matches: Collection[set[Marks]]) -> int | None:
    """Which part of the tags counts the games: the first that differs within a match; else the
    second, if matches share it as they could not share a board."""
    tags = [{marks.round for marks in games} for games in matches]
    differing = [
        at for each in tags for at, values in enumerate(zip(*each)) if len(set(values)) > 1
    ]
    # Where a match has two games under one tag, what differs is the board of its tie-breaks.
    told_apart = all(tags_tell_apart(m._replace(date="") for m in games) for games in matches)
    if differing and (told_apart or min(differing) == 0):
        return min(differing)
    holders = Counter(start for each in tags for start in {t[:2] for t in each if len(t) > 1})
    return 1 if told_apart and 2 * max(holders.values(), default=0) > max(len(tags), 2) else None
