"""Which game of its match each game of a file is, when the file does not number them.

A game is placed if it was imported before, if its round's tags are seen to count the games, or if
it is plainly the one that is due. For the rest numbers are proposed, and the arbiter is asked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import listed
from wrcdesk.games.chess.imports.game_marks import Found, Tag, tag_of
from wrcdesk.games.chess.imports.match_in_file import MatchInFile, Way
from wrcdesk.games.chess.imports.round_tags import Count, RoundTags
from wrcdesk.games.chess.rules.rounds import boards, round_codes
from wrcdesk.games.chess.rules.rows import GameSource, MatchKey
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import PRE
from wrcdesk.games.shared.imports import PROPOSED, ProblemList

FIRST_GAME = Option(
    "first-game",
    msg("Where the file leaves a doubt, a match's first new game is"),
    choices=(
        ("", msg("Not known")),
        (PROPOSED, msg("As proposed")),
        *((str(n), msg("Game {n}", n=n)) for n in range(1, 22)),
    ),
)


class _Choice(NamedTuple):
    ways: Sequence[Way]
    """Those that fit, from the likeliest."""
    is_plain: bool = False


def placed(facts: Facts, games: Sequence[Found], answer: str, problems: ProblemList) -> list[Found]:
    """Each game with its number. One that was voided has none, nor one that is held up by an
    unfinished game. `answer` is the arbiter's, for every match that is in doubt."""
    by_match: dict[MatchKey, list[Found]] = defaultdict(list)
    imported: dict[MatchKey, list[GameSource]] = defaultdict(list)
    for game in games:
        by_match[game.source.match].append(game)
    for source in facts[GameSource].values():
        imported[source.match].append(source)
    rounds: dict[str, list[MatchInFile]] = defaultdict(list)
    for key, own in by_match.items():
        with problems.at(own[0].row):
            rounds[key[0]].append(_in_its_order(facts, own, imported[key]))
    found, proposed = [], defaultdict(list)
    for code in (code for code in round_codes(facts) if code in rounds):
        in_round = _RoundInFile(facts, code, rounds[code])
        for match, way, is_plain in in_round.ways(answer):
            found += match.numbered(way)
            if way and not (is_plain or answer):
                proposed[way].append(match.title)
            elif match.new and not (way or match.is_held_up):
                with problems.at(match.new[0].row):
                    raise Refusal(in_round.misfit(match), FIRST_GAME.key)
    if proposed:
        told = (
            tr(
                "Game {n} is proposed for: {matches}.",
                n="+".join(map(str, way)),
                matches=listed(titles, 3),
            )
            for way, titles in sorted(proposed.items())
        )
        with problems.at(0):
            text = joined(" ", [tr("The file leaves a doubt about which games these are."), *told])
            raise Refusal(text, FIRST_GAME.key)
    return found


def _in_its_order(
    facts: Facts, games: Sequence[Found], imported: Sequence[GameSource]
) -> MatchInFile:
    """Where no tag orders the games, the file does; backwards, if the colours say so."""
    match = MatchInFile(facts, games, imported)
    if not match.is_in_order and not any(map(match.has_posted_colours, match.fitting())):
        turned = MatchInFile(facts, games[::-1], imported)
        if turned.new != match.new and any(map(turned.has_posted_colours, turned.fitting())):
            turned.is_turned = True
            return turned
    return match


def _session(match: MatchInFile) -> tuple[str, Tag]:
    return match.new[0].source.date, tag_of(match.new[0].source)[:1]


