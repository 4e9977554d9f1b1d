"""A list of venues, with their time zones and arbiters."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.chess.actions.venues import DescribeVenues, checked_venue
from wrcdesk.games.chess.rules.rows import Venue
from wrcdesk.games.chess.rules.venues import venue_named, venues
from wrcdesk.games.shared.documents import venue_meant
from wrcdesk.games.shared.imports import ProblemList

FIELDS = (
    Field("venue", msg("Venue"), required=True),
    Field("time_zone", msg("Time zone")),
    Field("arbiter", msg("Arbiter")),
)


@dataclass(frozen=True)
class ImportVenues:
    """An empty cell keeps what is stored."""

    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, found = ProblemList(), dict[str, Venue]()
        for record in self.records:
            with problems.at(record.row):
                old = venue_named(facts, venue_meant(venues(facts), record.values["venue"]))
                told = {key: text for key in Venue._fields[1:] if (text := record.values.get(key))}
                venue = checked_venue(facts, old._replace(**told))
                if found.setdefault(venue.name, venue) != venue:
                    raise Refusal(tr("{venue} is listed twice.", venue=venue.name), "venue")
        problems.raise_any()
        return DescribeVenues([*found.values()]).run(facts)._replace(reason=self.reason)
