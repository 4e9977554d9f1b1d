"""The rounds of a knockout, and how matches lead into each other.

A group is all that lies under one match of the last round. The Hybrid Format stores its groups
apart; a cup is one tree, whose matches are stored in group 0 and numbered from its top.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.games.chess.rules.paired import match_of_player, matches_of
from wrcdesk.games.chess.rules.rows import Match, MatchKey, Seed
from wrcdesk.games.chess.rules.seeding import expected_players, positions, shape
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.shapes import CupShape

PRE, QF, SF, FINAL = "PRE", "QF", "SF", "FINAL"
THIRD_PLACE: MatchKey = (FINAL, 0, 2)
_PLACES = {
    {2: FINAL, 4: SF, 8: QF}.get(2**power, f"R{2**power}"): 2**power
    for power in range((MOST_PLAYERS - 1).bit_length(), 0, -1)
}
"""Of each round, in a whole tree."""
_CODES = {places: code for code, places in _PLACES.items()}
ROUND_TITLES = {
    PRE: msg("Preliminary round"),
    **{code: msg("Round of {places}", places=places) for code, places in _PLACES.items()},
    QF: msg("Quarter-finals"),
    SF: msg("Semi-finals"),
    FINAL: msg("Finals"),
}


class Tree(NamedTuple):
    codes: tuple[str, ...]
    """Its rounds. A preliminary round comes before the tree."""
    finals: Mapping[int, MatchKey]
    """The last match of each group."""
    third_place: bool = False

    @property
    def first(self) -> str:
        """Empty, like `last`, if the event ends with its first stage."""
        return self.codes[0] if self.codes else ""

    @property
    def last(self) -> str:
        return self.codes[-1] if self.codes else ""


@cache
def seed_order(places: int) -> Sequence[int]:
    """From the top of a tree down: 1 8 4 5 2 7 3 6."""
    order = [1]
    while len(order) < places:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


@derived
def tree(facts: Facts) -> Tree:
    rules, field = settings(facts), shape(facts)
    if stage := rules.first_stage:
        if not stage.cut:
            return Tree((), {})
        field = CupShape(len(positions(facts)) or stage.cut, rules.groups)
    elif not isinstance(field, CupShape):
        return Tree((QF, SF, FINAL), {n: (FINAL, n, 1) for n in range(1, rules.groups + 1)})
    elif expected := expected_players(facts):
        field = field._replace(entries=expected)
    codes = tuple(code for code, n in _PLACES.items() if rules.groups < n <= field.places)
    finals = {best: (codes[-1], 0, n) for n, best in enumerate(seed_order(rules.groups), start=1)}
    third_place = rules.third_place and codes[-2:] == (SF, FINAL)
    return Tree(codes, dict(sorted(finals.items())), third_place)


def knockout_codes(facts: Facts) -> tuple[str, ...]:
    return (PRE, *tree(facts).codes) if shape(facts).preliminary_seeds else tree(facts).codes


def group_title(group: int) -> str:
    return tr("Group {n}", n=group)


def keys_in_group(facts: Facts, code: str, group: int) -> list[MatchKey]:
    last, stored_in, number = tree(facts).finals[group]
    width = _PLACES[code] // _PLACES[last]
    keys = [(code, stored_in, (number - 1) * width + at) for at in range(1, width + 1)]
    return [*keys, THIRD_PLACE] if code == FINAL and tree(facts).third_place else keys


@derived
def keys_in_round(facts: Facts, code: str) -> list[MatchKey]:
    return sorted(key for group in tree(facts).finals for key in keys_in_group(facts, code, group))


@derived
def groups_by_match(facts: Facts) -> Mapping[MatchKey, int]:
    codes, groups, _ = tree(facts)
    return {key: n for n in groups for code in codes for key in keys_in_group(facts, code, n)}


def feeders(key: MatchKey) -> tuple[MatchKey, MatchKey]:
    """The matches that send this one its players: the upper, then the lower."""
    code, group, number = (FINAL, 0, 1) if key == THIRD_PLACE else key
    before = _CODES[2 * _PLACES[code]]
    return (before, group, 2 * number - 1), (before, group, 2 * number)


def leads_to(key: MatchKey) -> MatchKey | None:
    """Where the winner would play, in a tree that goes on."""
    code, group, number = key
    if code == FINAL or code not in _PLACES:
        return None
    return _CODES[_PLACES[code] // 2], group, (number + 1) // 2


def side_fed_by(key: MatchKey) -> int:
    """0 if the winner takes the upper place of the next match, 1 for the lower."""
    return (key[2] + 1) % 2


def opening_matches(facts: Facts) -> list[Match]:
    """Those that the draw of the tree has paired."""
    return matches_of(facts, tree(facts).first)


def knockout_matches(facts: Facts, player: int) -> list[Match]:
    found = (match_of_player(facts, code).get(player) for code in knockout_codes(facts))
    return [match for match in found if match]


def group_of(facts: Facts, player: int) -> int | None:
    match = match_of_player(facts, tree(facts).first).get(player)
    return groups_by_match(facts).get(match.key) if match else None


class Place(NamedTuple):
    """Of a match: the best seed who could be in it, after closing ranks."""

    seed: int
    side: int = 0
    """Where that seed would stand: 0 above, 1 below."""


def place_of(facts: Facts, key: MatchKey) -> Place:
    code, group, number = key
    if key == THIRD_PLACE:
        return Place(3)
    if settings(facts).cup:
        return Place(seed_order(_PLACES[code] // 2)[number - 1])
    if code == SF and number == 2:
        return Place(2 * settings(facts).groups + 1 - group, 1)
    if code in (SF, FINAL):
        return Place(group)
    if (upper := facts[Seed].get(facts[Match][key].upper)) is None:
        return Place(MOST_PLAYERS)
    return Place(upper.seed if code == PRE else upper.position or upper.seed)


@derived
def tree_boards(facts: Facts, code: str) -> Mapping[MatchKey, int]:
    """A bye has no board, and a latecomer gets the next, so that no posted number changes. Later
    rounds count every place in the tree, whichever group moves on first."""
    late = {}
    if code in tree(facts).codes[1:]:
        keys = keys_in_round(facts, code)
    elif settings(facts).first_stage:
        keys = [match.key for match in matches_of(facts, code) if match.lower]
    else:
        lowers = {m.key: facts[Seed].get(m.lower) for m in matches_of(facts, code) if m.lower}
        keys, late = [*lowers], {key: row.seed for key, row in lowers.items() if row and row.late}
    if settings(facts).boards_by_seed:
        keys = sorted(keys, key=lambda key: place_of(facts, key))
    return {key: n for n, key in enumerate(sorted(keys, key=lambda k: late.get(k, 0)), start=1)}
