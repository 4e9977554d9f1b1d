"""Settling a round that the corrected results would seat otherwise: reseat, or keep."""

from dataclasses import dataclass
from functools import partial

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, tidy
from wrcdesk.formats.reasons import stated
from wrcdesk.formats.wrc.actions.advance import with_ties_settled
from wrcdesk.formats.wrc.actions.base import RiichiAction
from wrcdesk.formats.wrc.actions.voiding import voiding_notes, with_voided
from wrcdesk.formats.wrc.rules.corrections.bracket import first_tables
from wrcdesk.formats.wrc.rules.corrections.disagreements import disagreement, is_under_way
from wrcdesk.formats.wrc.rules.corrections.kept import as_ruled
from wrcdesk.formats.wrc.rules.corrections.question import Disagreement
from wrcdesk.formats.wrc.rules.going_on import due_lineup, opening_misfit
from wrcdesk.formats.wrc.rules.knockout.candidates import is_available
from wrcdesk.formats.wrc.rules.knockout.replacements import (
    replaced,
    replacement_notes,
    with_reserves_seeded,
)
from wrcdesk.formats.wrc.rules.knockout.tables import bracket_seatings, with_seeds
from wrcdesk.formats.wrc.rules.order import closing_hanchan
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import (
    bracket_codes,
    round_of,
    round_title,
    seatings_of,
    table_label,
    whereabouts,
)
from wrcdesk.formats.wrc.rules.rows import Begun, KeptSeating, Player, Replacement, Seating, Seed
from wrcdesk.formats.wrc.rules.seat_rounds import with_rounds_seated, with_stage_opened
from wrcdesk.formats.wrc.rules.stages import replacements_in, stage_replacements
from wrcdesk.formats.wrc.rules.totals import stepped_in_at


def _found(facts: Facts, code: str) -> Disagreement:
    found = disagreement(facts, code)
    if found is None:
        raise Refusal(
            tr("{round} is seated as the results have it.", round=round_title(facts, code))
        )
    return found


@dataclass(frozen=True)
class Keep(RiichiAction):
    round: str
    reason: str

    def change(self, facts: Facts) -> Outcome:
        said, reason = _found(facts, self.round).said, stated(self.reason)
        text = tr("Ruled to stay as seated: {rounds}", rounds=round_title(facts, self.round))
        sentence = joined(". ", (text, joined(" ", said)))
        return Outcome(as_ruled(facts, [self.round], reason), sentence, reason)


@dataclass(frozen=True)
class Reseat(RiichiAction):
    """As the results have it. Only tables whose players change are touched."""

    round: str
    seed: str
    reason: str = ""
    """Needed once the round has begun."""

    def change(self, facts: Facts) -> Outcome:
        code, found = self.round, _found(facts, self.round)
        in_bracket, title = round_of(facts, code).in_bracket, round_title(facts, code)
        if is_under_way(facts, code) and not in_bracket:
            raise Refusal(tr("{round} has begun, so it stays as it is seated.", round=title))
        reason = stated(self.reason) if code in facts[Begun] else tidy(self.reason)
        after, notes = with_ties_settled(facts, self.seed) if found.ties else (facts, [])
        if settled := disagreement(after, code):
            after = _as_due(after, settled, reason) if in_bracket else _anew(after, code, self.seed)
        after = as_ruled(after.remove(KeptSeating(code, "", "")), [code], "")
        old, new = first_tables(facts, code), first_tables(after, code)
        sentence = (
            tr("Reseated the {round}", round=title)
            if in_bracket
            else tr("Seated anew: {round}", round=title)
        )
        if changed := [player for player in old | new if old.get(player) != new.get(player)]:

            def label(table: int | None) -> str:
                return table_label(facts, code, table) if table else tr("out")

            moves = (
                joined(" ", (names(after)[p].text, label(old.get(p)), "→", label(new.get(p))))
                for p in changed
            )
            sentence = joined(": ", (sentence, listed(moves, 12)))
        notes += [*replacement_notes(facts, after), *voiding_notes(facts, after)]
        return Outcome(after, sentence, reason, tuple(notes), drastic=True)


def _anew(facts: Facts, code: str, seed: str) -> Facts:
    planned = round_of(facts, code)
    if planned.number > 1:
        return with_rounds_seated(facts, [code], seed)
    bands = due_lineup(facts, planned.stage, partial(is_available, facts))
    if misfit := opening_misfit(facts, planned.stage, bands):
        raise Refusal(misfit)
    return with_stage_opened(
        facts.remove(*stage_replacements(facts, planned.stage)), planned.stage, bands, seed
    )


def _as_due(facts: Facts, found: Disagreement, reason: str) -> Facts:
    code, due = found.round, {p for players in found.tables.values() for p in players}

    def changes(table: int) -> bool:
        first, second = (
            set(facts[Seating][code, table, 1].players),
            set(closing_hanchan(facts, code, table).players),
        )
        return first != set(found.tables[table]) or bool((second - first) & due)

    tables = {table: players for table, players in found.tables.items() if changes(table)}
    emptied = [seating for seating in seatings_of(facts, code) if seating.table_no in tables]
    facts = _with_heirs(with_voided(facts, emptied, reason), found, emptied)
    facts = facts.put(*bracket_seatings(facts, code, tables))
    if found.seeds:
        facts = _with_last_seeds_as_newcomers(facts, found)
        playing = {p for each in bracket_codes(facts) for p in whereabouts(facts, each)}
        reserves = [p for p in facts[Seed] if p in playing and p not in found.seeds]
        facts = with_reserves_seeded(with_seeds(facts, found.seeds), reserves)
    facts = with_reserves_seeded(facts, sorted(due))
    gone = [
        player
        for players in tables.values()
        for player in players
        if not is_available(facts, player) and facts[Player][player].status != SUBSTITUTE
    ]
    return replaced(facts, code, dict.fromkeys(gone, 1), {})


def _with_last_seeds_as_newcomers(facts: Facts, found: Disagreement) -> Facts:
    """Where the seeds closed ranks behind a leaver, whoever is now the last seed came in."""
    early = [c for c in replacements_in(facts, found.round) if c.from_hanchan == 1]
    gone = {change.leaver for change in early}
    closed = [c for c in early if c.leaver not in (*found.seeds, *found.heirs)]
    last = [change for change in closed if change.newcomer not in gone]
    seeds = [player for player in found.seeds if player not in gone]
    return facts.put(*(c._replace(newcomer=p) for c, p in zip(last[::-1], seeds[::-1])))


def _with_heirs(facts: Facts, found: Disagreement, emptied: list[Seating]) -> Facts:
    """Replacements follow the new seating: those of the tables that start afresh are over."""
    code, made = found.round, replacements_in(facts, found.round)
    over = [
        change
        for seating in emptied
        if seating.hanchan > 1
        for change in stepped_in_at(facts, seating)[0]
    ]
    if not found.seeds:
        over += [c for c in made if c.from_hanchan == 1 and c.leaver not in found.heirs]
    number = max((change.number for change in facts[Replacement].values()), default=0)
    heirs = []
    for at, (leaver, newcomer) in enumerate(found.heirs.items(), start=number + 1):
        old = facts[Replacement].get((code, leaver), Replacement(code, leaver, 0, 1, at, at))
        heirs.append(old._replace(newcomer=newcomer, from_hanchan=1))
    return facts.remove(*over).put(*heirs)
