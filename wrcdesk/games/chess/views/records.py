"""Each player's games, with their colours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from wrcdesk.content.records import PlayerRecord, Step
from wrcdesk.content.site import Roll
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.called import strength
from wrcdesk.games.chess.rules.first_stage.outings import outing
from wrcdesk.games.chess.rules.first_stage.schedule import pool_by_player
from wrcdesk.games.chess.rules.first_stage.standings import Standing, standings
from wrcdesk.games.chess.rules.ladder import mark, shown_points, shown_result
from wrcdesk.games.chess.rules.matches import State, games_of, is_annulled, states
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import boards, pool_title, round_codes, stage_title
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import disqualified, known_seeds, names
from wrcdesk.games.chess.rules.settings import has_knockout, settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE
from wrcdesk.games.chess.views.ratings import rating_figures
from wrcdesk.games.chess.views.standings import rank_labels_after, standings_heading
from wrcdesk.games.chess.views.tables import (
    BLACK,
    WHITE,
    first_stage_points,
    game_label,
    game_remark,
    how_it_ended,
)
from wrcdesk.games.shared.ceremony import origin
from wrcdesk.games.shared.prizes import rank_labels
from wrcdesk.games.shared.secrecy import Unconfirmed


def about(facts: Facts, number: int) -> str:
    player = facts[Player][number]
    return dotted(player.title, origin(player.country, player.club))


@derived
def _matches_by_player(facts: Facts) -> Mapping[int, list[State]]:
    found = defaultdict(list)
    for code in round_codes(facts):
        for state in states(facts, code):
            for player in state.match.players:
                found[player].append(state)
    return dict(found)


def how_far(facts: Facts, player: int) -> str:
    if not (matches := _matches_by_player(facts).get(player)) or player in disqualified(facts):
        return ""
    last = matches[-1]
    if not last.is_knockout:
        return ""
    if group := next((g for g, each in qualifiers(facts).items() if each == player), None):
        is_cup = settings(facts).has_champion
        return tr("Won the final") if is_cup else tr("Qualified from group {n}", n=group)
    if not last.settled:
        return tr("{round}: playing", round=stage_title(facts, last.match.key))
    if last.winner != player:
        return tr("{round}: lost", round=stage_title(facts, last.match.key))
    text = tr("{round}: won") if last.match.key == THIRD_PLACE else tr("{round}: goes on")
    return text.format(round=stage_title(facts, last.match.key))


def _steps(facts: Facts, state: State, player: int) -> Iterator[Step]:
    match, title = state.match, stage_title(facts, state.match.key)
    others = tuple(names(facts)[other] for other in match.players if other != player)
    board = boards(facts, match.round).get(match.key)
    opponent = dotted(*(strength(facts[Player][other.number]) for other in others))
    for game in games_of(facts, state):
        is_white, remark = game.white == player, ""
        if not game.result:
            remark = tr("To be played on board {n}", n=board)
        if own := game_remark(facts, state, game):
            remark = own
        elif game.result and not game.result[0].isdigit():
            remark = tr("Forfeit, {result}", result=shown_result(game.result))
        yield Step(
            title,
            game_label(facts, game.round, game.game_no)
            or (tr("Board {n}", n=board) if game.result else ""),
            others,
            str((WHITE if is_white else BLACK).title),
            points=game.result and mark(game, player),
            remark=dotted(opponent, remark),
            colour="white" if is_white else "black",
        )
    if ending := how_it_ended(facts, state):
        is_scored = state.is_bye and not state.is_knockout
        points = shown_points(outing(facts, match.round, player).halves) if is_scored else ""
        yield Step(title, others=others, points=points, remark=ending)


def standing_so_far(facts: Facts, number: int) -> tuple[str, str]:
    """The rank in a first stage, and what it is of."""
    if not (rank := rank_labels_after(facts).get(number, "")):
        return "", ""
    return rank, dotted(pool_title(pool_by_player(facts)[number]), standings_heading(facts))


def first_stage_figures(facts: Facts, number: int) -> list[tuple[str, str]]:
    row = _standings_by_player(facts).get(number)
    points = [(first_stage_points(facts), shown_points(row.halves))] if row else []
    return [*points, *rating_figures(facts, number)]


def points_in_words(facts: Facts, number: int) -> str:
    """Where the first stage is the whole event."""
    if has_knockout(facts) or not (row := _standings_by_player(facts).get(number)):
        return ""
    return tr("Points: {points}", points=shown_points(row.halves))


@derived
def _standings_by_player(facts: Facts) -> Mapping[int, Standing]:
    return {row.player: row for row in standings(facts)}


def brief_record(facts: Facts, number: int, ranked: Facts | None = None) -> PlayerRecord:
    """In public, the standings are those of `ranked`."""
    rank, standing = final_ranks(facts).get(number, ""), how_far(facts, number)
    if not (rank or standing):
        rank, standing = standing_so_far(ranked or facts, number)
    elif rank and settings(facts).has_champion:
        standing = dotted(tr("Rank {rank} of {n}", rank=rank, n=len(final_ranks(facts))), standing)
    player, seed = facts[Player][number], str(known_seeds(facts).get(number, ""))
    numbers = ((tr("Seed"), seed), (tr("FIDE ID"), player.fide_id))
    return PlayerRecord(
        names(facts)[number],
        about(facts, number),
        rank,
        dotted(standing, status_label(player.status)),
        numbers=tuple(each for each in numbers if each[1]),
    )


def record(facts: Facts, number: int, ranked: Facts | None = None) -> PlayerRecord:
    matches = _matches_by_player(facts).get(number, [])
    valid = [state for state in matches if not is_annulled(facts, state.match)]
    games = sum(len(state.play.counted) for state in valid)
    halves = sum(state.play.halves[state.match.sides.index(number)] for state in valid)
    won = sum(state.winner == number and state.how != "bye" for state in matches)
    figures = [
        (tr("Rating"), str(facts[Player][number].rating or "")),
        (tr("Matches won"), str(won) if games else ""),
        (tr("Games"), str(games or "")),
        (tr("Points"), shown_points(halves) if games else ""),
    ]
    if settings(facts).first_stage:
        figures[1:] = first_stage_figures(ranked or facts, number)
    return brief_record(facts, number, ranked)._replace(
        figures=tuple(figure for figure in figures if figure[1]),
        steps=tuple(step for state in matches for step in _steps(facts, state, number)),
    )


@derived
def final_ranks(facts: Facts) -> dict[int, str]:
    """Once every match is decided; in public, once that is confirmed."""
    is_final = is_decided(facts) and not facts[Unconfirmed]
    return rank_labels({player: rank for rank, player in ranking(facts)} if is_final else {})


def roll(facts: Facts) -> Roll:
    return Roll(list(facts[Player]), partial(brief_record, facts), partial(record, facts))
