"""A file's games of one match: which are known already, and which numbers the others can have."""

import re
from collections.abc import Sequence
from functools import cached_property, cmp_to_key
from itertools import combinations, count, islice, pairwise, zip_longest

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.imports.game_marks import (
    Found,
    agrees,
    likeness,
    precedes,
    repeats,
    share_their_tags,
    tag_of,
)
from wrcdesk.games.chess.imports.round_tags import Count
from wrcdesk.games.chess.rules.matches import can_be_entered, game_of, judge, stored_games
from wrcdesk.games.chess.rules.rounds import ladder_of, match_title
from wrcdesk.games.chess.rules.rows import GameSource, Match
from wrcdesk.games.chess.rules.settings import settings

Way = tuple[int, ...]
"""A number for each of a match's new games."""

_SECONDS = re.compile(r"(1[89]\d|[2-9]\d\d|\d{4})(\+\d+)?", re.ASCII)
"""Less than 180 may be minutes."""
_TURNED = {"1-0": "0-1", "0-1": "1-0", "+-": "0-1", "-+": "1-0"}


def _in_order(one: Found, other: Found) -> int:
    by_time = precedes(other.source, one.source) - precedes(one.source, other.source)
    first, second = tag_of(one.source), tag_of(other.source)
    return by_time or (bool(first and second) and (first > second) - (first < second))


