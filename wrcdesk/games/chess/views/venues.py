"""The venues at a glance: their time, their players in one game, and the slips that they owe."""

from collections import Counter

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.text import dotted
from wrcdesk.core.zones import shown_zone
from wrcdesk.games.chess.rules.seeding import gone, seeds
from wrcdesk.games.chess.rules.venues import venue_named, venue_of, venues
from wrcdesk.games.chess.views.game_lines import slips_to_come
from wrcdesk.games.chess.views.pairings import game_time, pairings
from wrcdesk.games.chess.views.tables import VENUE, game_heading_short
from wrcdesk.games.shared.documents import venue_title


def venues_table(facts: Facts, code: str, number: int) -> Table:
    """A row for each of `venues`, with its players and its start in this game."""
    entered = Counter(venue_of(facts, p) for p in seeds(facts) if p not in gone(facts))
    games = (pairing.game for pairing in pairings(facts, code, None, number) if pairing.game)
    playing = Counter(venue_of(facts, p) for game in games for p in (game.white, game.black))

    def row(name: str) -> list[Cell]:
        _, zone, arbiter = venue_named(facts, name)
        start, slips = game_time(facts, code, number, name), slips_to_come(facts, code, name)
        owed = dotted(*(joined(": ", [game_heading_short(n), slips[n]]) for n in slips))
        return [
            venue_title(name),
            entered[name],
            playing[name],
            owed or "–",
            start,
            shown_zone(zone) or "–",
            arbiter,
        ]

    columns = [VENUE, Column("players", tr("Players"), "number")]
    columns += [Column("playing", tr("In this game"), "number")]
    columns += [Column("owed", tr("Slips to come")), Column("start", tr("Starts"))]
    columns += [Column("zone", tr("Time zone")), Column("arbiter", tr("Arbiter"))]
    return Table(tr("Venues"), columns, [row(name) for name in venues(facts)])
