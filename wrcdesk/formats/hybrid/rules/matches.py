"""Where each match stands, from its games, withdrawals and rulings."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.formats.hybrid.rules.ladder import Play, game_to_play, played_out
from wrcdesk.formats.hybrid.rules.rows import Game, Match, MatchKey, Round, Ruling, Seed
from wrcdesk.formats.hybrid.rules.seeding import gone, positions
from wrcdesk.formats.hybrid.rules.settings import Stage, settings
from wrcdesk.formats.hybrid.rules.tree import FINAL, PRE, QF, leads_to, matches_of, side_fed_by

How = Literal["playing", "stuck", "games", "bye", "walkover", "ruling"]
"""A stuck match waits for the arbiter."""


class State(NamedTuple):
    match: Match
    how: How
    winner: int | None
    """Who goes on. None while the match is open, and when nobody does."""
    play: Play
    due: tuple[int, ...] = ()
    """Games that can be entered now. A kept ruling leaves them so, but nothing waits for them."""
    ruling: Ruling | None = None

    @property
    def settled(self) -> bool:
        return self.how not in ("playing", "stuck")


@derived
def games_by_match(facts: Facts) -> Mapping[MatchKey, tuple[Game, ...]]:
    found: dict[MatchKey, tuple[Game, ...]] = defaultdict(tuple)
    for game in facts[Game].values():
        found[game[:3]] += (game,)
    return dict(found)


def paired_on(facts: Facts, match: Match) -> tuple[bool, int | None]:
    """Whether the round after this match is paired, and whom it took from here."""
    if match.round == PRE:
        placed = (p for p in match.players if p in facts[Seed] and facts[Seed][p].position)
        return bool(positions(facts)), next(placed, None)
    later = facts[Match].get(leads_to(match.key))
    return (True, later.sides[side_fed_by(match.key)]) if later else (False, None)


@lru_cache(maxsize=16384)
def _judged(
    match: Match,
    games: tuple[Game, ...],
    ladder: tuple[Stage, ...],
    ruling: Ruling | None,
    absent: frozenset[int],
    went_on: int | None,
) -> State:
    play = played_out(match, games, ladder)
    present = [player for player in match.players if player not in absent]
    if play.winner:
        state = State(match, "games", play.winner, play)
    elif len(present) == 2:
        state = State(match, "playing" if play.due else "stuck", None, play, play.due)
    elif match.round == QF and match.upper and not match.lower:
        state = State(match, "bye", match.upper, play)
    else:
        # A walkover stands when its winner, already paired in the next round, leaves too.
        state = State(match, "walkover", present[0] if present else went_on, play)
    if ruling:
        return State(match, "ruling", ruling.player, play, state.due if ruling.kept else (), ruling)
    return state


def judge(facts: Facts, match: Match, games: tuple[Game, ...]) -> State:
    """Where the match would stand with these games."""
    absent = gone(facts).intersection(match.sides)
    went_on = paired_on(facts, match)[1] if absent else None
    ruling = facts[Ruling].get(match.key)
    return _judged(match, games, settings(facts).ladder, ruling, absent, went_on)


def state_of(facts: Facts, key: MatchKey) -> State:
    return judge(facts, facts[Match][key], games_by_match(facts).get(key, ()))


@derived
def states(facts: Facts, code: str) -> list[State]:
    games, ladder, left = games_by_match(facts), settings(facts).ladder, gone(facts)
    rulings, nobody = facts[Ruling], frozenset[int]()
    # This runs after every result, so the usual match takes the short way.
    return [
        _judged(match, games.get(key := match[:3], ()), ladder, rulings.get(key), nobody, None)
        if left.isdisjoint(match[3:])
        else state_of(facts, match.key)
        for match in matches_of(facts, code)
    ]


def game_of(facts: Facts, match: Match, number: int) -> Game:
    """As stored, or with the colours that it is to be played with."""
    return facts[Game].get((*match.key, number)) or game_to_play(
        match,
        games_by_match(facts).get(match.key, ()),
        settings(facts).stage_of(number),
        number,
        facts[Round][match.round].seed,
    )


def game_numbers(state: State) -> list[int]:
    """Of the games played or due, in order; needless ones included."""
    played = (*state.play.counted, *state.play.needless)
    return sorted([*(game.game_no for game in played), *state.due])


def games_of(facts: Facts, state: State) -> list[Game]:
    return [game_of(facts, state.match, number) for number in game_numbers(state)]


def final_key(group: int) -> MatchKey:
    return FINAL, group, 1
