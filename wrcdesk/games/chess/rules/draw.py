"""Places in a group, and the pots that fill them. Lots hold positions, not player numbers.

A place is ten times its group plus 1 to 8, from the top of the tree: A D, C D, C D, B D.
"""

from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.lots import Lot, numbers
from wrcdesk.games.chess.rules.matches import states
from wrcdesk.games.chess.rules.rows import Match, Seed
from wrcdesk.games.chess.rules.seeding import gone, positions, seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import PRE, QF, keys_in_round, seed_order, tree

PRE_LOT, POT_C, POT_D = "preliminary round", "pot C", "pot D"
SEEDS_LOT = "seeds"
PLACE_CATEGORIES = "ADCDCDBD"


def closed_ranks(facts: Facts) -> Mapping[int, int]:
    """The player at each position: as fixed, or as they would be if the groups were drawn now."""
    if fixed := positions(facts):
        return fixed
    out = {p for state in states(facts, PRE) for p in state.match.players if p != state.winner}
    out |= gone(facts)
    return dict(enumerate((player for player in seeds(facts) if player not in out), start=1))


def full_pot(pot: str, groups: int, field: int) -> range:
    """Pot C is always whole: should fewer than four a group remain, it holds blanks."""
    return (
        range(2 * groups + 1, 4 * groups + 1) if pot == POT_C else range(4 * groups + 1, field + 1)
    )


def c_places(group: int) -> list[int]:
    return [10 * group + 3, 10 * group + 5]


def upper_positions(group: int, groups: int, c_players: Sequence[int]) -> list[int]:
    """Who heads each quarter-final: seed X, the two from pot C, and seed 2G + 1 − X."""
    return [group, *c_players, 2 * groups + 1 - group]


def d_places(group: int, groups: int, field: int, c_players: Sequence[int]) -> list[int]:
    """Those opposite a player who has no bye."""
    byes = 8 * groups - field
    uppers = upper_positions(group, groups, c_players)
    return [10 * group + 2 * match for match, at in enumerate(uppers, start=1) if at > byes]


@derived
def drawn_places(facts: Facts) -> Mapping[int, int]:
    """The position that each place drew, by the recorded lots; and those of latecomers."""
    lots = [lot for lot in facts[Lot].values() if lot.purpose in (POT_C, POT_D)]
    drawn = {
        place: at for lot in lots for place, at in zip(numbers(lot.takers), numbers(lot.outcome))
    }
    groups = settings(facts).groups
    late = {8 * groups + 1 - at: at for at in late_positions(facts)}
    for group in range(1, groups + 1) if late and not settings(facts).cup else ():
        uppers = upper_positions(group, groups, [drawn.get(c, 0) for c in c_places(group)])
        drawn |= {10 * group + 2 * n: late[at] for n, at in enumerate(uppers, 1) if at in late}
    return drawn


def late_positions(facts: Facts) -> list[int]:
    return [row.position for row in facts[Seed].values() if row.late and row.position]


def left_in_pot(facts: Facts, pot: str) -> list[int]:
    taken = set(drawn_places(facts).values())
    whole = full_pot(pot, settings(facts).groups, len(closed_ranks(facts)))
    return [position for position in whole if position not in taken]


def quarter_finals(facts: Facts, group: int) -> list[Match]:
    """As the regulation and the recorded lots pair them."""
    drawn, player_at = drawn_places(facts), positions(facts)
    c_players = [drawn.get(place, 0) for place in c_places(group)]
    return [
        Match(QF, group, n, player_at.get(at), player_at.get(drawn.get(10 * group + 2 * n, 0)))
        for n, at in enumerate(upper_positions(group, settings(facts).groups, c_players), start=1)
    ]


def preliminary_matches(facts: Facts, drawn_seeds: Sequence[int]) -> list[Match]:
    """The first two seeds out of the pot meet, then the next two."""
    player_of = {seed: player for player, seed in seeds(facts).items()}
    pairs = zip(drawn_seeds[::2], drawn_seeds[1::2])
    return [
        Match(PRE, 0, number, player_of.get(min(pair)), player_of.get(max(pair)))
        for number, pair in enumerate(pairs, start=1)
    ]


def cup_matches(facts: Facts) -> list[Match]:
    """Seed s meets N + 1 − s, or has a bye. No lot is drawn."""
    code, player_at = tree(facts).first, positions(facts)
    keys = keys_in_round(facts, code)
    order = [player_at.get(seed) for seed in seed_order(2 * len(keys))]
    return [Match(*key, *sides) for key, sides in zip(keys, zip(order[::2], order[1::2]))]
