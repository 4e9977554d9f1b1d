"""Whether everyone holds what they drew. Lots are replayed; the search never is."""

from collections import Counter
from collections.abc import Iterator

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot, numbers
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.draw.places import number_of
from wrcdesk.formats.wrc.rules.rows import Place, Player

SEAT_LOT = "seats in slot"
NUMBER_LOT = "numbers for"


def draw_faults(facts: Facts) -> Iterator[str]:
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
