"""One player's way through the event."""

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.ladder import mark
from wrcdesk.games.chess.rules.matches import awaiting, game_of, games_of, state_of
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers, round_codes
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import (
    THIRD_PLACE,
    boards,
    group_of,
    match_stage,
    matches_played_by,
)
from wrcdesk.games.chess.views.pairings import instead_of_a_game
from wrcdesk.games.chess.views.tables import (
    BLACK,
    BOARD,
    HOW_LABELS,
    RESULT,
    WHITE,
    game_label,
    game_remark,
)
from wrcdesk.games.shared.reasons import shown_reason


def whereabouts(facts: Facts, player: int) -> str:
    """Where they play next, or how it ended."""
    if settings(facts).has_champion and is_decided(facts):
        ranks = {number: rank for rank, number in ranking(facts)}
        if player in ranks:
            return tr("Rank {n}", n=ranks[player])
    if (group := group_of(facts, player)) and qualifiers(facts).get(group) == player:
        is_cup = settings(facts).has_champion
        return tr("Won the final") if is_cup else tr("Qualified from group {n}", n=group)
    if not (matches := matches_played_by(facts, player)):
        return ""
    for code in round_codes(facts):
        for waiting in (state for state in awaiting(facts, code) if player in state.match.players):
            return dotted(match_stage(facts, waiting.match.key), instead_of_a_game(facts, waiting))
    match = matches[-1]
    state, title = state_of(facts, match.key), match_stage(facts, match.key)
    if state.settled:
        text = tr("{match}: goes on") if state.winner == player else tr("{match}: out")
        if match.key == THIRD_PLACE:
            text = tr("{match}: won") if state.winner == player else tr("{match}: lost")
        return text.format(match=title)
    if not state.due:
        return tr("{match} waits for the arbiter's ruling.", match=title)
    game = game_of(facts, match, state.due[0])
    text = (
        tr("{match}, on board {n}. {game}: White against {name}")
        if game.white == player
        else tr("{match}, on board {n}. {game}: Black against {name}")
    )
    opponent = facts[Player][game.black if game.white == player else game.white].name
    board, label = boards(facts, match.round)[match.key], game_label(facts, game.game_no)
    return text.format(match=title, n=board, game=label, name=opponent)


def player_record(facts: Facts, player: int) -> Table:
    rows: list[list[Cell]] = []
    for match in matches_played_by(facts, player):
        state = state_of(facts, match.key)
        opponent = next((names(facts)[p] for p in match.players if p != player), None)
        where: list[Cell] = [
            match_stage(facts, match.key),
            boards(facts, match.round).get(match.key),
        ]
        for game in games_of(facts, state):
            colour = (WHITE if game.white == player else BLACK).title
            note = game_remark(facts, state, game)
            result = game.result and mark(game, player)
            rows.append(
                [*where, game_label(facts, game.game_no), str(colour), opponent, result, note]
            )
        if state.how in HOW_LABELS:
            note = shown_reason(state.ruling.reason) if state.ruling else ""
            rows.append([*where, str(HOW_LABELS[state.how]), "", opponent, "", note])
    columns = [Column("match", tr("Match")), BOARD, Column("game", tr("Game"))]
    columns += [Column("colour", tr("Colour")), Column("opponent", tr("Opponent"), "name")]
    return Table(names(facts)[player].text, [*columns, RESULT, Column("note", tr("Note"))], rows)
