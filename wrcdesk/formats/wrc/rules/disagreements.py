"""Where a correction makes the rules seat someone other than who is seated."""

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.knockout import due_tables
from wrcdesk.formats.wrc.rules.rounds import knockout_codes, round_title, seatings_of


def disagreement_notes(before: Facts, after: Facts) -> tuple[str, ...]:
    return tuple(
        tr("The rules would now seat {round} differently. It stays as it is.", round=round_title(c))
        for c in knockout_codes(after)
        if seatings_of(before, c) and due_tables(before, c) != due_tables(after, c)
    )
