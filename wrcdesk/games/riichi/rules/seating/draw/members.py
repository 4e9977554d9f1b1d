"""Players as the seating mathematics sees them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wrcdesk.core.countries import country_name, find_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import ENGLISH, speaking, tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import KeptApart, Player
from wrcdesk.seating.members import Member


def home_of(player: Player) -> str:
    """The country; for staff and for a player without one, the organization."""
    if player.staff:
        return tr("Staff and invitees")
    return country_name(player.country) if player.country else player.organization


def region_of(player: Player) -> str:
    country = None if player.staff else find_country(player.country)
    return country.region if country else ""


def _pins(players: Sequence[Player], tables: Sequence[int]) -> dict[int, int]:
    """Each pinned player's table, counted from 1. If theirs is gone, the last that is free."""
    pins: dict[int, int] = {}
    free = {number: position for position, number in enumerate(tables, start=1)}
    pinned = [
        (p.pinned_table, p.number) for p in players if p.pinned_table and p.status != SUBSTITUTE
    ]
    for table, player in sorted(pinned, key=lambda pin: (pin[0] not in free, pin)):
        if free:
            pins[player] = free.pop(table if table in free else max(free))
    return pins


@speaking(ENGLISH)
def members_of(facts: Facts, numbers: Iterable[int], tables: Sequence[int] = ()) -> list[Member]:
    """The field of one round, at tables with these numbers: by default, from 1 on.

    Its groups are named in English, since no seating may depend on the language."""
    players = [facts[Player][number] for number in numbers]
    apart = defaultdict(set)
    for one, other in facts[KeptApart].values():
        apart[one].add(other)
        apart[other].add(one)
    pins = _pins(players, tables or range(1, (len(players) + 3) // 4 + 1))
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
            team=p.team if settings(facts).team_mates_apart else "",
        )
        for p in players
    ]
