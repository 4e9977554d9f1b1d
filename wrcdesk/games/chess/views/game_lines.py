"""A round as a line for each game: first every board's game 1, then game 2, and so on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import itemgetter

from wrcdesk.content.table import Cell, Column, Lazy, Table, only_columns
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import fold, listed
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.matches import State, game_of, is_annulled, state_of, told_game
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.rounds import boards, pool_title, round_codes, round_title
from wrcdesk.games.chess.rules.rows import (
    Game,
    Match,
    MatchKey,
    PairedRound,
    Player,
    SecondSlip,
    Unrated,
)
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.slips import awaits_a_slip, disputes
from wrcdesk.games.chess.rules.tree import FINAL, PRE, THIRD_PLACE
from wrcdesk.games.chess.rules.venues import venues
from wrcdesk.games.chess.views.pairings import played_games
from wrcdesk.games.chess.views.tables import (
    BLACK,
    BOARD,
    GROUP,
    HOW_LABELS,
    WHITE,
    game_label,
    game_remark,
    how_it_ended,
    is_at,
    states_at,
)
from wrcdesk.games.shared.reasons import shown_reason

GameLine = tuple[int, MatchKey]
"""A game's number and its match. Number 0 stands for a bye, a walkover or a ruling."""


@derived
def _sorted_lines(facts: Facts, code: str, venue: str | None) -> tuple[list[GameLine], ...]:
    """All lines, and the open ones. One pass, as it runs after every result."""
    games: list[GameLine] = []
    due: list[GameLine] = []
    stuck: list[GameLine] = []
    settled: list[GameLine] = []
    for match, how, _, play, numbers, _ in states_at(facts, code, venue):
        key = match[:3]
        for game in play.counted + play.needless:
            games.append((game[3], key))
        for number in numbers:
            games.append(line := (number, key))
            if how == "playing":
                due.append(line)
        if how in HOW_LABELS:
            (stuck if how == "stuck" else settled).append((0, key))
    # They are in board order already, and sorting keeps that.
    games.sort(key=itemgetter(0))
    return games + stuck + settled, sorted(due, key=itemgetter(0)) + stuck


def game_lines(facts: Facts, code: str, venue: str | None) -> list[GameLine]:
    return _sorted_lines(facts, code, venue)[0]


def open_lines(facts: Facts, code: str, venue: str | None) -> list[GameLine]:
    return _sorted_lines(facts, code, venue)[1]


def lines_of_game(lines: Sequence[GameLine], number: int) -> list[GameLine]:
    """With all that stands in place of a game."""
    return [line for line in lines if line[0] in (number, 0)]


def owed_lines(facts: Facts, code: str, venue: str | None) -> list[GameLine]:
    """Those whose second slip is still to come; with a venue, if it may be that hall's."""
    slips = (s for s in facts[SecondSlip].values() if s.round == code and not s.result)
    lines = ((slip.game_no, slip[:3]) for slip in slips if slip.first_venue != venue)
    return [line for line in lines if is_at(facts, facts[Match][line[1]], venue)]


def game_in_play(facts: Facts, code: str) -> int:
    """The first that is due, or else the last. The latest with a result holds until its second
    slips are in."""
    due = {number for number, _ in open_lines(facts, code, None) if number}
    played = played_games(facts, code)
    owed = {number for number, _ in owed_lines(facts, code, None)} & {*played[-1:]}
    return min(due | owed, default=max(played, default=1))


def slips_to_come(facts: Facts, code: str, venue: str) -> dict[int, int]:
    """How many a hall has yet to send, by game: up to the first that it has still to play. Where
    a first slip was typed with no venue chosen, the second is counted for both halls."""
    due = [number for number, _ in open_lines(facts, code, venue) if number]
    owed = [number for number, _ in owed_lines(facts, code, venue)]
    return dict(sorted(Counter([*owed, *(n for n in due if n == due[0])]).items()))


def is_open(facts: Facts, line: GameLine) -> bool:
    state = state_of(facts, line[1])
    return not state.settled and line[0] in (state.due or (0,))


def doubt_of_beginning(facts: Facts, game: Game, venue: str | None) -> str:
    """Why a result may belong to the game before: its second slip, or typed on the wrong line."""
    code, number = game.round, game.game_no
    if is_first_stage(code):
        return ""
    if number == 1:
        is_on = facts[PairedRound][code].begun or code == round_codes(facts)[0]
        text = tr("{round}: this round has not been started.", round=round_title(facts, code))
        return "" if is_on else text
    before = game_of(facts, facts[Match][game.match], number - 1)
    if not before.result:
        return tr("This board has no result of game {n} yet.", n=number - 1)
    if not any(g.game_no == number and g.round == code and g.result for g in facts[Game].values()):
        return tr("No board has a result of game {n} yet.", n=number)
    slips = (s for s in facts[SecondSlip].values() if (s.round, s.game_no) == (code, number - 1))
    is_owed = awaits_a_slip(facts, game.match, number - 1) and any(slip.result for slip in slips)
    if before.result == game.result and is_owed:
        return tr(
            "It is the same result as in game {n}, whose second slip is still to come.",
            n=number - 1,
        )
    if before.result == game.result and any(
        number - 1 in s.due for s in states_at(facts, code, venue)
    ):
        return tr("It is the same result as in game {n}, which is not in everywhere.", n=number - 1)
    return ""


