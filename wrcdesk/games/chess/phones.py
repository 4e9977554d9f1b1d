"""Result slips as a phone reports them. A report says the game's result."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from wrcdesk.content.cards import Place
from wrcdesk.content.phones import Field, PhoneForm
from wrcdesk.content.table import Cell, Table, keyed_columns
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.actions.slips import EnterSlips
from wrcdesk.games.chess.rules.ladder import BLACK_WINS, DRAW, WHITE_WINS, read_result, shown_result
from wrcdesk.games.chess.rules.matches import game_of, state_of, states
from wrcdesk.games.chess.rules.rounds import boards, round_title
from wrcdesk.games.chess.rules.rows import Game, Match
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.slip_identity import identities_of, slip_identity
from wrcdesk.games.chess.views.second_pass import typed_for
from wrcdesk.games.chess.views.tables import BLACK, WHITE, game_label
from wrcdesk.games.shared.room_state import second_pass_key
from wrcdesk.games.shared.sheet_source import Reading, Reception, Said, SheetSource

RESULT = "result"


@derived
def _due(facts: Facts, code: str) -> Sequence[Game]:
    playing = (state for state in states(facts, code) if state.how == "playing")
    games = (game_of(facts, state.match, number) for state in playing for number in state.due)
    return _in_order(facts, code, games)


def _in_order(facts: Facts, code: str, games: Iterable[Game]) -> list[Game]:
    board = boards(facts, code)
    return sorted(games, key=lambda game: (game.game_no, board.get(game.match, 0)))


class ChessSheets(SheetSource[Game]):
    reception: Reception | None = None

    def identity(self, facts: Facts, sheet: Game) -> str:
        return slip_identity(facts, sheet)

    def identities_ever(self, facts: Facts, ever: Callable[[type], list[Any]]) -> Iterable[str]:
        return identities_of(facts, ever(Match))

    def round_of(self, sheet: Game) -> str:
        return sheet.round

    def players(self, sheet: Game) -> Sequence[int]:
        return sheet.white, sheet.black

    def unplayed(self, facts: Facts, code: str) -> Sequence[Game]:
        return _due(facts, code)

    def unplayed_as(self, facts: Facts, parts: tuple[Any, ...]) -> Game | None:
        stored = facts[Game].get(parts[:4])
        if (stored and stored.result) or parts[:3] not in facts[Match]:
            return None
        state = state_of(facts, parts[:3])
        is_due = state.how == "playing" and parts[3] in state.due
        return game_of(facts, state.match, parts[3]) if is_due else None

    def played(self, facts: Facts, code: str) -> Sequence[Game]:
        games = (game for game in facts[Game].values() if game.round == code and game.result)
        return _in_order(facts, code, games)

    def before(self, facts: Facts, sheet: Game) -> Game | None:
        return self.unplayed_as(facts, (*sheet.match, sheet.game_no - 1))

    def form(self, facts: Facts, sheet: Game) -> PhoneForm:
        white, black = (names(facts)[player] for player in (sheet.white, sheet.black))
        meanings = {
            WHITE_WINS: tr("{name} won", name=white.text),
            DRAW: tr("Draw", context="a game's result"),
            BLACK_WINS: tr("{name} won", name=black.text),
            "-+": tr("{name} did not come", name=white.text),
            "+-": tr("{name} did not come", name=black.text),
            "--": tr("Neither came"),
        }
        choices = tuple((result, shown_result(result), text) for result, text in meanings.items())
        number = boards(facts, sheet.round).get(sheet.match)
        board, game = tr("Board {n}", n=number), game_label(facts, sheet.round, sheet.game_no)
        return PhoneForm(
            dotted(round_title(facts, sheet.round), board, game),
            dotted(round_title(facts, sheet.round), game),
            str(number),
            (Place(white, str(WHITE.title)), Place(black, str(BLACK.title))),
            "",
            (Field(RESULT, tr("Result"), "choice", choices),),
        )

    def read(self, facts: Facts, sheet: Game, typed: Mapping[str, str]) -> Reading:
        if not (text := typed.get(RESULT, "")):
            raise Refusal(tr("Choose the result."), RESULT)
        result = read_result(text)
        return Reading([result], {RESULT: shown_result(result)})

    def enter(self, results: Sequence[tuple[Game, Said]]) -> Action:
        return EnterSlips([game._replace(result=result) for game, (result,) in results])

    def is_stored(self, facts: Facts, sheet: Game, said: Said) -> bool:
        return facts[Game].get(sheet.key) == sheet._replace(result=said[0])

    def is_typed_again(self, facts: Facts, room: Mapping[str, Any], sheet: Game) -> bool:
        return (
            typed_for(room.get(second_pass_key(sheet.round)), sheet)
            == facts[Game][sheet.key].result
        )

    def keys_table(self, facts: Facts, keys: Iterable[tuple[Game, str]]) -> Table:
        rows: list[list[Cell]] = [
            [game.round, boards(facts, game.round).get(game.match), game.game_no, key]
            for game, key in keys
        ]
        return Table(tr("Keys"), keyed_columns("round board game key"), rows)

    def results_table(self, facts: Facts, results: Iterable[tuple[Game, Said]]) -> Table:
        rows: list[list[Cell]] = [
            [game.round, game.game_no, game.white, game.black, result]
            for game, (result,) in results
        ]
        return Table(tr("Reports"), keyed_columns("round game white black result"), rows)


SHEETS = ChessSheets()
