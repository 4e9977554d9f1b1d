"""Players as the seating mathematics sees them."""

from collections import defaultdict
from collections.abc import Iterable

from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.roster import group_of, region_of
from wrcdesk.formats.wrc.rules.rows import KeptApart, Player
from wrcdesk.seating.members import Member


def home_of(player: Player) -> str:
    """The country; for staff and for a player without one, the organization."""
    return group_of(player) if player.staff or not player.country else country_name(player.country)


def members_of(facts: Facts, numbers: Iterable[int]) -> list[Member]:
    """The field of one round. A pin to a table that this field does not fill has no effect."""
    players = [facts[Player][number] for number in numbers]
    apart = defaultdict(set)
    for one, other in facts[KeptApart].values():
        apart[one].add(other)
        apart[other].add(one)
    pinned = {p.pinned_table: p.number for p in players if p.pinned_table}
    pins = {number: table for table, number in pinned.items() if 4 * table < len(players) + 4}
    return [
        Member(p.number, substitute=True)
        if p.status == SUBSTITUTE
        else Member(
            p.number,
            home_of(p),
            region_of(p),
            "" if p.staff else p.organization.casefold(),
            apart=frozenset(apart.get(p.number, ())),
            pinned=pins.get(p.number, 0),
        )
        for p in players
    ]
