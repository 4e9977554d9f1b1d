"""A game between two venues has two slips. The second confirms the first, or disputes it."""

from collections.abc import Set

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.chess.rules.rows import Game, MatchKey, SecondSlip


def awaits_a_slip(facts: Facts, key: MatchKey, number: int, venue: str | None = None) -> bool:
    """With a venue: whether it may be that hall's which is still to come."""
    slip = facts[SecondSlip].get((*key, number))
    return bool(slip and not slip.result and slip.first_venue != venue)


@derived
def disputes(facts: Facts) -> list[SecondSlip]:
    games = facts[Game]
    slips = facts[SecondSlip].items()
    return [s for key, s in slips if s.result and key in games and s.result != games[key].result]


@derived
def disputed_matches(facts: Facts) -> Set[MatchKey]:
    return {slip[:3] for slip in disputes(facts)}


def is_disputed(facts: Facts, key: MatchKey, number: int) -> bool:
    return any(slip[:4] == (*key, number) for slip in disputes(facts))
