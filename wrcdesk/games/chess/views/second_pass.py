"""A round's results typed a second time, and where the two passes differ.

What is typed is kept as JSON: by “group match game”, White, Black and the result.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.views.game_lines import GameLine
from wrcdesk.games.chess.views.tables import BLACK, BOARD, GAME, WHITE

Saved = Mapping[str, Sequence[Any]] | None


def _label(game: Game) -> str:
    return f"{game.group_no} {game.match_no} {game.game_no}"


def with_typed(saved: Saved, game: Game) -> Saved:
    return {**(saved or {}), _label(game): [game.white, game.black, game.result]}


def typed_for(saved: Saved, game: Game) -> str:
    """Only with the same players in the same colours."""
    typed = saved.get(_label(game)) if saved else None
    return str(typed[2]) if typed and list(typed[:2]) == [game.white, game.black] else ""


def typed_again(facts: Facts, code: str, saved: Saved) -> dict[GameLine, str]:
    """Only for games that still have a result."""
    games = (game for game in facts[Game].values() if game.round == code and game.result)
    return {(g.game_no, g.match): typed for g in games if (typed := typed_for(saved, g))}


def mismatches(facts: Facts, typed: Mapping[GameLine, str]) -> list[tuple[Game, str]]:
    both = ((facts[Game][(*key, number)], result) for (number, key), result in typed.items())
    return [(game, result) for game, result in both if game.result != result]


def mismatches_table(facts: Facts, found: Sequence[tuple[Game, str]]) -> Table:
    known, rows = names(facts), list[list[Cell]]()
    for game, typed in found:
        where: list[Cell] = [boards(facts, game.round)[game.match], game.game_no]
        results = map(shown_result, (game.result, typed))
        rows.append([*where, known[game.white], known[game.black], *results])
    columns = [Column("stored", tr("Stored")), Column("typed", tr("Second pass"))]
    return Table(tr("Mismatches"), [BOARD, GAME, WHITE, BLACK, *columns], rows)
