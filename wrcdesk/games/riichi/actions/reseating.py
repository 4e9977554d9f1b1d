"""Settling a round that the corrected results would seat otherwise: reseat, or keep."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, tidy
from wrcdesk.games.riichi.actions.advance import with_ties_settled
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.voiding import voiding_notes, with_voided
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.attendance.stand_ins import in_chair_of
from wrcdesk.games.riichi.rules.plan.rounds import (
    first_hanchan,
    first_tables,
    round_of,
    round_title,
    seatings_of,
    table_label,
    whereabouts,
)
from wrcdesk.games.riichi.rules.rows import Begun, KeptSeating, Player, Replacement, Seating
from wrcdesk.games.riichi.rules.scoring.order import closing_hanchan
from wrcdesk.games.riichi.rules.scoring.totals import stepped_in_at
from wrcdesk.games.riichi.rules.seating.seat_rounds import with_rounds_seated, with_stage_opened
from wrcdesk.games.riichi.rules.stages.bands import (
    follows_knockout,
    is_knockout_stage,
    replacements_in,
    stage_replacements,
)
from wrcdesk.games.riichi.rules.stages.bracket import in_bracket
from wrcdesk.games.riichi.rules.stages.candidates import is_available
from wrcdesk.games.riichi.rules.stages.corrections.bands import due_bands, due_heirs
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import (
    can_be_reseated,
    disagreement,
)
from wrcdesk.games.riichi.rules.stages.corrections.kept import as_ruled
from wrcdesk.games.riichi.rules.stages.corrections.question import Disagreement
from wrcdesk.games.riichi.rules.stages.going_on import due_lineup, opening_misfit
from wrcdesk.games.riichi.rules.stages.replacements import replaced, replacement_notes
from wrcdesk.games.riichi.rules.stages.seeding import Bands, with_replaced_in_lineup
from wrcdesk.games.shared.reasons import stated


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
        title = round_title(facts, code)
        if not can_be_reseated(facts, code):
            raise Refusal(tr("{round} has begun, so it stays as it is seated.", round=title))
        reason = stated(self.reason) if code in facts[Begun] else tidy(self.reason)
        after, notes = with_ties_settled(facts, self.seed) if found.ties else (facts, [])
        if round_of(facts, code).number > 1:
            after = with_rounds_seated(after, [code], self.seed)
        elif disagreement(after, code):
            after = _with_stage_reseated(after, code, self.seed, reason)
        after = as_ruled(after.remove(KeptSeating(code, "", "")), [code], "")
        old, new = first_tables(facts, code), first_tables(after, code)
        sentence = (
            tr("Reseated the {round}", round=title)
            if in_bracket(facts, code)
            else tr("Seated anew: {round}", round=title)
        )
        if changed := [player for player in old | new if old.get(player) != new.get(player)]:

            def label(table: int | None) -> str:
                return table_label(facts, code, table) if table else tr("out")

            moves = (
                joined(" ", (names(after)[p].called, label(old.get(p)), "→", label(new.get(p))))
                for p in changed
            )
            sentence = joined(": ", (sentence, listed(moves, 12)))
        notes += [*replacement_notes(facts, after), *voiding_notes(facts, after)]
        return Outcome(after, sentence, reason, tuple(notes), drastic=True)


def _with_stage_reseated(facts: Facts, code: str, seed: str, reason: str) -> Facts:
    """A table that keeps its four keeps its chairs, its newcomers and its results."""
    stage = round_of(facts, code).stage
    is_knockout = is_knockout_stage(facts, stage)
    if is_knockout:
        bands = due_bands(facts, stage)
    else:
        bands = due_lineup(facts, stage, partial(is_available, facts))
    if misfit := opening_misfit(facts, stage, bands):
        raise Refusal(misfit)
    heirs = due_heirs(facts, code, bands) if is_knockout else {}
    after = with_stage_opened(facts.remove(*stage_replacements(facts, stage)), stage, bands, seed)
    for leaver, newcomer in heirs.items():
        after = after.put(*(in_chair_of(s, leaver, newcomer) for s in seatings_of(after, code)))
    standing = [s for s in seatings_of(facts, code) if _stands(facts, after, code, s.table_no)]
    emptied = [seating for seating in seatings_of(facts, code) if seating not in standing]
    after = with_voided(after, emptied, reason).put(*standing)
    if not is_knockout:
        return after
    changes = [
        *_with_ranks_closed(facts, code, bands, heirs),
        *_in_their_chairs(facts, code, heirs),
        *(change for s in standing if s.hanchan > 1 for change in stepped_in_at(facts, s)[0]),
    ]
    after = with_replaced_in_lineup(after.put(*changes), stage)
    gone = [
        player
        for seating in first_hanchan(after, code)
        for player in seating.players
        if seating not in standing
        and not is_available(after, player)
        and after[Player][player].status != SUBSTITUTE
    ]
    return replaced(after, code, dict.fromkeys(gone, 1), {})


def _stands(before: Facts, after: Facts, code: str, table: int) -> bool:
    """Not if one who stepped in at the table has a chair of their own now."""
    new = after[Seating].get((code, table, 1))
    first = set(before[Seating][code, table, 1].players)
    came = set(closing_hanchan(before, code, table).players) - first
    if came and not is_knockout_stage(before, round_of(before, code).stage):
        return False
    return bool(new and set(new.players) == first and came.isdisjoint(whereabouts(after, code)))


def _with_ranks_closed(
    facts: Facts, code: str, bands: Bands, heirs: Mapping[int, int]
) -> list[Replacement]:
    """Where the seeds closed ranks behind a leaver, whoever is now the last seed came in."""
    if follows_knockout(facts, round_of(facts, code).stage, 1):
        return []
    early = [change for change in replacements_in(facts, code) if change.from_hanchan == 1]
    gone = {change.leaver for change in early}
    closed = [c for c in early if c.leaver not in (*bands[0], *heirs)]
    last = [change for change in closed if change.newcomer not in gone]
    seeds = [player for player in bands[0] if player not in gone]
    renamed = [c._replace(newcomer=p) for c, p in zip(reversed(last), reversed(seeds))]
    return [*(change for change in closed if change not in last), *renamed]


def _in_their_chairs(facts: Facts, code: str, heirs: Mapping[int, int]) -> Iterator[Replacement]:
    number = max((change.number for change in facts[Replacement].values()), default=0)
    for at, (leaver, newcomer) in enumerate(heirs.items(), start=number + 1):
        old = facts[Replacement].get((code, leaver), Replacement(code, leaver, 0, 1, at, at))
        yield old._replace(newcomer=newcomer, from_hanchan=1)
