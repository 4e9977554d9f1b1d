"""The pairings of one game of a round: who plays it, where, and with which colour."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Lazy, Table, only_columns
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import dotted
from wrcdesk.core.times import clock_time, short_day
from wrcdesk.core.zones import offset_label
from wrcdesk.games.chess.rules.first_stage.outings import halves_before
from wrcdesk.games.chess.rules.ladder import mark, shown_points, shown_result
from wrcdesk.games.chess.rules.matches import State, awaiting, game_of
from wrcdesk.games.chess.rules.paired import is_first_stage, number_of
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import board_of, boards, pool_title, round_title, short_round
from wrcdesk.games.chess.rules.rows import Game, Player, Unrated
from wrcdesk.games.chess.rules.seeding import gone, names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, feeders
from wrcdesk.games.chess.rules.venues import timetable_at, venue_of, zone_at
from wrcdesk.games.chess.views.tables import (
    BLACK,
    BOARD,
    COUNTRY,
    GAME,
    HOW_LABELS,
    NAME,
    POINTS,
    RATING,
    RESULT,
    SEED,
    TITLE,
    VENUE,
    WHITE,
    fair_play_note,
    fitted,
    game_label,
    is_at,
    match_score,
    seed_mark,
    states_at,
    third_place_label,
)
from wrcdesk.games.shared.documents import venue_title

_SCORE = Column("score", msg("Match", context="the score of a match so far"))
_REMARK = Column("remark", msg("Note"))
_POINTS = POINTS._replace(title=msg("Pts", context="points, over a narrow column"))
_FEDERATION = COUNTRY._replace(title=msg("Fed."))


class Pairing(NamedTuple):
    state: State
    board: int | None
    game: Game | None
    """None for a bye, a walkover, or a match that awaits a winner."""

    def score(self, player: int) -> str:
        """Of the match so far, from this player's side; empty before its first game."""
        return match_score(self.state, player) if self.game and not self.game.result else ""


def due_games(facts: Facts, code: str) -> list[int]:
    return sorted({number for state in open_matches(facts, code) for number in state.due})


def played_games(facts: Facts, code: str) -> list[int]:
    return sorted({g.game_no for g in facts[Game].values() if g.round == code and g.result})


def pairings(facts: Facts, code: str, venue: str | None = None, number: int = 0) -> list[Pairing]:
    """Of the matches that play or have played this game. With no number, each open match's next
    game; and once none is open, the round as it began. Byes go with game 1. Walkovers go with every
    game before the tie-breaks, since whoever has lost an opponent overnight looks for their board.
    """
    board, found = boards(facts, code), []
    number = number or int(is_first_stage(code))
    is_over = not (number or open_matches(facts, code))
    for state in states_at(facts, code, venue):
        if number and any(game.game_no == number for game in state.play.counted):
            game = game_of(facts, state.match, number)
        elif state.how == "playing" and (not number or number in state.due):
            game = game_of(facts, state.match, number or state.due[0])
        elif state.is_bye or state.how == "walkover":
            game = None
        elif is_over and len(state.match.players) == 2:
            game = game_of(facts, state.match, 1)
        else:
            continue
        found.append(Pairing(state, board.get(state.match.key), game))
    opens = is_over or number == 1 or (not number and 1 in due_games(facts, code))
    main_games = settings(facts).ladder[0].games
    is_main = number in main_games or any(p.game and p.game.game_no in main_games for p in found)
    shown = [p for p in found if p.game or opens or (is_main and p.state.how == "walkover")]
    return shown + waiting_pairings(facts, code, venue)


def waiting_pairings(facts: Facts, code: str, venue: str | None = None) -> list[Pairing]:
    waiting = (s for s in awaiting(facts, code) if s.match.players and is_at(facts, s.match, venue))
    return [Pairing(state, board_of(facts, state.match.key), None) for state in waiting]


def instead_of_a_game(facts: Facts, state: State) -> str:
    """“Bye”, or “Awaits the winner of QF, board 3”."""
    if state.how != "awaiting":
        return str(HOW_LABELS[state.how])
    key = state.match.key
    if not (sources := [feeder for feeder, p in zip(feeders(key), state.match.sides) if not p]):
        return tr("To be paired again")
    text = tr("Awaits the winner of {round}, board {n}")
    if key == THIRD_PLACE:
        text = tr("Awaits the loser of {round}, board {n}")
    return text.format(round=short_round(sources[0][0]), n=board_of(facts, sources[0]))


def only_game(shown: Sequence[Pairing]) -> int | None:
    """The number of the game, if it is the same on every board."""
    numbers = {pairing.game.game_no for pairing in shown if pairing.game}
    return numbers.pop() if len(numbers) == 1 else None


def game_start(facts: Facts, code: str, number: int) -> datetime | None:
    return timetable(facts).start(code, number)


def game_time(facts: Facts, code: str, number: int, venue: str | None = None) -> str:
    """With the date, since a round lasts for days; and whose time it is, if halls may differ."""
    times = timetable_at(facts, venue) if venue else timetable(facts)
    if not (start := times.start(code, number)):
        return ""
    when = f"{short_day(start)} {clock_time(start)}"
    if venue and zone_at(facts, venue) and times.zone:
        return tr("{time} local time ({zone})", time=when, zone=offset_label(start, times.zone))
    if times.zone:
        return f"{when} {offset_label(start, times.zone)}"
    return tr("{time} organizer's time", time=when) if venue else when


def game_heading(facts: Facts, code: str, number: int | None, venue: str | None = None) -> str:
    """“Semi-finals · Game 2 · Thu 27 May 15:00”."""
    game = (
        (game_label(facts, code, number), game_time(facts, code, number, venue)) if number else ()
    )
    return dotted(round_title(facts, code), *game)


