"""The seat draw (WRC 2022, 1): slots, the registration desk, and the rest by lot."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import draw_lot, record_lot
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.formats.wrc.actions.imported_seating import refitted_import
from wrcdesk.formats.wrc.rules.field import SLOTS, in_field, open_seats, settled_field
from wrcdesk.formats.wrc.rules.invariants import SEAT_LOT
from wrcdesk.formats.wrc.rules.roster import entrants, late_entries, table_count
from wrcdesk.formats.wrc.rules.rounds import qualifying_codes
from wrcdesk.formats.wrc.rules.rows import Begun, Player, Seating
from wrcdesk.formats.wrc.rules.schedule import draw_warnings, scheduled
from wrcdesk.formats.wrc.rules.settings import DRAW_STATE, DRAWING, DRAWN, IMPORTED, settings


def refitted(facts: Facts, afresh: bool = False) -> Facts:
    """Before round 1, bring the draw into line with the field, keeping every seat that can stand.

    The rounds are seated exactly when every entrant has a seat.
    """
    state = settings(facts).draw_state
    if state == IMPORTED:
        return refitted_import(facts)
    if not state:
        return facts
    facts = settled_field(facts.remove(*facts[Seating].values()), afresh)
    if len(entrants(facts)) < 4 or any(player.seat is None for player in entrants(facts)):
        return with_settings(facts, {DRAW_STATE: DRAWING})
    for player in in_field(facts):
        if player.slot and player.seat is None:
            pool = open_seats(facts, player.slot)
            facts = record_lot(facts, _purpose(player), pool, pool[:1], [player.number])
            facts = facts.put(player._replace(seat=pool[0]))
    facts = facts.put(*scheduled(facts, qualifying_codes(facts)))
    return with_settings(facts, {DRAW_STATE: DRAWN})


def _purpose(player: Player) -> str:
    return f"{SEAT_LOT} {player.slot}, player {player.number}"


def _opened(facts: Facts, afresh: bool = False) -> Facts:
    if facts[Begun]:
        raise Refusal(tr("Play has begun, so the draw is closed."))
    if len(entrants(facts)) < 4:
        raise Refusal(tr("A draw needs at least 4 players; there are {n}.", n=len(entrants(facts))))
    if not settings(facts).draw_state:
        facts = with_settings(facts, {DRAW_STATE: DRAWING})
    return refitted(facts, afresh)


class AllotSlots(NamedTuple):
    """Open the draw, or fit in late entries. `afresh` proposes all undrawn slots anew."""

    afresh: bool = False

    def run(self, facts: Facts) -> Outcome:
        after = _opened(facts, self.afresh)
        if late := late_entries(facts):
            return Outcome(after, tr("Fitted in {who}", who=listed(p.name for p in late)))
        sentence = tr("Allotted slots for {n} tables", n=table_count(after))
        return Outcome(after, sentence, notes=draw_warnings(after))


class MoveToSlot(NamedTuple):
    """These players stay in the slot; others without a seat make room."""

    numbers: Sequence[int]
    slot: int

    def run(self, facts: Facts) -> Outcome:
        facts = _opened(facts)
        players = [known_player(facts[Player], number) for number in self.numbers]
        if seated := [p.name for p in players if p.seat or p.status != ACTIVE]:
            raise Refusal(
                tr("Only entrants without a seat can move, not {who}.", who=listed(seated))
            )
        staying = sum(
            p.slot == self.slot and bool(p.seat or p.slot_fixed or p.status == SUBSTITUTE)
            for p in in_field(facts)
            if p.number not in self.numbers
        )
        if len(players) > (room := table_count(facts) - staying):
            text = tr("Slot {slot} has room for {room}, not {n}.")
            raise Refusal(text.format(slot=self.slot, room=room, n=len(players)))
        moved = facts.put(*(p._replace(slot=self.slot, slot_fixed=True) for p in players))
        who = listed(player.name for player in players)
        sentence = tr("Moved to slot {slot}: {who}", slot=self.slot, who=who)
        return Outcome(refitted(moved, afresh=True), sentence)


class DrawSeat(NamedTuple):
    """One player at the registration desk: the seat from a physical lot, or drawn from `seed`."""

    player: int
    seat: int | None = None
    slot: int | None = None
    """As written on the physical lot, to be checked."""
    seed: str = ""

    def run(self, facts: Facts) -> Outcome:
        facts = _opened(facts)
        player = known_player(facts[Player], self.player)
        if player.slot is None or settings(facts).draw_state == IMPORTED:
            raise Refusal(tr("{name} is not in the draw.", name=player.name))
        if player.seat:
            text = tr("{name} already has slot {slot}, seat {seat}.", **player._asdict())
            raise Refusal(text, "seat")
        pool, purpose = open_seats(facts, player.slot), _purpose(player)
        if self.seat is None:
            facts, (seat,) = draw_lot(facts, purpose, self.seed, pool, [player.number])
        else:
            self._check_ticket(facts, player, pool)
            seat = self.seat
            facts = record_lot(facts, purpose, pool, [seat], [player.number])
        player = player._replace(seat=seat, checked_in=True)
        sentence = tr("{name} drew slot {slot}, seat {seat}", **player._asdict())
        return Outcome(refitted(facts.put(player)), sentence)

    def _check_ticket(self, facts: Facts, player: Player, pool: Sequence[int]) -> None:
        if self.slot not in (None, player.slot):
            text = tr("That lot is from slot {wrong}, but {name} draws from slot {slot}.")
            raise Refusal(text.format(wrong=self.slot, name=player.name, slot=player.slot), "seat")
        for other in in_field(facts):
            if (other.slot, other.seat) == (player.slot, self.seat):
                text = tr("Seat {seat} of slot {slot} is taken by {name}.", **other._asdict())
                raise Refusal(text, "seat")
        if self.seat not in pool:
            raise Refusal(tr("Seats run from 1 to {n}.", n=table_count(facts)), "seat")


class ReturnSeat(NamedTuple):
    """Put a seat that was typed in wrongly back into the container."""

    player: int

    def run(self, facts: Facts) -> Outcome:
        player = known_player(_opened(facts)[Player], self.player)
        if player.seat is None:
            raise Refusal(tr("{name} has no seat yet.", name=player.name))
        sentence = tr("{name} gave back slot {slot}, seat {seat}", **player._asdict())
        return Outcome(refitted(facts.put(player._replace(seat=None))), sentence)


class FinishDraw(NamedTuple):
    """Draw for everyone who has no seat yet, and so seat all qualifying rounds."""

    seed: str

    def run(self, facts: Facts) -> Outcome:
        if facts[Seating] and not late_entries(facts):
            return Outcome(facts, "", notes=(tr("The draw is already complete."),))
        facts = _opened(facts)
        if settings(facts).draw_state == IMPORTED:
            return Outcome(facts, tr("Seated the late entries in the substitutes' chairs"))
        waiting = [player for player in in_field(facts) if player.seat is None]
        for slot in SLOTS:
            if takers := [player for player in waiting if player.slot == slot]:
                pool, numbers = open_seats(facts, slot), [player.number for player in takers]
                facts, seats = draw_lot(facts, f"{SEAT_LOT} {slot}", self.seed, pool, numbers)
                facts = facts.put(*(p._replace(seat=seat) for p, seat in zip(takers, seats)))
        sentence = trn(
            "Drew {n} seat from the seed “{seed}”, and seated the qualifying rounds",
            "Drew {n} seats from the seed “{seed}”, and seated the qualifying rounds",
            len(waiting),
            seed=self.seed,
        )
        sentence = sentence if waiting else tr("Seated the qualifying rounds")
        return Outcome(refitted(facts), sentence, notes=draw_warnings(facts))
