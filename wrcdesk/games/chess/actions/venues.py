"""The time zone and the arbiter of each venue."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import LONGEST_NAME
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import cleaned, describe_changes, setting_values, with_settings
from wrcdesk.core.text import dotted, listed, tidy
from wrcdesk.core.timetable import ZONE
from wrcdesk.core.zones import clean_zone, shown_zone
from wrcdesk.games.chess.rules.options import TIME_ZONE
from wrcdesk.games.chess.rules.rows import Venue
from wrcdesk.games.chess.rules.venues import venue_named, venues
from wrcdesk.games.shared.documents import venue_meant, venue_title


def refuse_zones_without_own(facts: Facts) -> None:
    has_own = setting_values(facts).get(ZONE)
    if not has_own and any(venue.time_zone for venue in facts[Venue].values()):
        raise Refusal(tr("A venue's local time needs the time zone of the timetable."), ZONE)


def checked_venue(facts: Facts, typed: Venue) -> Venue:
    name = venue_meant(venues(facts), typed.name)
    try:
        zone = clean_zone(typed.time_zone)
    except Refusal as refusal:
        raise Refusal(joined(": ", [venue_title(name), str(refusal)]), "time_zone") from None
    if len(typed.arbiter) > LONGEST_NAME:
        raise Refusal(tr("This is longer than {n} letters.", n=LONGEST_NAME), "arbiter")
    return Venue(name, zone, tidy(typed.arbiter))


@dataclass(frozen=True)
class DescribeVenues:
    typed: Sequence[Venue]
    own_zone: str | None = None
    """That of the timetable, if it is to be set with them."""

    def run(self, facts: Facts) -> Outcome:
        described = (checked_venue(facts, venue) for venue in self.typed)
        changed = [venue for venue in described if venue != venue_named(facts, venue.name)]
        after = facts.put(*changed).remove(*(v for v in changed if v == Venue(v.name)))
        if self.own_zone is not None:
            after = with_settings(after, cleaned([TIME_ZONE], {ZONE: self.own_zone}))
        refuse_zones_without_own(after)
        told = [
            f"{venue_title(v.name)}: {dotted(shown_zone(v.time_zone), v.arbiter) or '–'}"
            for v in changed
        ]
        changes = listed([*describe_changes([TIME_ZONE], facts, after), *told], 12)
        return Outcome(after, tr("Changed the venues. {changes}", changes=changes))
