"""Columns that many tables share."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from wrcdesk.content.table import Cell, Column, ColumnOf
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg
from wrcdesk.games.riichi.rules.rows import Player

T = TypeVar("T")

TABLE = Column("table", msg("Table"), "number")
NUMBER = Column("player", msg("No."), "number")
NAME = Column("name", msg("Name"), "name")
COUNTRY = Column("country", msg("Country"), "country")
TEAM = Column("team", msg("Team"))
RANK = Column("rank", msg("Rank"), "number")


@derived
def home_columns(facts: Facts) -> list[Column]:
    """Country and team, as far as anybody has one."""
    players = facts[Player].values()
    return [each for each in (COUNTRY, TEAM) if any(getattr(p, each.key) for p in players)]


def home_fields(facts: Facts, player_of: Callable[[T], int]) -> list[ColumnOf[T]]:
    def cell(key: str, row: T) -> Cell:
        return str(getattr(facts[Player][player_of(row)], key))

    return [(column, partial(cell, column.key)) for column in home_columns(facts)]
