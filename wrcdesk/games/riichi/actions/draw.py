"""The seat draw (WRC 2022, 1): slots or pots, the registration desk, and the rest by lot."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.lots import draw_lot
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, called, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed, whole_number
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.players import NoShow
from wrcdesk.games.riichi.rules.attendance.field_changes import field_of, with_fields
from wrcdesk.games.riichi.rules.attendance.moves import seating_notes, turn_notes
from wrcdesk.games.riichi.rules.attendance.roster import (
    entrants,
    late_entries,
    not_checked_in,
    table_count,
)
from wrcdesk.games.riichi.rules.attendance.turns import takes_turns
from wrcdesk.games.riichi.rules.plan.rounds import (
    drawn_codes,
    has_open_play,
    qualifying_codes,
    round_of,
    round_title,
    rounds,
    seatings_of,
)
from wrcdesk.games.riichi.rules.plan.settings import DEALT, DRAW_STATE, DRAWING, IMPORTED, settings
from wrcdesk.games.riichi.rules.rows import Begun, Place, Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.field import in_field
from wrcdesk.games.riichi.rules.seating.draw.lots import (
    container,
    container_name,
    holding,
    lot_purpose,
    with_recorded,
)
from wrcdesk.games.riichi.rules.seating.draw.members import home_of
from wrcdesk.games.riichi.rules.seating.draw.places import number_of, pot_title, pots
from wrcdesk.games.riichi.rules.seating.draw.refit import with_draw_in_step
from wrcdesk.games.riichi.rules.seating.draw.schedule import draw_warnings, draws_tickets
from wrcdesk.games.riichi.rules.seating.seat_rounds import with_order_drawn


def _in_words(facts: Facts, player: Player) -> str:
    """The ticket's label, for the middle of a sentence."""
    if settings(facts).optimised:
        return tr("ticket {n}", n=number_of(player))
    return tr("slot {slot}, seat {seat}", slot=player.slot, seat=player.seat)


def _opened(facts: Facts, afresh: bool = False, seed: str = "") -> Facts:
    if facts[Begun]:
        raise Refusal(tr("Play has begun, so the draw is closed."))
    if len(entrants(facts)) < 4:
        raise Refusal(tr("A draw needs at least 4 players; there are {n}.", n=len(entrants(facts))))
    if not (draws_tickets(facts) or settings(facts).draw_state == IMPORTED):
        raise Refusal(
            tr("This event has no seats to draw one by one: it is drawn for everybody at once.")
        )
    if not settings(facts).draw_state:
        facts = with_settings(facts, {DRAW_STATE: DRAWING})
    return with_draw_in_step(facts, afresh, seed)


@dataclass(frozen=True)
class AllotSlots(RiichiAction):
    """Open the draw, or fit in late entries. `afresh` proposes all undrawn slots anew, or
    searches for another optimised schedule."""

    afresh: bool = False
    seed: str = ""

    def change(self, facts: Facts) -> Outcome:
        after = _opened(facts, self.afresh, self.seed)
        notes = ticket_notes(facts, after) + _overridden_notes(facts, after)
        if late := late_entries(facts):
            sentence = tr("Fitted in {who}", who=listed(called(p) for p in late))
            return Outcome(after, sentence, notes=notes)
        text = tr("Allotted slots for {n} tables")
        if settings(facts).optimised:
            text = tr("Made an optimised schedule for {n} tables")
        return Outcome(after, text.format(n=table_count(after)), notes=notes)


def ticket_notes(before: Facts, after: Facts) -> tuple[str, ...]:
    old, new = ([place.tables for place in facts[Place].values()] for facts in (before, after))
    if not old or old == new:
        return ()
    return (tr("The tables on the tickets have changed. Tickets already drawn stand."),)


def _overridden_notes(before: Facts, after: Facts) -> tuple[str, ...]:
    """An entry list can give a seat above the last table, or more players to a slot than fit."""
    pairs = [(old, after[Player][old.number]) for old in entrants(before) if old.slot_fixed]
    moved = [
        called(old)
        for old, new in pairs
        if (old.seat and old.seat != new.seat)
        or (old.slot != new.slot and not settings(after).optimised)
    ]
    text = tr("With {n} tables there is no room for the slot or seat that was given to: {who}.")
    return (text.format(n=table_count(after), who=listed(moved)),) if moved else ()


@dataclass(frozen=True)
class MoveToSlot(RiichiAction):
    """These players stay in the slot; others without a seat make room."""

    numbers: Sequence[int]
    slot: int

    def change(self, facts: Facts) -> Outcome:
        if settings(facts).optimised:
            raise Refusal(tr("The optimised schedule has no slots."))
        facts = _opened(facts)
        players = [known_player(facts[Player], number) for number in self.numbers]
        if seated := [called(p) for p in players if p.seat or p.status != ACTIVE]:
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
        who = listed(called(player) for player in players)
        sentence = tr("Moved to slot {slot}: {who}", slot=self.slot, who=who)
        after = with_draw_in_step(moved, afresh=True)
        return Outcome(after, sentence, notes=_making_room_notes(moved, after))


