"""The venues at a glance: their time, their players in one game, and the slips that they owe."""

from collections import Counter

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.seeding import gone, seeds
from wrcdesk.games.chess.rules.slips import awaits_a_slip
from wrcdesk.games.chess.rules.venues import venue_named, venue_of, venues
from wrcdesk.games.chess.views.pairings import game_time, pairings
from wrcdesk.games.chess.views.tables import VENUE
from wrcdesk.games.shared.documents import venue_title


def venues_table(facts: Facts, code: str, number: int) -> Table:
    """A row for each of `venues`. Where a first slip was typed with no venue chosen, the second
    is counted for both halls."""
    entered = Counter(
        venue_of(facts, player) for player in seeds(facts) if player not in gone(facts)
    )
    playing, owed = Counter[str](), Counter[str]()
    for _, _, game in pairings(facts, code, None, number):
        halls = [venue_of(facts, player) for player in (game.white, game.black)] if game else []
        playing.update(halls)
        for hall in set(halls):
            owed[hall] += bool(
                game and (not game.result or awaits_a_slip(facts, game.match, number, hall))
            )

    def row(name: str) -> list[Cell]:
        _, zone, arbiter = venue_named(facts, name)
        start = game_time(facts, code, number, name)
        return [
            venue_title(name),
            entered[name],
            playing[name],
            owed[name],
            start,
            zone or "–",
            arbiter,
        ]

    columns = [VENUE, Column("players", tr("Players"), "number")]
    columns += [Column("playing", tr("In this game"), "number")]
    columns += [Column("owed", tr("Slips to come"), "number"), Column("start", tr("Starts"))]
    columns += [Column("zone", tr("Time zone")), Column("arbiter", tr("Arbiter"))]
    return Table(tr("Venues"), columns, [row(name) for name in venues(facts)])
