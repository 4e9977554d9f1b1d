"""Sheets that were typed a second time. They are room state: no fact, and never undone."""

from collections.abc import Mapping
from typing import Any

from wrcdesk.content.table import Cell, Column, Name, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_label
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.shared.room_state import second_pass_key

Retyped = Mapping[tuple[str, int, int], Result]
Difference = tuple[Name | str, int, int]
"""Whose figure, as it is stored and as it was typed again."""


def retyped(room: Mapping[str, Any], code: str) -> dict[tuple[str, int, int], Result]:
    results = [Result(*values) for values in room.get(second_pass_key(code)) or ()]
    return {result.key: result for result in results}


def with_retyped(typed: Retyped, result: Result) -> list[list[str | int]]:
    """The value to store under the round's `second_pass_key`."""
    return [list(each) for each in sorted({**typed, result.key: result}.values())]


def mismatches(facts: Facts, typed: Retyped) -> list[tuple[Result, list[Difference]]]:
    found = []
    for key, second in typed.items():
        if first := facts[Result].get(key):
            whose: list[Name | str] = [names(facts)[p] for p in facts[Seating][key].players]
            figures = [*zip(whose, first.scores, second.scores)]
            figures.append((tr("Sticks left"), first.sticks, second.sticks))
            if differences := [figure for figure in figures if figure[1] != figure[2]]:
                found.append((second, differences))
    return found


def mismatches_table(facts: Facts, typed: Retyped) -> Table:
    columns = (
        Column("table", tr("Table"), "number"),
        Column("name", tr("Name"), "name"),
        Column("first", tr("Stored"), "score"),
        Column("second", tr("Second"), "score"),
    )
    rows: list[list[Cell]] = [
        [hanchan_label(facts, result.key), *difference]
        for result, differences in mismatches(facts, typed)
        for difference in differences
    ]
    return Table(tr("Mismatches"), columns, rows)
