"""The standings and the crosstable of a first stage, on the site."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from wrcdesk.content.site import Ladder, Placing, SiteSection
from wrcdesk.content.table import Name, Table, shown
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.first_stage.standings import standings
from wrcdesk.games.chess.rules.rounds import pool_title
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.chess.views.standings import (
    crosstable_note,
    crosstable_of,
    cut_caption,
    standings_heading,
    standings_table,
    tie_break_notes,
)
from wrcdesk.games.chess.views.tables import POINTS


def _by_pool(facts: Facts, table: Table) -> Iterator[tuple[str, list[dict[str, str]]]]:
    """Its title, and its rows as text by the columns' keys."""
    rows = zip(standings(facts), table.rows)
    for pool, own in groupby(rows, lambda both: both[0].pool):
        cells = (zip(table.columns, row) for _, row in own)
        title = dotted(table.title, pool_title(pool), standings_heading(facts))
        yield title, [{column.key: shown(cell) for column, cell in row} for row in cells]


def first_stage_tabs(facts: Facts) -> list[SiteSection]:
    if not standings(facts):
        return []
    table, codes = standings_table(facts), first_stage(facts).tie_breaks
    order = [names(facts)[row.player] for row in standings(facts)]
    last_in = order[table.cut_after - 1] if table.cut_after else None
    cut = cut_caption(facts)

    def in_the_standings(name: Name, row: Mapping[str, str]) -> Placing:
        # Under the name, since a phone has no room for their columns.
        remark = dotted(*(f"{code} {row[code]}" for code in codes if row[code]), row.get("remark"))
        line = cut if name == last_in else ""
        return Placing(row["rank"], name, row["points"], remark, line_below=line)

    def in_the_crosstable(name: Name, row: Mapping[str, str]) -> Placing:
        results = (text for key, text in row.items() if key.startswith("result_"))
        return Placing(row["line"], name, row["points"], " · ".join(results))

    ranks, lines, points = iter(order), iter(order), str(POINTS.title)
    ladders = [
        Ladder(title, [in_the_standings(next(ranks), r) for r in rows], (tr("Rank"), points))
        for title, rows in _by_pool(facts, table)
    ]
    crossed = [
        Ladder(title, [in_the_crosstable(next(lines), row) for row in rows], (tr("No."), points))
        for title, rows in _by_pool(facts, crosstable_of(facts, as_a_grid=False))
    ]
    ladders[0] = ladders[0]._replace(notes=tuple(tie_break_notes(facts)))
    crossed[0] = crossed[0]._replace(notes=(crosstable_note(facts, 0),))
    return [
        SiteSection("standings", tr("Standings"), ladders),
        SiteSection("crosstable", tr("Crosstable"), crossed),
    ]
