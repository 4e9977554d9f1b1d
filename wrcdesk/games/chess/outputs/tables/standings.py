"""The standings and the crosstable of a first stage, for programs."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from wrcdesk.content.table import Cell, Table, keyed_columns, without_columns
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.first_stage.engine import Value
from wrcdesk.games.chess.rules.first_stage.outings import BYE_MARKS, outings
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, pools
from wrcdesk.games.chess.rules.first_stage.standings import Standing, rounds_counted, standings
from wrcdesk.games.chess.rules.matches import ASKED_BYES
from wrcdesk.games.chess.rules.paired import is_first_stage, number_of
from wrcdesk.games.chess.rules.progress import require_paired
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.settings import first_stage

BYE_WORDS = {"U": "bye", **dict(zip(BYE_MARKS, ASKED_BYES))}


def _figure(value: Value) -> Cell:
    return value if value is None else int(value) if value % 1 == 0 else Decimal(value).normalize()


def _round_counted(facts: Facts, code: str | None) -> int:
    first_stage(facts)
    if not code or not is_first_stage(code):
        return rounds_counted(facts)
    require_paired(facts, code)
    return number_of(code)


def _by_rank(
    facts: Facts,
    title: str,
    through: int,
    keys: Sequence[str],
    more: Callable[[Standing], list[Cell]],
) -> Table:
    """Before the first result, everybody is level."""
    found = standings(facts, through) or [
        Standing(player, pool, 1, 0, 0, (None,) * len(first_stage(facts).tie_breaks))
        for pool, players in pools(facts).items()
        for player in players
    ]
    rows = []
    for row in found:
        player, points = facts[Player][row.player], _figure(Decimal(row.halves) / 2)
        rows.append(
            [row.rank, row.player, player.name, points, *more(row), row.pool, player.status]
        )
    columns = keyed_columns(f"rank player name points {' '.join(keys)} pool status")
    table = Table(title, columns, rows)
    return table if first_stage(facts).pools > 1 else without_columns(table, ["pool"])


def standings_export(facts: Facts, code: str | None) -> Table:
    through, keys = _round_counted(facts, code), first_stage(facts).tie_breaks
    return _by_rank(facts, tr("Standings"), through, keys, lambda row: [*map(_figure, row.values)])


def crosstable_export(facts: Facts, code: str | None) -> Table:
    through = _round_counted(facts, code)
    ranks = {row.player: row.rank or "DQ" for row in standings(facts, through)}

    def results(row: Standing) -> list[Cell]:
        return [
            BYE_WORDS.get(each.mark)
            or f"{ranks[each.opponent]}{each.colour}{each.mark.replace('=', '½').strip()}"
            for each in outings(facts)[row.player][:through]
        ]

    return _by_rank(facts, tr("Crosstable"), through, first_stage_codes(facts)[:through], results)
