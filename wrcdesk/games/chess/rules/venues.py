"""The halls that people play from, and the time there."""

from datetime import tzinfo

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.text import fold
from wrcdesk.core.timetable import Timetable
from wrcdesk.core.zones import stored_zone
from wrcdesk.games.chess.rules.rows import Match, Player, Venue
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.shared.documents import NO_VENUE


def venue_of(facts: Facts, player: int) -> str:
    return facts[Player][player].venue or NO_VENUE


@derived
def named_venues(facts: Facts) -> list[str]:
    return sorted({player.venue for player in facts[Player].values()} - {""}, key=fold)


@derived
def venues(facts: Facts) -> list[str]:
    """Where some have a venue, those who have none make one more, so that nobody is left out."""
    named, left = named_venues(facts), gone(facts)
    any_without = any(not p.venue for p in facts[Player].values() if p.number not in left)
    return [*named, NO_VENUE] if named and any_without else named


def venue_named(facts: Facts, name: str) -> Venue:
    return facts[Venue].get(name) or Venue(name)


def spans_venues(facts: Facts, match: Match) -> bool:
    return len({venue_of(facts, player) for player in match.players}) > 1


def zone_at(facts: Facts, venue: str) -> tzinfo | None:
    return stored_zone(venue_named(facts, venue).time_zone)


@derived
def timetable_at(facts: Facts, venue: str) -> Timetable:
    return timetable(facts).seen_from(zone_at(facts, venue))