def _making_room_notes(before: Facts, after: Facts) -> tuple[str, ...]:
    groups = Counter(
        (home_of(new) or new.name, new.slot)
        for new in entrants(after)
        if new.slot != before[Player][new.number].slot
    )
    moves = [
        tr("{group} ({n}) to slot {slot}", group=group, n=count, slot=slot)
        for (group, slot), count in groups.most_common()
    ]
    return (tr("To make room: {moves}.", moves=listed(moves)),) if moves else ()


@dataclass(frozen=True)
class DrawSeat(RiichiAction):
    """One player at the registration desk: the seat from a physical lot, or drawn from `seed`."""

    player: int
    seat: int | None = None
    """With the optimised schedule, the number."""
    slot: int | None = None
    """As written on the physical lot, to be checked."""
    seed: str = ""

    def change(self, facts: Facts) -> Outcome:
        facts = _opened(facts)
        player = known_player(facts[Player], self.player)._replace(checked_in=True)
        imported = settings(facts).draw_state == IMPORTED
        if player.seat and not imported:
            text = tr("{name} already has {ticket}.")
            raise Refusal(text.format(name=called(player), ticket=_in_words(facts, player)), "seat")
        if imported or not (pool := container(facts, player)):
            raise Refusal(tr("{name} is not in the draw.", name=called(player)))
        if self.seat is None:
            purpose = lot_purpose(facts, player)
            facts, (drawn,) = draw_lot(facts, purpose, self.seed, pool, [player.number])
            facts = facts.put(holding(facts, player, drawn))
        else:
            check = self._check_number if settings(facts).optimised else self._check_seat
            check(facts, player, pool)
            facts = with_recorded(facts, player, self.seat)
        ticket = _in_words(facts, facts[Player][player.number])
        return Outcome(
            with_draw_in_step(facts), tr("{name} drew {ticket}", name=called(player), ticket=ticket)
        )

    def _check_seat(self, facts: Facts, player: Player, pool: Sequence[int]) -> None:
        if self.slot not in (None, player.slot):
            text = tr("That lot is from slot {wrong}, but {name} draws from slot {slot}.")
            raise Refusal(
                text.format(wrong=self.slot, name=called(player), slot=player.slot), "seat"
            )
        for other in in_field(facts):
            if (other.slot, other.seat) == (player.slot, self.seat):
                text = tr("Seat {seat} of slot {slot} is taken by {name}.", **other._asdict())
                raise Refusal(text, "seat")
        if self.seat not in pool:
            raise Refusal(tr("Seats run from 1 to {n}.", n=table_count(facts)), "seat")

    def _check_number(self, facts: Facts, player: Player, pool: Sequence[int]) -> None:
        if self.slot is not None or self.seat not in facts[Place]:
            raise Refusal(tr("Tickets run from 1 to {n}.", n=len(facts[Place])), "seat")
        for other in in_field(facts):
            if number_of(other) == self.seat:
                text = tr("Ticket {n} is taken by {name}.", n=self.seat, name=called(other))
                raise Refusal(text, "seat")
        if self.seat not in pool:
            text = tr("Ticket {n} is set aside for “{wrong}”, but {name} is with “{pot}”.")
            wrong, pot = (
                pot_title(facts, key)
                for key in (facts[Place][self.seat].pot, pots(facts)[player.number])
            )
            raise Refusal(
                text.format(n=self.seat, wrong=wrong, name=called(player), pot=pot), "seat"
            )


def lot_hint(facts: Facts) -> str:
    if settings(facts).optimised:
        return tr("Type the number on the ticket, such as 17.")
    return tr("Type the seat, such as 17, or slot and seat, such as 2-17.")


def typed_lot(facts: Facts, player: int, text: str) -> DrawSeat:
    try:
        *slot, seat = map(whole_number, re.split(r"[\s/:.,-]+", text.strip(), maxsplit=1))
    except Refusal:
        raise Refusal(lot_hint(facts), "seat") from None
    return DrawSeat(player, seat, slot[0] if slot else None)


@dataclass(frozen=True)
class ReturnSeat(RiichiAction):
    """Put a seat that was typed in wrongly back into the container."""

    player: int

    def change(self, facts: Facts) -> Outcome:
        player = known_player(_opened(facts)[Player], self.player)
        if player.seat is None:
            raise Refusal(tr("{name} has no seat yet.", name=called(player)))
        sentence = tr(
            "{name} gave back {ticket}", name=called(player), ticket=_in_words(facts, player)
        )
        return Outcome(with_draw_in_step(facts.put(player._replace(seat=None))), sentence)


