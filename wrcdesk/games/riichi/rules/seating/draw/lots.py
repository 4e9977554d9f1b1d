"""What a player draws from, the lot on record, and whether everyone holds what they drew."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot, numbers, record_lot
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Place, Player
from wrcdesk.games.riichi.rules.seating.draw.field import open_seats
from wrcdesk.games.riichi.rules.seating.draw.places import (
    number_of,
    open_numbers,
    pots,
    with_number,
)

SEAT_LOT = "seats in slot"
NUMBER_LOT = "numbers for"


def container(facts: Facts, player: Player) -> Sequence[int]:
    """The seats, or numbers, that this player draws from."""
    if settings(facts).optimised:
        return open_numbers(facts).get(pots(facts).get(player.number, ""), ())
    return open_seats(facts, player.slot) if player.slot else ()


def container_name(facts: Facts, player: Player) -> str:
    if settings(facts).optimised:
        # Not by the pot's name: a lot must not depend on how that is worded.
        return f"{NUMBER_LOT} the pot of {container(facts, player)[0]}"
    return f"{SEAT_LOT} {player.slot}"


def lot_purpose(facts: Facts, player: Player) -> str:
    return f"{container_name(facts, player)}, player {player.number}"


def holding(facts: Facts, player: Player, drawn: int) -> Player:
    return with_number(player, drawn) if settings(facts).optimised else player._replace(seat=drawn)


def with_recorded(facts: Facts, player: Player, drawn: int) -> Facts:
    pool, holder = container(facts, player), holding(facts, player, drawn)
    return record_lot(facts, lot_purpose(facts, player), pool, [drawn], [player.number]).put(holder)


def draw_faults(facts: Facts) -> Iterator[str]:
    """Lots are replayed; the search never is."""
    held = Counter((p.slot, p.seat) for p in facts[Player].values() if p.seat)
    for (slot, seat), holders in held.items():
        if holders > 1:
            yield tr("Seat {seat} of slot {slot} is held twice.", seat=seat, slot=slot)
    drawn = last_drawn(facts)
    for player in facts[Player].values():
        if player.seat and player.number in drawn and player.status != SUBSTITUTE:
            kind, outcome = drawn[player.number]
            if outcome != (player.seat if kind == SEAT_LOT else number_of(player)):
                yield tr("Player {n} does not have the seat that they drew.", n=player.number)
    chairs = Counter(at for p in facts[Place].values() for at in enumerate(p.tables.split()))
    if set(chairs.values()) - {4}:
        yield tr("The places of the optimised schedule do not make tables of four.")


def last_drawn(facts: Facts) -> dict[int, tuple[str, int]]:
    """For each player, the kind and the outcome of their latest lot in the draw."""
    return {
        player: (kind, outcome)
        for lot in facts[Lot].values()
        for kind in (SEAT_LOT, NUMBER_LOT)
        if lot.purpose.startswith(kind)
        for player, outcome in zip(numbers(lot.takers), numbers(lot.outcome))
    }
