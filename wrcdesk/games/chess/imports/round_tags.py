"""What the Round tags of one round say of the numbers of its games.

The tag is “round.board” in one program, “round.game” in the next, and in a third counts the games,
from the round's first or the event's: “game.board”. A way to read it stands until the round's own
games contradict it, and is certain only if they bear it out.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from wrcdesk.games.chess.imports.game_marks import Tag, likeness, precedes, tag_of
from wrcdesk.games.chess.rules.rows import GameSource, MatchKey


class Count(NamedTuple):
    """This part of a tag, less so much, is the game's number."""

    part: int
    less: int = 0

    def number(self, tag: Tag) -> int:
        return tag[self.part] - self.less


class RoundTags:
    def __init__(
        self,
        placed: Sequence[GameSource],
        new: Sequence[GameSource],
        names: Collection[int],
        is_first_round: bool,
        last_game: int,
    ) -> None:
        """`names` are the numbers that this round may go by."""
        self._placed = [(tag, g.game.game_no) for g in placed if (tag := tag_of(g))]
        self._games = {game: tag for game in (*placed, *new) if (tag := tag_of(game))}
        self._last = last_game
        by_match: dict[MatchKey, list[GameSource]] = defaultdict(list)
        for game in self._games:
            by_match[game.match].append(game)
        self._pairs = [
            (one, other)
            for games in by_match.values()
            for one, other in combinations(games, 2)
            if bool(one.game_no) == bool(other.game_no) or likeness(one, other) == "other"
        ]
        firsts = {tag[0] for tag in self._games.values()}
        self.is_named = len(firsts) <= 1 and (firsts <= {*names} or bool(self._placed))
        """Whether the tags may only name the round, and perhaps a board."""
        self.run_on = not (self.is_named or self._placed or is_first_round or 1 in firsts)
        """Whether they may go on counting from earlier rounds, and so tell no game's number."""
        parts = [part for part in range(3 if self.is_named else 1) if self._may_count(part)]
        seen = [part for part in parts if self._is_borne_out(part)][:1]
        self.is_borne_out = bool(seen)
        self.counts = [Count(part, min(self._offsets(part), default=0)) for part in seen or parts]
        """The ways to read them that still stand."""
        self.count = self.counts[0] if seen or (parts and not self.is_named) else None
        """The only one, if the tags are sure to count something."""

    def _offsets(self, part: int) -> set[int]:
        return {tag[part] - number for tag, number in self._placed}

    def _may_count(self, part: int) -> bool:
        tags = self._games
        if not tags or any(len(tag) <= part for tag in tags.values()):
            return False
        for one, other in self._pairs:
            step = tags[other][part] - tags[one][part]
            if not step or (_is_later_day(one, other) if step > 0 else _is_later_day(other, one)):
                return False
        if not part:
            return len(self._offsets(part)) <= 1
        values = [tag[part] for tag in tags.values()]
        # Games 1, 2 and 3, each from another match, would be a strange file: those are boards.
        are_boards = not self._pairs and len({*values}) == len(values) and {1, 2, 3} <= {*values}
        return self._offsets(part) <= {0} and max(values) <= self._last and not are_boards

    def _is_borne_out(self, part: int) -> bool:
        """It differs within a match; or most matches share it, as they could not share a board."""
        if self._pairs or not part:
            return bool(self._pairs)
        held = {(game.match, tag[: part + 1]) for game, tag in self._games.items()}
        holders = Counter(start for _, start in held)
        return 2 * max(holders.values()) > max(len({match for match, _ in held}), 2)


def _is_later_day(one: GameSource, other: GameSource) -> bool:
    return one.date != other.date and precedes(other, one)
