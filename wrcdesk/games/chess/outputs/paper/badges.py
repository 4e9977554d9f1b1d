"""A badge for each player, with the times of the games on its back."""

from collections.abc import Iterator

from wrcdesk.content.agenda import Badge
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import gone, names
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.shared.handouts import programme


def badges(facts: Facts) -> Iterator[Badge]:
    """Boards are known only round by round, so none is printed."""
    times, known, left = timetable(facts), names(facts), gone(facts)
    titles = {slot.key: str(slot.title) for slot in times.slots if not slot.if_needed}
    back = tuple(programme(times, titles).values())
    for p in facts[Player].values():
        if p.number not in left:
            yield Badge(known[p.number], country_name(p.country), p.club or p.venue, p.title, back)