class _RoundInFile:
    def __init__(self, facts: Facts, code: str, matches: Sequence[MatchInFile]) -> None:
        self._matches, self._boards, codes = matches, boards(facts, code), round_codes(facts)
        names = {own: {at + 1, at + (PRE not in codes)} for at, own in enumerate(codes)}
        stored = [source for source in facts[GameSource].values() if source.game_no]
        self._placed = [source for source in stored if source.round == code]
        self._placed += [g.source for m in matches for g in m.settled if g.number and not g.known]
        new, last = [g.source for m in matches for g in m.new], settings(facts).ladder[-1].games[-1]
        self._tags = RoundTags(self._placed, new, {1, *names[code]}, code == codes[0], last)
        others = {(s.round, tag[0]) for s in stored if s.round != code and (tag := tag_of(s))}
        self._other_rounds = [number in names[own] for own, number in others]
        """Whether each of their tags named its round. That tells no game's number, but whether
        “3.1” in the third round has to be asked about."""
        self._days = {1: min((s.date for s in (*self._placed, *new) if s.date), default="")}
        self._days |= {s.game.game_no: s.date for s in self._placed}
        self._opens_the_round = self._is_first_session()

    def _is_first_session(self) -> bool:
        """Every match begins on one day, and some with the colours of game 1. Then the others
        have swapped theirs, and are not a game ahead."""
        matches = [m for m in self._matches if m.new and m.is_in_order and not m.stored]
        days = {_session(match) for match in matches}
        is_whole = len(matches) >= max(len(self._boards), 3) and len(days) == 1 and min(days)[0]
        return bool(is_whole) and any(match.has_posted_colours((1,)) for match in matches)

    def ways(self, answer: str) -> Iterator[tuple[MatchInFile, Way, bool]]:
        """For each match its numbers, if any fit, and whether they are plain."""
        choices = {match: self._choice(match) for match in self._matches if match.new}
        # What is proposed for one match should hold for those that were played beside it.
        fit = Counter(
            (_session(m), way[0])
            for m, c in choices.items()
            for way in c.ways
            if way == c.ways[0] or not m.corrects(way)
        )
        best = Counter((_session(m), way[0]) for m, c in choices.items() for way in c.ways[:1])
        doubted = [match for match, choice in choices.items() if not choice.is_plain]
        earliest = min(filter(None, map(self._counted, doubted)), default=(0,))[0]
        for match in self._matches:
            ways, is_plain = choices.get(match, _Choice([()], True))
            if is_plain or match.is_held_up:
                yield match, ways[0] if is_plain else (), is_plain
            elif answer.isdecimal():
                ahead = (self._counted(match) or (earliest,))[0] - earliest
                yield match, match.from_first(int(answer) + ahead, self._tags.count), False
            else:
                keys = {way: (_session(match), way[0]) for way in ways}
                votes = {way: (fit[key], best[key], -way[0]) for way, key in keys.items()}
                yield match, max(votes, key=votes.__getitem__, default=()), False

    def _counted(self, match: MatchInFile, count: Count | None = None) -> Way:
        """By this way to read the tags, else by the only one."""
        tags, count = [tag_of(game.source) for game in match.new], count or self._tags.count
        return tuple(map(count.number, tags)) if count and all(tags) else ()

    def _choice(self, match: MatchInFile) -> _Choice:
        tags = self._tags
        if (way := self._counted(match)) and not tags.run_on and not match.has_twins:
            is_likely = any(map(tag_of, self._placed)) or match.has_posted_colours(way)
            is_likely |= way[0] > 1 and match.is_due(way)
            is_plain = tags.is_borne_out or (is_likely and match.suits_the_clocks(way))
            return _Choice([way], is_plain) if match.fits(way) else _Choice([])
        ways = match.fitting(tags.count)
        ways = [way for way in ways if match.suits_the_clocks(way)] or ways
        ways = [way for way in ways if not match.is_a_stretch(way)] or ways
        told = [self._counted(match, count) for count in tags.counts if count.part]

        def likelihood(way: Way) -> tuple[bool, ...]:
            is_posted, is_due = match.has_posted_colours(way), match.is_due(way)
            is_mended = match.is_stored(way) and match.has_twins
            is_typed = match.is_typed(way) and not match.corrects(way)
            is_new = not match.is_stored(way)
            return is_mended, is_posted and way in told, is_due, is_typed, is_new, is_posted

        ways.sort(key=likelihood, reverse=True)
        return _Choice(ways, bool(ways) and self._is_plainly_due(match, ways))

    def _is_plainly_due(self, match: MatchInFile, ways: Sequence[Way]) -> bool:
        way, tags, day = ways[0], self._tags, match.new[0].source.date
        return (
            match.is_due(way)
            and match.has_posted_colours(way, after=int(self._opens_the_round))
            and match.suits_the_clocks(way)
            and (not day or self._days.get(way[0], day) in (day, ""))
            and (len(ways) == 1 or (tags.is_named and not any(map(match.is_stored, ways))))
            and not (match.replaces_moves(way) or match.has_twins or match.is_turned)
            and not match.may_be_later(way, is_adrift=not tags.is_named)
            and (tags.run_on or not any(self._disputes(c, match, way) for c in tags.counts))
        )

    def _disputes(self, count: Count, match: MatchInFile, way: Way) -> bool:
        """Whether the tags, read so, could well make it another game."""
        other = self._counted(match, count)
        is_possible = other and min(other) > 0 and max(other) <= match.last
        if other == way or not (is_possible and match.suits_the_clocks(other)):
            return False
        were_named = all(self._other_rounds)
        if not count.part and were_named and len(self._other_rounds) > 1:
            return False
        # On board 2, “1.2” with the colours of game 1 is that game.
        is_explained = other[0] == self._boards[match.match.key] if count.part else were_named
        return not (
            is_explained
            and match.is_of_one_stage(way[0], other[0])
            and not match.has_posted_colours(other)
        )

    def misfit(self, match: MatchInFile) -> str:
        if (way := self._counted(match)) and not (self._tags.run_on or match.is_due(way)):
            text = tr(
                "{match}: by its round and date this is game {n}, which does not fit the games so "
                "far. Import the earlier games first."
            )
            return text.format(match=match.title, n=way[0])
        return tr("{match}: this fits no game that is due. Which game is it?", match=match.title)