def played_lines(facts: Facts, code: str, venue: str | None) -> list[GameLine]:
    stored = {(game.game_no, game.match) for game in facts[Game].values() if game.result}
    return [line for line in game_lines(facts, code, venue) if line in stored]


def lines_table(
    facts: Facts,
    code: str,
    lines: Sequence[GameLine],
    typed: Mapping[GameLine, str] | None = None,
    marks: Mapping[GameLine, str] | None = None,
) -> Table:
    """With `typed`, those results stand in place of the stored ones. `marks` follow them."""
    known, board = names(facts), boards(facts, code)
    grouped = code != PRE and not settings(facts).cup
    is_one_game = is_first_stage(code)
    has_slips = typed is None and len(venues(facts)) > 1

    def row(line: GameLine) -> list[Cell]:
        (number, key), state = line, state_of(facts, line[1])
        where: list[Cell] = [board.get(key), key[1]] if grouped else [board.get(key)]
        if not number:
            sides = sorted(state.match.sides, key=lambda player: player != state.lone_player)
            first, second = (known.get(player or 0) for player in sides)
            return [*where, str(HOW_LABELS[state.how]), first, "", second, ""][: len(columns)]
        game = game_of(facts, state.match, number)
        label = game_label(facts, code, number)
        if is_one_game:
            label = game_remark(facts, state, game) or pool_title(key[1])
        elif game in state.play.needless:
            label = tr("Game {n}, uncounted", n=number)
        elif is_annulled(facts, state.match):
            label = tr("Game {n}, annulled", n=number)
        elif game.key in facts[Unrated]:
            label = tr("Game {n}, unrated", n=number)
        elif key == THIRD_PLACE:
            label = tr("Game {n}, third place", n=number)
        result = shown_result(game.result if typed is None else typed.get(line, ""))
        if marks and line in marks:
            result = f"{result} {marks[line]}".strip()
        slip = [slip_in_words(facts, game)] if has_slips else []
        return [*where, label, known[game.white], result or "·", known[game.black], *slip]

    columns = [BOARD, GROUP] if grouped else [BOARD]
    columns += [
        Column("game", tr("Note") if is_one_game else tr("Game")),
        WHITE,
        Column("total", tr("Result")),
        BLACK,
    ]
    columns += [Column("slip", tr("Second slip"))] if has_slips else []
    table = Table(code and round_title(facts, code), columns, Lazy(lines, row))
    keys = sorted((column.key for column in columns), key=lambda key: key == "game")
    return only_columns(table, *keys) if is_one_game else table


def slip_in_words(facts: Facts, game: Game) -> str:
    if not (slip := facts[SecondSlip].get(game.key)):
        return ""
    if not slip.result:
        return tr("to come")
    return "✓" if slip.result == game.result else tr("≠ {result}", result=shown_result(slip.result))


def lines_found(facts: Facts, code: str, lines: Sequence[GameLine], text: str) -> list[GameLine]:
    """Those of the board with this number, or of players whose names have these words."""
    words, known = fold(text).replace(",", " ").split(), names(facts)
    if len(words) == 1 and words[0].isdecimal():
        keys = {key for key, n in boards(facts, code).items() if str(n) == words[0].lstrip("0")}
    else:
        keys = {
            match.key
            for match in matches_of(facts, code)
            for player in match.players
            if words and all(word in fold(known[player].with_latin) for word in words)
        }
    return [line for line in lines if line[1] in keys]


def _of_one_game(facts: Facts, state: State) -> str:
    if state.is_bye:
        return str(HOW_LABELS[state.how])
    if not state.settled:
        return tr("The result is still to come.")
    return told_game(facts, state.play.counted[0])


def standing_in_words(facts: Facts, state: State) -> str:
    """Where a match stands, as a sentence."""
    for slip in (slip for slip in disputes(facts) if slip[:3] == state.match.key):
        text = tr("The second slip of game {n} says {result}. F2 settles it.")
        return text.format(n=slip.game_no, result=shown_result(slip.result))
    if not state.is_knockout:
        return _of_one_game(facts, state)
    if state.how == "playing":
        return trn(
            "Game {all} is due.", "Games {all} are due.", len(state.due), all=listed(state.due)
        )
    if state.deserted:
        return tr("Neither player came: the arbiter's ruling is needed.")
    if state.how == "stuck":
        return tr("Level after the last game: the arbiter's ruling is needed.")
    name = facts[Player][state.winner].name if state.winner else tr("Nobody")
    text = tr("{name} wins the final.") if state.match.round == FINAL else tr("{name} goes on.")
    if state.match.key == THIRD_PLACE:
        text = tr("{name} is third.")
    if state.ruling:
        ruled = tr("By ruling: {reason}", reason=shown_reason(state.ruling.reason))
        return joined(" ", [text.format(name=name), ruled])
    how = how_it_ended(facts, state) if state.winner else HOW_LABELS.get(state.how)
    return joined(": ", filter(None, [how, text.format(name=name)]))
