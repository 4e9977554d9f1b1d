"""The optimised schedule as a lot: numbered places, drawn among those who are interchangeable.

A number is stored as a slot and a seat, so that 1 to 4 are seat 1. Numbers then stand, or are
drawn again when a table goes, by the same rules as seats.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wrcdesk.core.countries import region_name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import ENGLISH, in_english, msg, speaking, tr
from wrcdesk.core.lots import spaced
from wrcdesk.core.players import SUBSTITUTE, called
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes
from wrcdesk.games.riichi.rules.rows import Place, Player
from wrcdesk.games.riichi.rules.seating.draw.field import in_field, padded_field
from wrcdesk.games.riichi.rules.seating.draw.members import home_of, members_of
from wrcdesk.seating.members import Member, kinds
from wrcdesk.seating.winds import WINDS


def number_of(player: Player) -> int | None:
    return 4 * (player.seat - 1) + player.slot if player.slot and player.seat else None


def slot_and_seat(number: int) -> tuple[int, int]:
    return (number - 1) % 4 + 1, (number - 1) // 4 + 1


def with_number(player: Player, number: int) -> Player:
    slot, seat = slot_and_seat(number)
    return player._replace(slot=slot, seat=seat, slot_fixed=False)


_SUBSTITUTES = msg("Substitutes")


def _titles(facts: Facts, field: Sequence[Player]) -> dict[int, str]:
    spelled = {player.organization.casefold(): player.organization for player in field}

    def title(player: Player, kind: Member) -> str:
        if kind.substitute:
            return str(_SUBSTITUTES)
        if kind.apart or kind.pinned:
            return called(player)
        organization = spelled[kind.organization] if kind.organization else ""
        if kind.group:
            return " · ".join(dict.fromkeys(filter(None, (home_of(player), organization))))
        region = region_name(kind.region)
        others = tr("Others from {region}", region=region) if region else tr("Others")
        return " · ".join(filter(None, (others, organization)))

    alike = kinds(members_of(facts, (player.number for player in field)))
    return {player.number: title(player, kind) for player, kind in zip(field, alike)}


@speaking(ENGLISH)
def _pots(facts: Facts, field: Sequence[Player]) -> dict[int, str]:
    """A pot's key is its title in English, whatever the laptop speaks."""
    return _titles(facts, field)


def pot_title(facts: Facts, pot: str) -> str:
    return _pot_titles(facts).get(pot, pot)


@derived
def _pot_titles(facts: Facts) -> Mapping[str, str]:
    return {pots(facts)[player]: title for player, title in _titles(facts, in_field(facts)).items()}


@derived
def pots(facts: Facts) -> Mapping[int, str]:
    """Each player's pot: those with whom they could change places at no cost."""
    return _pots(facts, in_field(facts))


@derived
def open_numbers(facts: Facts) -> Mapping[str, Sequence[int]]:
    """What is left in each pot."""
    taken = {number_of(player) for player in in_field(facts)}
    left: dict[str, list[int]] = {}
    for place in facts[Place].values():
        if place.number not in taken:
            left.setdefault(place.pot, []).append(place.number)
    return left


def with_places(facts: Facts, seed: str, afresh: bool = False) -> Facts:
    """Pad the field and have a place for everyone. Numbers already drawn stand, unless their
    table is gone. So do the programmes, unless `afresh` or the tables or rounds have changed."""
    facts, field = padded_field(facts)
    pot, rounds = _pots(facts, field), len(drawn_codes(facts))
    places = list(facts[Place].values())
    if afresh or len(places) != len(field) or any(len(p.winds) != rounds for p in places):
        facts = facts.remove(*places).put(*_searched_places(facts, field, pot, seed))
    else:
        facts = facts.put(*_passed_on(places, field, pot))
    facts = facts.put(*(p._replace(slot=None) for p in field if not (p.seat or p.slot_fixed)))
    padding = [p for p in field if p.status == SUBSTITUTE and not p.seat]
    left = open_numbers(facts).get(in_english(_SUBSTITUTES), ())
    return facts.put(*map(with_number, padding, left))


def _passed_on(
    places: Sequence[Place], field: Sequence[Player], pot: Mapping[int, str]
) -> list[Place]:
    """Places that nobody is left to draw go to the pots that are short of one."""
    holders = {number_of(player): player.number for player in field}
    wanted = Counter(pot[player.number] for player in field if not player.seat)
    moved, spare = [], []
    for place in places:
        if place.number in holders:
            moved.append(place._replace(pot=pot[holders[place.number]]))
        elif wanted[place.pot]:
            wanted[place.pot] -= 1
        else:
            spare.append(place)
    return moved + [place._replace(pot=name) for place, name in zip(spare, wanted.elements())]


def _searched_places(
    facts: Facts, field: Sequence[Player], pot: Mapping[int, str], seed: str
) -> list[Place]:
    """Each pot gets a run of numbers, the largest pot first, so tickets are easy to sort."""
    field, sizes = sorted(field), Counter(pot.values())
    held = {player.number: number for player in field if (number := number_of(player))}
    first = {pot[player.number]: player.number for player in reversed(field)}
    waiting = sorted(
        (player for player in field if player.number not in held),
        key=lambda p: (p.status == SUBSTITUTE, -sizes[pot[p.number]], first[pot[p.number]]),
    )
    free = sorted(set(range(1, len(field) + 1)).difference(held.values()))
    held.update(zip((player.number for player in waiting), free))
    members = tuple(members_of(facts, (player.number for player in field)))
    return [
        Place(held[player.number], pot[player.number], spaced(row.tables), "".join(row.winds))
        for player, row in zip(field, _search(members, len(drawn_codes(facts)), seed))
    ]


class _Found(NamedTuple):
    tables: list[int]
    winds: list[str]


# A dialog previews an action before it applies it, and one search should serve both.
@lru_cache(maxsize=2)
def _search(members: tuple[Member, ...], rounds: int, seed: str) -> list[_Found]:
    from wrcdesk.seating.ahead import optimised

    found = [_Found([], []) for _ in members]
    for tables in optimised(members, rounds, seed):
        for number, table in enumerate(tables, start=1):
            for p, wind in zip(table, WINDS):
                found[p].tables.append(number)
                found[p].winds.append(wind)
    return found
