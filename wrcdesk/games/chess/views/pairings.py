"""The pairings of one game of a round: who plays it, where, and with which colour."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import dotted
from wrcdesk.core.times import clock_time, short_day
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.matches import State, game_of
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.seeding import gone, names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.tree import boards, round_title
from wrcdesk.games.chess.views.tables import (
    BLACK,
    BOARD,
    COUNTRY,
    GAME,
    HOW_LABELS,
    NAME,
    RATING,
    RESULT,
    SEED,
    TITLE,
    VENUE,
    WHITE,
    fitted,
    game_label,
    match_score,
    seed_mark,
    states_at,
)

_SCORE = Column("score", msg("Match", context="the score of a match so far"))
_FEDERATION = COUNTRY._replace(title=msg("Fed."))


class Pairing(NamedTuple):
    state: State
    board: int | None
    game: Game | None
    """None for a bye or a walkover."""

    def score(self, player: int) -> str:
        """Of the match so far, from this player's side; empty before its first game."""
        return match_score(self.state, player) if self.game and not self.game.result else ""


def due_games(facts: Facts, code: str) -> list[int]:
    return sorted({number for state in open_matches(facts, code) for number in state.due})


def pairings(facts: Facts, code: str, venue: str | None = None, number: int = 0) -> list[Pairing]:
    """Of the matches in which this game is due. With no number, each open match's next game; and
    once none is open, the round as it began. Byes go with game 1. Walkovers go with every game
    before the tie-breaks, since whoever has lost an opponent overnight looks for their board."""
    board, found = boards(facts, code), []
    is_over = not number and not open_matches(facts, code)
    for state in states_at(facts, code, venue):
        if state.how == "playing" and (not number or number in state.due):
            game = game_of(facts, state.match, number or state.due[0])
        elif state.how in ("bye", "walkover"):
            game = None
        elif is_over and len(state.match.players) == 2:
            game = game_of(facts, state.match, 1)
        else:
            continue
        found.append(Pairing(state, board.get(state.match.key), game))
    opens = is_over or (number < 2 and 1 in due_games(facts, code))
    main_games = settings(facts).ladder[0].games
    is_main = any(pairing.game and pairing.game.game_no in main_games for pairing in found)
    return [p for p in found if p.game or opens or (is_main and p.state.how == "walkover")]


def only_game(shown: Sequence[Pairing]) -> int | None:
    """The number of the game, if it is the same on every board."""
    numbers = {pairing.game.game_no for pairing in shown if pairing.game}
    return numbers.pop() if len(numbers) == 1 else None


def game_start(facts: Facts, code: str, number: int) -> datetime | None:
    return timetable(facts).start(code, number)


def game_time(facts: Facts, code: str, number: int) -> str:
    """With the date, since a round lasts for days."""
    start = game_start(facts, code, number)
    return f"{short_day(start)} {clock_time(start)}" if start else ""


def game_heading(facts: Facts, code: str, number: int | None) -> str:
    """“Semi-finals · Game 2 · Thu 27 May 15:00”."""
    game = (game_label(facts, number), game_time(facts, code, number)) if number else ()
    return dotted(round_title(facts, code), *game)


def pairings_table(
    facts: Facts, code: str, venue: str | None = None, number: int = 0, blank: str = ""
) -> Table:
    """A row for each match, by board. `blank` stands for a result that is still to come."""
    known, players, shown = names(facts), facts[Player], pairings(facts, code, venue, number)

    def side(player: int | None) -> list[Cell]:
        if player is None:
            return [None] * 6
        p, name = players[player], known[player]
        return [seed_mark(facts, player), p.title, name, name.country, p.rating, p.venue]

    def row(pairing: Pairing) -> list[Cell]:
        state, board, game = pairing
        if game is None:
            return [board, *side(state.winner), str(HOW_LABELS[state.how]), *side(None), "", ""]
        result = shown_result(game.result) or blank
        match = pairing.score(game.white), game_label(facts, game.game_no)
        return [board, *side(game.white), result, *side(game.black), *match]

    def side_columns(colour: Column) -> list[Column]:
        about = SEED, TITLE, colour, _FEDERATION, RATING, VENUE
        return [c if c is colour else c._replace(key=f"{colour.key}_{c.key}") for c in about]

    columns = [BOARD, *side_columns(WHITE), RESULT, *side_columns(BLACK), _SCORE]
    columns.append(GAME._replace(kind="text"))
    return _table(facts, code, tr("Pairings"), venue, shown, columns, Lazy(shown, row))


def pairings_by_name_table(
    facts: Facts, code: str, venue: str | None = None, number: int = 0
) -> Table:
    """A row for each player who plays that game, or has a bye or a walkover instead."""
    known, players, shown = names(facts), facts[Player], pairings(facts, code, venue, number)

    def row(entry: tuple[int, Pairing]) -> list[Cell]:
        player, (state, board, game) = entry
        who: list[Cell] = [known[player], players[player].venue]
        if game is None:
            return [*who, None, str(HOW_LABELS[state.how]), None, "", ""]
        colour, opponent = (WHITE, game.black) if player == game.white else (BLACK, game.white)
        match = entry[1].score(player), game_label(facts, game.game_no)
        return [*who, board, str(colour.title), known[opponent], *match]

    entries = [e for e in by_name(facts, shown) if venue in (None, players[e[0]].venue)]
    columns = [NAME, VENUE, BOARD, Column("colour", tr("Colour"))]
    columns += [Column("opponent", tr("Opponent"), "name"), _SCORE, GAME._replace(kind="text")]
    title = tr("Pairings by name")
    return _table(facts, code, title, venue, shown, columns, Lazy(entries, row))


def by_name(facts: Facts, shown: Sequence[Pairing]) -> list[tuple[int, Pairing]]:
    entries = [
        (player, pairing)
        for pairing in shown
        for player in pairing.state.match.players
        if player not in gone(facts) or pairing.game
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
    whole = Table(dotted(game_heading(facts, code, number), title, venue), columns, rows)
    unscored = not any(p.game and p.score(p.game.white) for p in shown)
    is_idle = {"game": bool(number), "score": unscored}
    return fitted(facts, whole, *(key for key in is_idle if is_idle[key]))