@dataclass(frozen=True)
class FinishDraw(RiichiAction):
    """Draw for everyone who has no seat yet, and so seat all qualifying rounds."""

    seed: str

    def change(self, facts: Facts) -> Outcome:
        if has_open_play(facts):
            return Outcome(facts, "", notes=(tr("Open play needs no draw."),))
        is_joining = facts[Begun] and late_entries(facts) and takes_turns(facts)
        if is_joining or not (draws_tickets(facts) or settings(facts).draw_state == IMPORTED):
            return self._for_everybody(facts)
        if (
            facts[Seating]
            and not late_entries(facts)
            and settings(facts).draw_state not in ("", DRAWING)
        ):
            for code in drawn_codes(facts):
                if not seatings_of(facts, code):
                    text = tr("The seating was imported, and lacks {round}. Import that too.")
                    raise Refusal(text.format(round=round_title(facts, code)))
            return Outcome(facts, "", notes=(tr("The draw is already complete."),))
        before, facts = facts, _opened(facts)
        if settings(facts).draw_state == IMPORTED:
            sentence = tr("Seated the late entries in the substitutes' chairs")
            if takes_turns(facts):
                sentence = tr(
                    "Fitted in {who}", who=listed(called(p) for p in late_entries(before))
                )
            return Outcome(facts, sentence)
        waiting = defaultdict(list)
        for player in in_field(facts):
            if player.seat is None:
                waiting[container_name(facts, player)].append(player)
        holders: list[Player] = []
        for purpose, takers in sorted(waiting.items()):
            pool, numbers = container(facts, takers[0]), [player.number for player in takers]
            facts, outcome = draw_lot(facts, purpose, self.seed, pool, numbers)
            holders += [holding(facts, player, drawn) for player, drawn in zip(takers, outcome)]
        text = trn(
            "Drew {n} seat from the seed “{seed}”, and seated the qualifying rounds",
            "Drew {n} seats from the seed “{seed}”, and seated the qualifying rounds",
            len(holders),
            seed=self.seed,
        )
        if settings(facts).optimised:
            text = trn(
                "Drew {n} ticket from the seed “{seed}”, and seated the qualifying rounds",
                "Drew {n} tickets from the seed “{seed}”, and seated the qualifying rounds",
                len(holders),
                seed=self.seed,
            )
        text = text if holders else tr("Seated the qualifying rounds")
        after = with_draw_in_step(facts.put(*holders)) if holders else facts
        after = with_order_drawn(after, self.seed)
        seated = [code for code in qualifying_codes(after) if seatings_of(after, code)]
        if len(seated) < len(qualifying_codes(after)):
            rounds = listed(round_title(after, code) for code in seated)
            text = tr(
                "Drew from the seed “{seed}”, and seated {rounds}", seed=self.seed, rounds=rounds
            )
        notes = (*draw_warnings(after), *ticket_notes(before, after))
        notes += _overridden_notes(before, after)
        return Outcome(after, text, notes=notes)

    def _for_everybody(self, facts: Facts) -> Outcome:
        """With no tickets. Once the draw is made, it seats those who have entered since."""
        if len(entrants(facts)) < 4:
            raise Refusal(
                tr("A draw needs at least 4 players; there are {n}.", n=len(entrants(facts)))
            )
        codes, late = drawn_codes(facts), late_entries(facts)
        if facts[Begun] or (codes and settings(facts).draw_state == DEALT):
            to_come = (
                i.code
                for i in rounds(facts)
                if i.state == "seated" and i.code in qualifying_codes(facts)
            )
            fields = {
                c: {*field_of(facts, c), *(p.number for p in late)}
                for c in to_come
                if late and not round_of(facts, c).is_manual
            }
            if not fields:
                return Outcome(facts, "", notes=(tr("The draw is already complete."),))
            after = with_fields(facts, fields, self.seed)
            sentence = tr("Fitted in {who}", who=listed(called(player) for player in late))
            return Outcome(after, sentence, notes=tuple(seating_notes(facts, after)))
        after = with_order_drawn(facts, self.seed, wanted=bool(codes))
        if codes:
            after = with_draw_in_step(with_settings(after, {DRAW_STATE: DEALT}), True, self.seed)
        notes = [*draw_warnings(after), *turn_notes(facts, after)]
        if not codes:
            notes.append(
                tr(
                    "{round} is seated by hand: seat it, or import its seating.",
                    round=round_title(facts, qualifying_codes(facts)[0]),
                )
            )
        return Outcome(
            after, tr("Made the draw from the seed “{seed}”", seed=self.seed), notes=tuple(notes)
        )


@dataclass(frozen=True)
class DrawThoseHere(RiichiAction):
    """Whoever is not checked in is a no-show, and the others are drawn."""

    seed: str

    def change(self, facts: Facts) -> Outcome:
        if not (absent := not_checked_in(facts)):
            return FinishDraw(self.seed).change(facts)
        left_out = NoShow([player.number for player in absent]).change(facts)
        drawn = FinishDraw(self.seed).change(left_out.facts)
        return drawn._replace(sentence=joined(". ", (left_out.sentence, drawn.sentence)))
