"""One player's way through the event."""

from wrcdesk.content.table import Cell, Column, Table, without_columns
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.chess.rules.first_stage.outings import BYE_TITLES, OPEN, outing
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, paired_codes
from wrcdesk.games.chess.rules.ladder import mark, shown_points
from wrcdesk.games.chess.rules.matches import awaiting, game_of, games_of, state_of
from wrcdesk.games.chess.rules.paired import match_of_player, matches_of
from wrcdesk.games.chess.rules.progress import is_decided, open_matches, qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import (
    boards,
    match_stage,
    match_title,
    matches_played_by,
    round_codes,
    round_title,
)
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import names, positions
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, group_of, knockout_matches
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


def _in_the_first_stage(facts: Facts, player: int) -> str:
    if positions(facts):
        return tr("Not in the cup")
    now = ""
    for code in paired_codes(facts)[-1:]:
        each, match = outing(facts, code, player), match_of_player(facts, code).get(player)
        if match and each.mark == OPEN:
            text = tr("{match}: White against {name}")
            text = text if each.colour == "w" else tr("{match}: Black against {name}")
            now = text.format(match=match_title(facts, match.key), name=names(facts)[each.opponent])
        elif not match and open_matches(facts, code):
            now = tr("{round}: not paired", round=round_title(facts, code))
    return dotted(now, byes_ahead(facts, player))


def byes_ahead(facts: Facts, player: int) -> str:
    codes = (code for code in first_stage_codes(facts) if not matches_of(facts, code))
    asked = (bye for code in codes if (bye := facts[Bye].get((code, player))))
    return listed(joined(": ", [round_title(facts, b.round), BYE_TITLES[b.halves]]) for b in asked)


def whereabouts(facts: Facts, player: int) -> str:
    """Where they play next, or how it ended."""
    if settings(facts).has_champion and is_decided(facts):
        ranks = {number: rank for rank, number in ranking(facts)}
        if player in ranks:
            return tr("Rank {n}", n=ranks[player])
    if (group := group_of(facts, player)) and qualifiers(facts).get(group) == player:
        is_cup = settings(facts).has_champion
        return tr("Won the final") if is_cup else tr("Qualified from group {n}", n=group)
    if settings(facts).first_stage and not knockout_matches(facts, player):
        return _in_the_first_stage(facts, player)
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
    board, label = (
        boards(facts, match.round)[match.key],
        game_label(facts, game.round, game.game_no),
    )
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
                [
                    *where,
                    game_label(facts, game.round, game.game_no),
                    str(colour),
                    opponent,
                    result,
                    note,
                ]
            )
        if state.how in HOW_LABELS:
            note = shown_reason(state.ruling.reason) if state.ruling else ""
            label = str(HOW_LABELS[state.how])
            if state.is_knockout:
                rows.append([*where, label, "", opponent, "", note])
            elif state.is_bye:
                points = shown_points(outing(facts, match.round, player).halves)
                rows.append([*where, "", "", None, points, label])
    columns = [
        Column("match", tr("Round") if settings(facts).first_stage else tr("Match")),
        BOARD,
        Column("game", tr("Game")),
    ]
    columns += [Column("colour", tr("Colour")), Column("opponent", tr("Opponent"), "name")]
    table = Table(names(facts)[player].text, [*columns, RESULT, Column("note", tr("Note"))], rows)
    return table if any(row[2] for row in rows) or not rows else without_columns(table, ["game"])
