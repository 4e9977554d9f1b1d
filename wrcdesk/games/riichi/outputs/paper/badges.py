"""A badge for each player. It names no seat and no table, so it can be printed before the draw."""

from collections.abc import Iterator

from wrcdesk.content.agenda import Badge
from wrcdesk.content.cards import Appointment
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, status_label
from wrcdesk.games.riichi.rules.plan.rounds import planned_rounds
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.timetable import timetable
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.views.names import sortable_name
from wrcdesk.games.riichi.views.tables import has_tickets
from wrcdesk.games.shared.handouts import programme


def rounds_programme(facts: Facts) -> tuple[Appointment, ...]:
    titles = {code: planned.title for code, planned in planned_rounds(facts).items()}
    return programme(timetable(facts), titles)


def badges(facts: Facts) -> Iterator[Badge]:
    back, has_slots = rounds_programme(facts), has_tickets(facts) and not settings(facts).optimised
    for p in facts[Player].values():
        if p.status in (ACTIVE, SUBSTITUTE):
            about = country_name(p.country), p.team or p.organization, status_label(p.status)
            slot = (tr("Slot"), str(p.slot or "")) if has_slots else None
            yield Badge(sortable_name(facts, p.number), *about, back, slot)
