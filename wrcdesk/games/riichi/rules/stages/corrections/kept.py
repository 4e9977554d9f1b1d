"""What a correction newly puts in question, and the record of seatings that are kept."""

from collections.abc import Iterator, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import called
from wrcdesk.games.riichi.rules.plan.rounds import (
    first_tables,
    planned_rounds,
    round_of,
    round_title,
)
from wrcdesk.games.riichi.rules.rows import KeptSeating, Player, Replacement
from wrcdesk.games.riichi.rules.stages.bands import is_knockout_stage, replacements_in
from wrcdesk.games.riichi.rules.stages.candidates import is_available, line_for
from wrcdesk.games.riichi.rules.stages.corrections.bands import passed_over
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import (
    depends_on_results,
    disagreement,
    disagreements,
    is_under_way,
)
from wrcdesk.games.riichi.rules.stages.corrections.question import Disagreement
from wrcdesk.games.shared.reasons import ROUND_HAD_BEGUN


def is_kept(facts: Facts, found: Disagreement) -> bool:
    kept = facts[KeptSeating].get(found.round)
    return kept is not None and kept.due == found.due


def new_disagreements(before: Facts, after: Facts) -> list[Disagreement]:
    return [
        found
        for found in disagreements(after)
        if not is_kept(after, found)
        and depends_on_results(before, found.round)
        and ((old := disagreement(before, found.round)) is None or old.due != found.due)
    ]


def disagreement_notes(before: Facts, after: Facts) -> tuple[str, ...]:
    notes: list[str] = []
    for found in new_disagreements(before, after):
        notes += found.said
        text = (
            tr("{round} has begun, so it stays as it is seated.")
            if is_under_way(after, found.round)
            else tr("{round} stays as it is seated, unless you reseat it.")
        )
        notes.append(text.format(round=round_title(after, found.round)))
    for code in dict.fromkeys(change.round for change in after[Replacement].values()):
        if code in planned_rounds(before) and is_knockout_stage(after, round_of(after, code).stage):
            notes += _halfway_notes(before, after, code)
    return tuple(notes)


def _due_halfway(facts: Facts, code: str) -> dict[int, int]:
    """Whom the results would have brought in for each who left between the two hanchan."""
    made = [change for change in replacements_in(facts, code) if change.from_hanchan > 1]
    if not made:
        return {}
    came = {change.newcomer for change in made}
    out = {*first_tables(facts, code), *passed_over(facts, code)}
    out.update(change.leaver for change in replacements_in(facts, code) if change not in made)
    line = [c.player for c in line_for(facts, code) if c.player not in out]
    line = [player for player in line if player in came or is_available(facts, player)]
    return dict(zip((change.leaver for change in made), line))


def _halfway_notes(before: Facts, after: Facts, code: str) -> Iterator[str]:
    was, players = _due_halfway(before, code), after[Player]
    for leaver, due in _due_halfway(after, code).items():
        newcomer = after[Replacement][code, leaver].newcomer
        if due not in (newcomer, was.get(leaver, due)):
            yield tr(
                "{round}: by the rules {due} would have come in for {leaver} between the two "
                "hanchan. {newcomer} keeps the chair.",
                round=round_title(after, code),
                due=called(players[due]),
                leaver=called(players[leaver]),
                newcomer=called(players[newcomer]),
            )


def to_be_kept(facts: Facts, reason: str) -> list[KeptSeating]:
    """A round that has begun stays as it is seated, and that goes on record."""
    return [
        KeptSeating(found.round, found.due, reason or ROUND_HAD_BEGUN.text)
        for found in disagreements(facts)
        if is_under_way(facts, found.round) and not is_kept(facts, found)
    ]


def as_intended(before: Facts, after: Facts) -> Facts:
    """For an action that seats people on purpose: it raises no question that was not open."""
    still_open = {found.round for found in disagreements(before) if not is_kept(before, found)}
    reasons = {kept.round: kept.reason for kept in before[KeptSeating].values()}
    return after.put(
        *(
            KeptSeating(found.round, found.due, reasons.get(found.round, ""))
            for found in disagreements(after)
            if found.round not in still_open
        )
    )


def as_ruled(facts: Facts, codes: Sequence[str], reason: str) -> Facts:
    """These rounds stand as they are seated now, whatever the results say."""
    ruled = [found for found in disagreements(facts) if found.round in codes]
    return facts.put(*(KeptSeating(found.round, found.due, reason) for found in ruled))
