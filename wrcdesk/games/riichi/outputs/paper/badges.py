"""A badge for each player, with the rounds and their tables on its back."""

from collections import defaultdict
from collections.abc import Iterator

from wrcdesk.content.agenda import Badge
from wrcdesk.content.cards import Appointment
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, status_label
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, planned_rounds, qualifying_codes
from wrcdesk.games.riichi.rules.plan.timetable import timetable
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.seating.wind_names import with_wind
from wrcdesk.games.riichi.views.names import sortable_name
from wrcdesk.games.shared.handouts import programme


def badges(facts: Facts) -> Iterator[Badge]:
    """Tables are those of the first stage, so that a badge does not go stale at the cut."""
    titles = {code: planned.title for code, planned in planned_rounds(facts).items()}
    blank = programme(timetable(facts), titles)
    backs: dict[int, dict[str, Appointment]] = defaultdict(blank.copy)
    for code in qualifying_codes(facts):
        for seating in first_hanchan(facts, code):
            for chair, number in enumerate(seating.players):
                table = with_wind(seating.table_no, seating.winds, chair)
                backs[number][code] = blank[code]._replace(table=table)
    for p in facts[Player].values():
        if p.status in (ACTIVE, SUBSTITUTE):
            about = country_name(p.country), p.team or p.organization, status_label(p.status)
            yield Badge(sortable_name(facts, p.number), *about, tuple(backs[p.number].values()))