class MatchInFile:
    def __init__(
        self, facts: Facts, games: Sequence[Found], imported: Sequence[GameSource]
    ) -> None:
        self._facts, self._rules = facts, settings(facts)
        self.match = facts[Match][games[0].source.match]
        self.last = ladder_of(facts, self.match.round)[-1].games[-1]
        self.is_turned = False
        """Whether the file is taken to have the newest game first."""
        self.title = match_title(facts, self.match.key)
        self.stored = {g.game_no: g for g in stored_games(facts, self.match.key) if g.result}
        self._sources = {source.game_no: source for source in imported if source.game_no}
        every = {*imported, *(game.source for game in games)}
        if len(every) > 10 * self.last:
            raise self._too_many()
        self._tags_tell = not any(
            one.white != other.white and share_their_tags(one, other)
            for one, other in combinations(every, 2)
        )
        self._games: list[Found] = []
        for game in sorted(games, key=cmp_to_key(_in_order)):
            self._take(game)
        self._recognise(imported)
        self.settled = [game for game in self._games if game.known or game.number]
        self._others = [game for game in self._games if game not in self.settled]
        finished = [at + 1 for at, game in enumerate(self._others) if game.source.result]
        self.new = self._others[: max(finished, default=0)]
        """Up to the last that is finished."""

    def _too_many(self) -> Refusal:
        return Refusal(
            tr("{match}: the file has more games than a match can have.", match=self.title)
        )

    def _is_one(self, one: GameSource, other: GameSource) -> bool:
        """Without moves to compare, by tags that no two games of the match are seen to share."""
        if (alike := likeness(one, other)) != "perhaps":
            return alike == "same"
        is_live = not (one.result and other.result)
        is_told = is_live or (self._tags_tell and not (one.moves and other.moves))
        return is_told and one.white == other.white and share_their_tags(one, other)

    def _take(self, game: Found) -> None:
        """Once, however often the file has it."""
        for at, other in enumerate(self._games):
            one, two = game.source, other.source
            if (
                one.white == two.white
                and len({game.number, other.number} - {0}) < 2
                and self._is_one(one, two)
            ):
                if len({one.result, two.result} - {""}) > 1:
                    text = tr("Rows {a} and {b} give one game two results.")
                    raise Refusal(text.format(a=other.row, b=game.row))
                self._games[at] = (game if one.result else other).numbered(
                    one.game_no or two.game_no
                )
                return
        if len(self._games) > 2 * self.last:
            raise self._too_many()
        self._games.append(game)

    def _recognise(self, imported: Sequence[GameSource]) -> None:
        """Each game that was imported before is found once, and first by its own colours."""
        free = list(reversed(imported))
        for same_white in (True, False):
            for at, game in enumerate(self._games):
                alike = (
                    source
                    for source in free
                    if (source.white == game.source.white) == same_white
                    if game.number in (0, source.game_no or game.number)
                    and self._is_one(game.source, source)
                )
                if not game.known and (source := next(alike, None)):
                    self._games[at] = game.numbered(source.game_no)._replace(known=source)
                    free.remove(source)

    def numbered(self, way: Way) -> list[Found]:
        """A game that waits for an unfinished one of an earlier stage gets no number."""
        games = self.settled + [game.numbered(n) for game, n in zip_longest(self._others, way)]
        is_in = {*self.stored, *(game.number for game in games if game.source.result)}
        stages = [
            self._rules.stage_of(n).games
            for g in games
            if (n := g.number) and n not in is_in and n <= self.last
        ]
        reach = min((stage[-1] for stage in stages), default=99)
        return [
            g.numbered(None) if g.number > reach and g.number not in self.stored else g
            for g in games
        ]

    def from_first(self, first: int, counted: Count | None) -> Way:
        tags = [tag_of(game.source) for game in self.new]
        if counted and all(tags):
            return tuple(first + counted.number(tag) - counted.number(tags[0]) for tag in tags)
        taken = {game.number for game in self.settled}
        return tuple(islice((n for n in count(first) if n not in taken), len(self.new)))

    @property
    def is_held_up(self) -> bool:
        return not all(game.source.result for game in self.new)

    @property
    def is_in_order(self) -> bool:
        return all(precedes(one.source, other.source) for one, other in pairwise(self.new))

    @cached_property
    def has_twins(self) -> bool:
        """One game with its colours or tags mended, or a short draw played twice."""
        others = [*self._sources.values(), *(game.source for game in self._games)]
        return any(
            likeness(game.source, other) == "same" or repeats(game.source, other)
            for game in self.new
            for other in others
            if other is not game.source
        )

    def fitting(self, counted: Count | None = None) -> list[Way]:
        ways = (self.from_first(first, counted) for first in range(1, self.last + 1))
        return [way for way in ways if self.new and self.fits(way)]

    def fits(self, way: Way) -> bool:
        """Whether the match can have gone like this."""
        is_taken = any(game.number in way for game in self.settled)
        if is_taken or not all(map(self._keeps_order, self.new, way)):
            return False
        games = dict(self.stored)
        told = [g for g in self.settled if g.number and g.number not in games]
        for found in sorted([*told, *map(Found.numbered, self.new, way)], key=lambda g: g.number):
            game, state = found.source.game, judge(self._facts, self.match, [*games.values()])
            if (
                game.result
                and game.game_no not in games
                and not can_be_entered(state, game.game_no)
            ):
                return False
            if game.result or game.game_no not in games:
                games[game.game_no] = game
        return not any(
            games[other].white == game.source.white
            for game, number in zip(self.new, way)
            for other in (number - 1, number + 1)
            if other in games and other in self._rules.stage_of(number).games
        )

    def _keeps_order(self, game: Found, number: int) -> bool:
        if own := self._sources.get(number):
            return likeness(game.source, own) != "other"
        return 1 <= number <= self.last and not any(
            precedes(game.source, source) if other < number else precedes(source, game.source)
            for other, source in self._sources.items()
        )

    def suits_the_clocks(self, way: Way) -> bool:
        """A time control that is no stage's tells only if it is under a third as long."""
        for game, number in zip(self.new, way):
            stages = [s for s in self._rules.ladder if s.clock.is_written(game.time_control)]
            if not stages and (seconds := _SECONDS.fullmatch(game.time_control)):
                least = 20 * self._rules.stage_of(min(number, self.last)).clock.minutes
                if int(seconds[1]) < least:
                    return False
            if stages and not any(number in stage.games for stage in stages):
                return False
        return True

    def has_posted_colours(self, way: Way, after: int = 0) -> bool:
        """In its first game, and in each that opens a stage; the others alternate."""
        return all(
            game_of(self._facts, self.match, number).white == game.source.white
            for game, number in zip(self.new, way)
            if number > after and number in (way[0], self._rules.stage_of(number).games[0])
        )

    def is_due(self, way: Way) -> bool:
        """No game before it is missing."""
        given = {*self.stored, *way, *(game.number for game in self.settled)}
        return given.issuperset(range(1, way[-1]))

    def is_of_one_stage(self, one: int, other: int) -> bool:
        return other in self._rules.stage_of(one).games

    def is_stored(self, way: Way) -> bool:
        return not self.stored.keys().isdisjoint(way)

    def is_typed(self, way: Way) -> bool:
        return any(number in self.stored and number not in self._sources for number in way)

    def corrects(self, way: Way) -> bool:
        old = (self.stored.get(number) for number in way)
        return any(was and not agrees(was, game.source) for was, game in zip(old, self.new))

    def is_a_stretch(self, way: Way) -> bool:
        """It would put a game in the place of one that is nothing like it. A bare list of boards
        is taken for a correction only if it can be nothing else."""
        for game, number in zip(self.new, way):
            if (old := self.stored.get(number)) and not agrees(old, new := game.source):
                is_turned = _TURNED.get(old.result, old.result) == new.result
                is_alike = old.white == new.white or is_turned or number in self._sources
                if not (is_alike and (new.date or tag_of(new))):
                    return True
        return False

    def replaces_moves(self, way: Way) -> bool:
        old = (self._sources[n].moves if n in self._sources else "" for n in way)
        return any(len({moves, game.source.moves} - {""}) > 1 for moves, game in zip(old, self.new))

    def may_be_later(self, way: Way, is_adrift: bool) -> bool:
        """Whether a whole stage may be missing before it. `is_adrift` if its tags may say so."""
        first, stage = way[0], self._rules.stage_of(way[0])
        follows_on = any(0 < game.number == first - 1 for game in self.settled)
        if follows_on or first in self._sources:
            return False
        if judge(self._facts, self.match, [*self.stored.values()]).play.winner:
            return False
        starts = (later.games[0] for later in self._rules.ladder if later.games[0] > first)
        shifted = (tuple(n + start - stage.games[0] for n in way) for start in starts)
        has_room = any(w[-1] <= self.last and self.suits_the_clocks(w) for w in shifted)
        return has_room and (is_adrift or 1 < first == stage.games[0])
