"""The standings and the crosstable of a first stage."""

from collections import defaultdict
from collections.abc import Sequence

from wrcdesk.content.table import Table
from wrcdesk.content.wall import Card, Cards, Content, Entry, Listing, entry_reader
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.first_stage.schedule import pools
from wrcdesk.games.chess.rules.first_stage.standings import standings
from wrcdesk.games.chess.rules.rounds import pool_title
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.settings import first_stage, has_first_stage
from wrcdesk.games.chess.views.standings import (
    crosstable_note,
    crosstable_of,
    cut_caption,
    going_on,
    rank_labels_after,
    standings_heading,
    standings_table,
)
from wrcdesk.games.chess.views.tables import POINTS, disqualified_mark, disqualified_note
from wrcdesk.games.shared.room import Scene

_MOST_TIE_BREAKS, _MOST_RESULTS, _MOST_ON_A_CARD = 2, 12, 12


def _entries(facts: Facts, table: Table, lead: str, keys: Sequence[str]) -> list[Entry]:
    """In pools, each line begins with its pool."""
    read, entries = entry_reader(table, lead, keys), []
    for row, standing in zip(table.rows, standings(facts)):
        entry = read(row)
        number = entry.lead or disqualified_mark(facts, standing.player)
        number = f"{standing.pool} · {number}" if standing.pool else number
        entries.append(entry._replace(lead=number, faded=standing.player in gone(facts)))
    return entries


def _pool_note(facts: Facts) -> str:
    return tr("Each line begins with its pool") if first_stage(facts).pools > 1 else ""


def _pool_cards(facts: Facts, entries: Sequence[Entry]) -> list[Card]:
    by_pool, in_the_cup = defaultdict(list), going_on(facts)
    for row, entry in zip(standings(facts), entries):
        rank = rank_labels_after(facts).get(row.player) or disqualified_mark(facts, row.player)
        by_pool[row.pool].append(entry._replace(lead=rank, marked=row.player in in_the_cup))
    return [Card(pool_title(pool), tuple(own)) for pool, own in by_pool.items()]


def _standings(facts: Facts, _: str) -> Content | None:
    if not standings(facts):
        return None
    table, codes = standings_table(facts), first_stage(facts).tie_breaks[:_MOST_TIE_BREAKS]
    entries = _entries(facts, table, "rank", (*codes, "points"))
    cut = cut_caption(facts) if table.cut_after else ""
    headings = (*codes, str(POINTS.title))
    body: Listing | Cards = Listing(
        entries, headings, False, table.cut_after, table.bands_after, cut
    )
    footnote = dotted(_pool_note(facts), disqualified_note(facts))
    if table.bands_after and max(map(len, pools(facts).values())) <= _MOST_ON_A_CARD:
        body = Cards(_pool_cards(facts, entries), headings)
        footnote = dotted(going_on(facts) and tr("Marked: in the cup"), disqualified_note(facts))
    return Content(table.title, body, standings_heading(facts), footnote)


def _crosstable(facts: Facts, _: str) -> Content | None:
    if not standings(facts):
        return None
    table = crosstable_of(facts, most=_MOST_RESULTS)
    columns = [*(column for column in table.columns if column.key.startswith("result_")), POINTS]
    entries = _entries(facts, table, "line", [column.key for column in columns])
    headings = tuple(str(column.title) for column in columns)
    body = Listing(entries, headings, bands_after=table.bands_after, is_wide=True)
    footnote = dotted(_pool_note(facts), crosstable_note(facts, _MOST_RESULTS))
    return Content(table.title, body, standings_heading(facts), footnote)


STANDINGS_SCENES = tuple(
    Scene(key, title, content, msg("a complete round"), reads="ranks", offered=has_first_stage)
    for key, title, content in (
        ("standings", msg("Standings"), _standings),
        ("crosstable", msg("Crosstable"), _crosstable),
    )
)