def _remark(facts: Facts, pairing: Pairing) -> str:
    state, _, game = pairing
    is_unrated = game and game.key in facts[Unrated]
    fair_play = fair_play_note(facts, state.match)
    where = (
        third_place_label(state.match) if state.is_knockout else pool_title(state.match.group_no)
    )
    return dotted(where, is_unrated and tr("unrated"), fair_play)


def pairings_table(
    facts: Facts, code: str, venue: str | None = None, number: int = 0, blank: str = ""
) -> Table:
    """A row for each match, by board. `blank` stands for a result that is still to come."""
    known, players, shown = names(facts), facts[Player], pairings(facts, code, venue, number)

    has_points = is_first_stage(code) and number_of(code) > 1

    def side(player: int | None) -> list[Cell]:
        if player is None:
            return [None] * 7
        p, name, seed = players[player], known[player], seed_mark(facts, player, code)
        points = f"({shown_points(halves_before(facts, code, player))})" if has_points else ""
        return [seed, p.title, name, name.country, p.rating, points, p.venue]

    def row(pairing: Pairing) -> list[Cell]:
        (state, board, game), remark = pairing, _remark(facts, pairing)
        if game:
            result = shown_result(game.result) or blank
            match = pairing.score(game.white), game_label(facts, code, game.game_no)
            return [board, *side(game.white), result, *side(game.black), *match, remark]
        instead, other = instead_of_a_game(facts, state), side(None)
        if state.settled:
            return [board, *side(state.lone_player), instead, *other, "", "", remark]
        first, *second = state.match.players
        if second:
            return [board, *side(first), "", *side(*second), "", "", dotted(instead, remark)]
        other[2] = instead
        return [board, *side(first), "", *other, "", "", remark]

    def side_columns(colour: Column) -> list[Column]:
        about = SEED, TITLE, colour, _FEDERATION, RATING, _POINTS, VENUE
        return [c if c is colour else c._replace(key=f"{colour.key}_{c.key}") for c in about]

    columns = [BOARD, *side_columns(WHITE), RESULT, *side_columns(BLACK), _SCORE]
    columns += [GAME._replace(kind="text"), _REMARK]
    return _table(facts, code, tr("Pairings"), venue, shown, columns, Lazy(shown, row))


def players_pairings_table(
    facts: Facts, code: str, venue: str | None = None, number: int = 0, by_board: bool = False
) -> Table:
    """A row for each player who plays that game, or has something else instead. Of a venue, only
    its own players, with where each opponent sits."""
    known, shown = names(facts), pairings(facts, code, venue, number)

    def row(entry: tuple[int, Pairing]) -> list[Cell]:
        player, (state, board, game) = entry
        who: list[Cell] = [known[player], facts[Player][player].venue]
        remark = _remark(facts, entry[1])
        if game is None:
            instead = instead_of_a_game(facts, state)
            words = ("", instead) if state.how == "awaiting" else (instead, None)
            return [*who, None, *words, "", "", "", "", remark]
        colour, opponent = (WHITE, game.black) if player == game.white else (BLACK, game.white)
        hall = venue_of(facts, opponent)
        other: list[Cell] = [known[opponent], tr("here") if hall == venue else venue_title(hall)]
        match = game.result and mark(game, player), entry[1].score(player)
        return [
            *who,
            board,
            str(colour.title),
            *other,
            *match,
            game_label(facts, code, game.game_no),
            remark,
        ]

    entries = by_name(facts, shown, venue)
    columns = [NAME, VENUE, BOARD, Column("colour", tr("Colour"))]
    columns += [
        Column("opponent", tr("Opponent"), "name"),
        Column("plays_in", tr("Opponent's venue")),
    ]
    columns += [RESULT, _SCORE, GAME._replace(kind="text"), _REMARK]
    if by_board:
        entries.sort(
            key=lambda e: (not e[1].game, e[1].board or 0, e[1].game and e[0] != e[1].game.white)
        )
    table = _table(facts, code, tr("Pairings by name"), venue, shown, columns, Lazy(entries, row))
    unused = {"venue" if venue else "plays_in"}
    unused |= set() if any(p.game and p.game.result for p in shown) else {"result"}
    keys = [column.key for column in table.columns if column.key not in unused]
    return only_columns(table, *(dict.fromkeys(["board", *keys]) if by_board else keys))


def by_name(facts: Facts, shown: Sequence[Pairing], venue: str | None) -> list[tuple[int, Pairing]]:
    entries = [
        (player, pairing)
        for pairing in shown
        for player in pairing.state.match.players
        if player not in gone(facts) or pairing.game
        if not venue or venue_of(facts, player) == venue
    ]
    return sorted(entries, key=lambda entry: names(facts)[entry[0]].order)


def _table(
    facts: Facts,
    code: str,
    title: str,
    venue: str | None,
    shown: Sequence[Pairing],
    columns: Sequence[Column],
    rows: Sequence[Sequence[Cell]],
) -> Table:
    """The game stands in the title if it is the same on every board."""
    number = only_game(shown)
    heading = dotted(game_heading(facts, code, number, venue), title, venue and venue_title(venue))
    whole = Table(heading, columns, rows)
    unscored = not any(p.game and p.score(p.game.white) for p in shown)
    is_idle = {"game": bool(number) or is_first_stage(code), "score": unscored}
    is_idle["points"] = not is_first_stage(code) or number_of(code) == 1
    is_idle["remark"] = not any(_remark(facts, pairing) for pairing in shown)
    return fitted(facts, whole, *(key for key in is_idle if is_idle[key]))
