"""Adding and dropping qualifying rounds once there is a seating."""

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.wrc.actions.draw import refitted
from wrcdesk.formats.wrc.rules.rounds import qualifying_codes, round_title, seatings_of
from wrcdesk.formats.wrc.rules.rows import Absence, Begun, Penalty, Seating
from wrcdesk.formats.wrc.rules.schedule import scheduled
from wrcdesk.formats.wrc.rules.settings import DRAWN, settings


def with_round_count_changed(facts: Facts) -> Facts:
    """Bring the seating into line with the `rounds` setting."""
    codes = qualifying_codes(facts)
    for code in (*facts[Begun], *(penalty.round for penalty in facts[Penalty].values())):
        if code not in codes:
            text = tr("{round} has begun, so it cannot be dropped.", round=round_title(code))
            raise Refusal(text, "rounds")
    facts = facts.remove(
        *(seating for seating in facts[Seating].values() if seating.round not in codes),
        *(away for away in facts[Absence].values() if away.round not in codes),
    )
    if settings(facts).draw_state != DRAWN:
        return facts
    if not facts[Begun]:
        return refitted(facts)
    return facts.put(*scheduled(facts, [code for code in codes if not seatings_of(facts, code)]))
