"""A badge for each player, with the times of the games on its back."""

from collections.abc import Iterator

from wrcdesk.content.agenda import Badge
from wrcdesk.content.cards import Appointment
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import gone, names
from wrcdesk.games.chess.rules.venues import timetable_at, venue_of
from wrcdesk.games.shared.handouts import programme


@derived
def games_programme(facts: Facts, venue: str = "") -> tuple[Appointment, ...]:
    times = timetable_at(facts, venue)
    return programme(times, {s.key: str(s.title) for s in times.slots if not s.if_needed})


def badges(facts: Facts) -> Iterator[Badge]:
    known, left = names(facts), gone(facts)
    for p in facts[Player].values():
        if p.number not in left:
            back = games_programme(facts, venue_of(facts, p.number))
            yield Badge(known[p.number], country_name(p.country), p.club or p.venue, p.title, back)
