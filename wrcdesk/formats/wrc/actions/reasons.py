"""What rulings and corrections have in common."""

from collections.abc import Iterator

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import NeedsReason
from wrcdesk.core.text import listed, tidy
from wrcdesk.formats.wrc.rules.knockout.corrections import disagreement_notes, to_be_kept
from wrcdesk.formats.wrc.rules.ranking import champions
from wrcdesk.formats.wrc.rules.rounds import round_title
from wrcdesk.formats.wrc.rules.settings import settings


def stated(reason: str) -> str:
    if not tidy(reason):
        raise NeedsReason(tr("A ruling needs a reason."), "reason")
    return tidy(reason)


def champion_notes(before: Facts, after: Facts) -> Iterator[str]:
    if settings(after).closed and champions(after) != champions(before):
        text = tr("The champion changes: {old} → {new}.")
        yield text.format(old=listed(champions(before)), new=listed(champions(after)))


def with_later_rounds_checked(before: Facts, outcome: Outcome) -> Outcome:
    """Says who should now be in a later round. Where that has begun, records that it is kept."""
    if outcome.facts == before:
        return outcome
    after, sentence = outcome.facts, outcome.sentence
    notes = (*outcome.notes, *disagreement_notes(before, after), *champion_notes(before, after))
    if kept := to_be_kept(after, outcome.reason):
        rounds = listed(round_title(row.round) for row in kept)
        sentence = tr("{done}. Ruled to stay as seated: {rounds}", done=sentence, rounds=rounds)
    return outcome._replace(facts=after.put(*kept), sentence=sentence, notes=notes)
