"""Which game of its match each game of a file is, when the file does not number them.

The games that one file has of a match keep their order, so only the number of the first is open.
The surest sign gives it. Where the signs leave a choice, the arbiter is asked.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cmp_to_key
from itertools import pairwise
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.games.chess.imports.game_marks import (
    Marks,
    RoundTags,
    games_between,
    likeness,
    marks_of,
    precedes,
    tags_tell_apart,
)
from wrcdesk.games.chess.rules.matches import (
    can_be_entered,
    drawn_white,
    game_of,
    judge,
    stored_games,
)
from wrcdesk.games.chess.rules.progress import round_codes
from wrcdesk.games.chess.rules.rows import Game, GameSource, Match, MatchKey, Player
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import PRE, boards, match_title
from wrcdesk.games.shared.imports import ProblemList

FIRST_GAME = Option(
    "first-game",
    msg("Where the file leaves a doubt, a match's first new game is"),
    choices=(("", msg("Not known")), *((str(n), msg("Game {n}", n=n)) for n in range(1, 22))),
)
_AS_A_PGN_HAS_IT = {"+-": "1-0", "-+": "0-1", "--": "0-0"}


class Found(NamedTuple):
    """A game of the file. Its number is None until it is placed, and its result empty while it
    is being played."""

    row: int
    source: GameSource
    time_control: str = ""
    known: GameSource | None = None
    """The same game, as it was imported before."""

    @property
    def marks(self) -> Marks:
        return marks_of(self.source)

    @property
    def is_recorded(self) -> bool:
        """Whether it has anything to be known by."""
        return bool(self.marks.tagged or self.source.moves)

    def numbered(self, number: int) -> "Found":
        return self._replace(source=self.source._replace(game_no=number))


def agrees(stored: Game, game: GameSource) -> bool:
    same_result = game.result in ("", stored.result, _AS_A_PGN_HAS_IT.get(stored.result))
    return same_result and stored.white == game.white


def placed(
    facts: Facts, games: Sequence[Found], answer: int | None, problems: ProblemList
) -> Iterator[Found]:
    """Each finished game with its number; a game that was voided has none. `answer` is the
    arbiter's: the number of a match's first new game, wherever that is in doubt."""
    by_match: dict[MatchKey, list[Found]] = defaultdict(list)
    for game in games:
        by_match[game.source.match].append(game)
    codes = round_codes(facts)
    for at, code in enumerate(codes):
        if not (keys := [key for key in by_match if key[0] == code]):
            continue
        stored = facts[GameSource].values()
        here = [s for s in (*stored, *(game.source for game in games)) if s.round == code]
        ordinals = {1, at + 1, at + (PRE not in codes)}
        tags = RoundTags(here, [s for s in stored if s.round in codes[:at]], ordinals)
        as_posted = _days_played_as_posted(
            facts, [g.source for g in games if g.source.round == code]
        )
        imported = defaultdict(list)
        for source in stored:
            imported[source.match].append(source)
        for key in keys:
            with problems.at(by_match[key][0].row):
                match = _MatchInFile(facts, by_match[key], imported[key], tags, as_posted)
                yield from (game for game in match.placed(answer) if game.source.result)


def _days_played_as_posted(facts: Facts, games: Sequence[GameSource]) -> set[tuple[object, ...]]:
    """Date, round and game number, wherever a match of the file has the colours posted for that
    game. A match beside it with the others has swapped them, and is not a game ahead; unless this
    event has so far kept to its colours."""
    openings = [rung.games[0] for rung in settings(facts).ladder]
    played = [g for g in facts[Game].values() if g.result and g.game_no in openings]
    if not played:
        first_day = min(game.date for game in games)
        firsts = {g.match: g for g in reversed(games) if g.date == first_day}
        played = [game.game._replace(game_no=1) for game in firsts.values()]
    if all(game.white == drawn_white(facts, game.match, game.game_no) for game in played):
        return set()
    return {
        (game.date, marks_of(game).round[:1], number)
        for game in games
        for number in openings
        if game.date and game_of(facts, facts[Match][game.match], number).white == game.white
    }


def _in_order(one: Found, other: Found) -> int:
    return precedes(other.marks, one.marks) - precedes(one.marks, other.marks)


class _MatchInFile:
    def __init__(
        self,
        facts: Facts,
        games: Sequence[Found],
        imported: Sequence[GameSource],
        tags: RoundTags,
        as_posted: set[tuple[object, ...]],
    ) -> None:
        self._facts, self._tags, self._as_posted = facts, tags, as_posted
        self._match = facts[Match][games[0].source.match]
        self._stored = {g.game_no: g for g in stored_games(facts, self._match.key) if g.result}
        self._sources = {source.game_no: source for source in imported if source.game_no}
        self._last = settings(facts).ladder[-1].games[-1]
        every = [*map(marks_of, imported), *(game.marks for game in games)]
        self._tags_tell = tags_tell_apart(every)
        undated = tags_tell_apart(marks._replace(date="") for marks in every)
        self._counted = undated and any(tags.number(marks) for marks in every)
        self._games: list[Found] = []
        for game in sorted(games, key=cmp_to_key(_in_order)):
            self._take(game, imported)

    def _take(self, game: Found, imported: Sequence[GameSource]) -> None:
        """Once, however often the file has it; and as the stored game that it is, if any."""
        for at, other in enumerate(self._games):
            if likeness(game.marks, other.marks, self._tags_tell) == "same":
                if len({game.source.result, other.source.result} - {""}) > 1:
                    text = tr("Rows {a} and {b} give one game two results.")
                    raise Refusal(text.format(a=other.row, b=game.row))
                if game.source.result:
                    source = game.source._replace(game_no=other.source.game_no)
                    self._games[at] = other._replace(source=source)
                return
        if len(self._games) > 2 * self._last:
            text = tr("{match}: the file has more games than a match can have.")
            raise Refusal(text.format(match=match_title(self._facts, self._match.key)))
        for source in reversed(imported):
            if likeness(game.marks, marks_of(source), self._tags_tell) == "same":
                game = game._replace(source=game.source._replace(game_no=source.game_no))
                game = game._replace(known=source)
                break
        self._games.append(game)

    def placed(self, answer: int | None) -> list[Found]:
        settled = [game for game in self._games if game.known or game.source.game_no]
        if not any(game.source.result for game in self._games if game not in settled):
            return settled
        try:
            return settled + self._by_the_signs()
        except Refusal:
            if answer is None:
                raise
        new = [game for game in self._games if game not in settled]
        taken = {game.source.game_no for game in settled}
        free = (number for number in range(answer, 99 + len(new)) if number not in taken)
        return settled + [game.numbered(number) for game, number in zip(new, free)]

    def _by_the_signs(self) -> list[Found]:
        chain = [game for game in self._games if game.source.game_no or not game.known]
        offsets = [0]
        for one, other in pairwise(chain):
            offsets.append(offsets[-1] + (games_between(one.marks, other.marks) or 1))
        new = [(game, at) for game, at in zip(chain, offsets) if not game.source.game_no]

        def from_first(first: int) -> list[Found]:
            return [game.numbered(first + at - new[0][1]) for game, at in new]

        beside = [(abs(at - new[0][1]), g.source.game_no, at) for g, at in zip(chain, offsets)]
        told = [(far, number + new[0][1] - at) for far, number, at in beside if number]
        if (first := min(told)[1] if told else self._by_tags(new[0][0].marks)) is None:
            return self._by_elimination([from_first(n) for n in range(1, self._last + 1)])
        if self._fits(games := from_first(first)):
            if doubted := self._unsupported(games):
                raise Refusal(self._question(doubted, [_first([doubted])]), FIRST_GAME.key)
            return games
        text = tr(
            "{match}: by its round and date this is game {n}, which does not fit the games so far. "
            "Import the earlier games first."
        )
        raise Refusal(
            text.format(match=match_title(self._facts, self._match.key), n=first), FIRST_GAME.key
        )

    def _by_tags(self, marks: Marks) -> int | None:
        steps = [
            (abs(step), number + step)
            for number, source in self._sources.items()
            if (step := games_between(marks_of(source), marks))
        ]
        if steps:
            return min(steps)[1]
        number = self._tags.number(marks)
        return number if number and number <= self._last else None

    def _by_elimination(self, ways: list[list[Found]]) -> list[Found]:
        game = ways[0][0]
        possible = [way for way in ways if all(map(self._is_timed_so, way)) and self._fits(way)]
        if not game.marks.round:
            # A bare list is taken for a correction only if it can be nothing else.
            possible = [way for way in possible if not self._corrects(way)] or possible
        if len(possible) == 1 and not self._is_suspect(possible[0]):
            return possible[0]
        on_stored = any(g.source.game_no in self._stored for way in possible for g in way)
        is_next = possible and not on_stored and self._has_posted_colours(possible[0][0])
        if is_next and not self._is_suspect(possible[0]):
            return possible[0]
        raise Refusal(self._question(game, [_first(way) for way in possible]), FIRST_GAME.key)

    def _is_timed_so(self, game: Found) -> bool:
        """A time control that is no stage's tells nothing."""
        ladder, tag = settings(self._facts).ladder, game.time_control
        stages = [stage for stage in ladder if stage.clock.is_written(tag)]
        return not stages or any(game.source.game_no in stage.games for stage in stages)

    def _question(self, game: Found, numbers: Sequence[int]) -> str:
        text = (
            tr("{match}: no game that is due can have {name} as White. Which game is it?"),
            tr("{match}: is the one with {name} as White game {a}? Its tags leave a doubt."),
            tr("{match}: is the one with {name} as White game {a} or game {b}?"),
        )[min(len(numbers), 2)]
        white, title = (
            self._facts[Player][game.source.white].name,
            match_title(self._facts, self._match.key),
        )
        return text.format(match=title, name=white, **dict(zip("ab", numbers)))

    def _fits(self, way: Sequence[Found]) -> bool:
        """Whether the match can have gone like this."""
        games, stage_of = dict(self._stored), settings(self._facts).stage_of
        for found in way:
            game, number = found.source.game, found.source.game.game_no
            if not self._keeps_order(found):
                return False
            state = judge(self._facts, self._match, [*games.values()])
            if game.result and number not in games and not can_be_entered(state, number):
                return False
            if game.result or number not in games:
                games[number] = game
        return not any(
            games[other].white == found.source.white
            for found in way
            for number in [found.source.game.game_no]
            for other in (number - 1, number + 1)
            if other in games and other in stage_of(number).games
        )

    def _keeps_order(self, game: Found) -> bool:
        number = game.source.game.game_no
        if own := self._sources.get(number):
            return likeness(game.marks, marks_of(own), self._tags_tell) != "other"
        return 1 <= number <= self._last and not any(
            precedes(game.marks, marks_of(source))
            if other < number
            else precedes(marks_of(source), game.marks)
            for other, source in self._sources.items()
        )

    def _corrects(self, way: Sequence[Found]) -> bool:
        stored = ((self._stored.get(game.source.game.game_no), game.source) for game in way)
        return any(old and not agrees(old, new) for old, new in stored)

    def _unsupported(self, way: Sequence[Found]) -> Found | None:
        """Where the tags do not count the games, one that has another stage's clock, or opens a
        tie-break with colours that were not posted: the game before it may be missing."""
        for game in way if not self._counted else ():
            number = game.source.game.game_no
            opens = number > 1 and number == settings(self._facts).stage_of(number).games[0]
            is_new = number not in self._stored and game.marks.tagged
            if not self._is_timed_so(game) or (
                opens and is_new and not self._has_posted_colours(game)
            ):
                return game
        return None

    def _is_suspect(self, way: Sequence[Found]) -> bool:
        """It has other moves than the game whose place it takes, or a tag like 1.4, which may
        well be the number of a later game."""
        for game in way:
            own = self._sources.get(game.source.game.game_no)
            if own and own.moves and game.source.moves not in ("", own.moves):
                return True
        if self._unsupported(way):
            return True
        board, first = boards(self._facts, self._match.round)[self._match.key], _first(way)
        # The next game of a stage would have the other colours.
        later = first + 1 + (first + 1 in settings(self._facts).stage_of(first).games)
        numbers = self._tags.may_count(way[0].marks, board, self._last) if self._tags_tell else []
        return any(later <= number <= self._last for number in numbers)

    def _has_posted_colours(self, game: Found) -> bool:
        number = game.source.game.game_no
        beside = (game.source.date, game.marks.round[:1], number) in self._as_posted
        return beside or game_of(self._facts, self._match, number).white == game.source.white


def _first(way: Sequence[Found]) -> int:
    return way[0].source.game.game_no
