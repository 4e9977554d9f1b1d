"""A badge for each player, with the times of the games on its back."""

from collections.abc import Iterator

from wrcdesk.content.agenda import Badge
from wrcdesk.content.cards import Appointment
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import gone, names
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.shared.handouts import programme


def games_programme(facts: Facts) -> tuple[Appointment, ...]:
    times = timetable(facts)
    return programme(times, {s.key: str(s.title) for s in times.slots if not s.if_needed})


def badges(facts: Facts) -> Iterator[Badge]:
    known, left, back = names(facts), gone(facts), games_programme(facts)
    for p in facts[Player].values():
        if p.number not in left:
            yield Badge(known[p.number], country_name(p.country), p.club or p.venue, p.title, back)
