"""Pinning a player to a table, and keeping two players apart."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import ACTIVE, called, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.draw import ticket_notes
from wrcdesk.games.riichi.rules.attendance.moves import fairness_notes
from wrcdesk.games.riichi.rules.attendance.repair import repaired_tables
from wrcdesk.games.riichi.rules.attendance.roster import late_entries, table_count
from wrcdesk.games.riichi.rules.plan.rounds import qualifying_codes, whereabouts
from wrcdesk.games.riichi.rules.plan.settings import DEALT, DRAWING, DRAWN, settings
from wrcdesk.games.riichi.rules.rows import Begun, KeptApart, Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.rules.seating.draw.refit import with_draw_in_step
from wrcdesk.games.riichi.rules.seating.seat_rounds import band_method


def _entrant(facts: Facts, number: int) -> Player:
    player = known_player(facts[Player], number)
    if player.status != ACTIVE:
        raise Refusal(tr("{name} is not an entrant.", name=called(player)), "player")
    return player


def _honoured(facts: Facts) -> Facts:
    """During the draw the schedule is made anew; tables that were handed out are repaired."""
    state = settings(facts).draw_state
    if state == DRAWING:
        return with_draw_in_step(facts, afresh=settings(facts).optimised)
    if state == DRAWN and not facts[Begun] and not late_entries(facts):
        return with_draw_in_step(facts)
    by_field = defaultdict(list)
    for code in qualifying_codes(facts):
        if code not in facts[Begun] and band_method(facts, code, 1)[0].searches:
            by_field[frozenset(whereabouts(facts, code))].append(code)
    after = facts
    for field, codes in by_field.items():
        after = after.put(*repaired_tables(after, codes, field, "wishes"))
    is_unfair = quality(after).most_meetings > quality(facts).most_meetings
    if (
        state == DEALT
        and not (facts[Begun] or late_entries(facts))
        and (is_unfair or quality(after).apart_meetings)
    ):
        # A repair goes round by round. Before play, a new draw may do better.
        return min(after, with_draw_in_step(facts, afresh=True), key=lambda f: quality(f).price)
    return after


def _outcome(before: Facts, wished: Facts, sentence: str) -> Outcome:
    after = _honoured(wished)
    notes = (*_notes(before, after), *ticket_notes(before, after))
    return Outcome(after, sentence, notes=notes, drastic=before[Seating] != after[Seating])


def _notes(before: Facts, after: Facts) -> Iterator[str]:
    moved = {
        player
        for code in qualifying_codes(after)
        for player, table in whereabouts(after, code).items()
        if whereabouts(before, code).get(player, table) != table
    }
    new = quality(after)
    if moved:
        yield trn("{n} player's tables change.", "{n} players' tables change.", len(moved))
        yield from fairness_notes(before, after)
    if new.apart_meetings:
        yield trn(
            "Pairs to keep apart still meet once.",
            "Pairs to keep apart still meet {n} times.",
            new.apart_meetings,
        )


@dataclass(frozen=True)
class PinToTable(RiichiAction):
    """For every qualifying round that has not begun. No table takes the pin away."""

    player: int
    table: int | None

    def change(self, facts: Facts) -> Outcome:
        player = known_player(facts[Player], self.player)
        sentence = tr("Unpinned {name}", name=called(player))
        if self.table is not None:
            self._check(facts, self.table)
            sentence = tr("Pinned {name} to table {n}", name=called(player), n=self.table)
        if player.pinned_table == self.table:
            return Outcome(facts, sentence)
        return _outcome(facts, facts.put(player._replace(pinned_table=self.table)), sentence)

    def _check(self, facts: Facts, table: int) -> None:
        _entrant(facts, self.player)
        last = max(whereabouts(facts, qualifying_codes(facts)[-1]).values(), default=0)
        if not 1 <= table <= (last := last or table_count(facts)):
            raise Refusal(tr("Tables run from 1 to {n}.", n=last), "table")
        for other in facts[Player].values():
            if other.pinned_table == table and other.number != self.player:
                text = tr("{name} is pinned to table {n}, and the two would meet in every round.")
                raise Refusal(text.format(name=called(other), n=table), "table")


@dataclass(frozen=True)
class KeepApart(RiichiAction):
    player: int
    other: int
    wanted: bool = True

    def change(self, facts: Facts) -> Outcome:
        if self.player == self.other:
            raise Refusal(tr("Choose two different players."), "other")
        pair = KeptApart(*sorted((self.player, self.other)))
        one, other = (
            called(_entrant(facts, n)) if self.wanted else called(known_player(facts[Player], n))
            for n in pair
        )
        text = tr("Keep {a} and {b} apart") if self.wanted else tr("{a} and {b} may meet again")
        if (pair in facts[KeptApart]) == self.wanted:
            return Outcome(facts, "")
        wished = facts.put(pair) if self.wanted else facts.remove(pair)
        return _outcome(facts, wished, text.format(a=one, b=other))
