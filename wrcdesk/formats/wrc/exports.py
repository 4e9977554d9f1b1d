"""A WRC event as tables for programs. The column keys are a contract (docs/command-line.md)."""

from collections.abc import Mapping
from decimal import Decimal

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.protocol import Exporter
from wrcdesk.formats.wrc.rules.knockout.tables import seed_of, table_numbers, table_order
from wrcdesk.formats.wrc.rules.points import as_points, rounded
from wrcdesk.formats.wrc.rules.ranking import final_ranking
from wrcdesk.formats.wrc.rules.rounds import (
    is_knockout,
    require_seated,
    rounds,
    seatings_of,
    table_label,
)
from wrcdesk.formats.wrc.rules.rows import Penalty, Player, Result
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.standings import standings
from wrcdesk.sheets.table import Cell, Table, keyed_columns


def _players(facts: Facts, _: str | None) -> Table:
    fields = "name first_name last_name latin_name country organization ema_id slot seat status"
    rows = [
        [p.number, *(getattr(p, key) for key in fields.split()), "yes" * p.staff, p.short_name]
        for p in facts[Player].values()
    ]
    return Table(tr("Players"), keyed_columns(f"player {fields} staff short_name"), rows)


def _pairings(facts: Facts, only: str | None) -> Table:
    if only:
        require_seated(facts, only)
    players, rows = facts[Player], list[list[Cell]]()
    for code in [only] if only else [info.code for info in rounds(facts)]:
        for seating in seatings_of(facts, code):
            where: list[Cell] = [code, table_label(code, seating.table_no), seating.hanchan]
            result = facts[Result].get(seating.key)
            for chair, player in enumerate(seating.players):
                seed = seed_of(facts, player) if is_knockout(code) else None
                scored = [result.scores[chair], result.sticks] if result else [None, None]
                wind = seating.winds[chair : chair + 1]
                rows.append([*where, player, players[player].name, seed, wind, *scored])
    keys = "round table hanchan player name seed wind score sticks"
    return Table(tr("Pairings"), keyed_columns(keys), rows)


def _standings(facts: Facts, code: str | None) -> Table:
    players = facts[Player]
    if code and is_knockout(code):
        require_seated(facts, code)
        rows: list[list[Cell]] = [
            [table_label(code, table), place, c.player, players[c.player].name, rounded(c.total)]
            for table in table_numbers(facts, code)
            for place, c in enumerate(table_order(facts, code, table), start=1)
        ]
        return Table(tr("Standings"), keyed_columns("table place player name total"), rows)
    rows = []
    for s in standings(facts, code):
        player, best = players[s.player], None if s.best is None else rounded(s.best)
        who: list[Cell] = [s.rank, s.player, player.name, player.country]
        rows.append([*who, rounded(s.total), s.firsts, s.lasts, best, player.status])
    keys = "rank player name country total firsts lasts best status"
    return Table(tr("Standings"), keyed_columns(keys), rows)


def _ranking(facts: Facts, _: str | None) -> Table:
    if not settings(facts).closed:
        raise Refusal(tr("There is no final ranking until the event is closed."))
    players = facts[Player]
    rows: list[list[Cell]] = [
        [r.rank, r.player, players[r.player].name, players[r.player].country]
        for r in final_ranking(facts)
    ]
    return Table(tr("Final ranking"), keyed_columns("rank player name country"), rows)


def _penalties(facts: Facts, only: str | None) -> Table:
    rows: list[list[Cell]] = [
        [p.round, p.player, facts[Player][p.player].name, Decimal(as_points(p.amount)), p.reason]
        for p in facts[Penalty].values()
        if only in (None, p.round)
    ]
    return Table(tr("Penalties"), keyed_columns("round player name points reason"), rows)


def _quality(facts: Facts, _: str | None) -> Table:
    from wrcdesk.formats.wrc.views.quality_report import summary

    return summary(facts)


EXPORTS: Mapping[str, Exporter] = {
    "players": _players,
    "pairings": _pairings,
    "standings": _standings,
    "ranking": _ranking,
    "penalties": _penalties,
    "quality": _quality,
}
