"""A chess event for FIDE's rating officer, for live boards, and for the public."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, event_name, setting_values
from wrcdesk.core.text import whole_number
from wrcdesk.files.read import pgn
from wrcdesk.games.chess.outputs.tables.rating_report import trf_report
from wrcdesk.games.chess.outputs.tables.trf_parts import ONE_POOL, THE_CUP
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.progress import open_matches, rounds
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.seeding import federation, names, rating_for
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.views.pairings import game_start, pairings
from wrcdesk.games.shared.imports import round_code
from wrcdesk.games.shared.reports import Made, Report


def _clean_game(text: str) -> str:
    return text.strip() and str(whole_number(text, 1, 99))


_ROUND = Option("round", msg("Round"), hint=msg("Empty for all that are in play"))
_GAME = Option("game", msg("Game"), clean=_clean_game, hint=msg("Empty for each match's next"))


def _headers(facts: Facts, board: int | None, game: Game) -> dict[str, object]:
    start, clock = game_start(facts, game.round, game.game_no), settings(facts).stage_of
    part = board if is_first_stage(game.round) else game.game_no
    tags: dict[str, object] = {
        "Event": event_name(facts),
        "Site": setting_values(facts).get("place") or "?",
        "Date": f"{start:%Y.%m.%d}" if start else "????.??.??",
        "Round": f"{round_codes(facts).index(game.round) + 1}.{part}",
        "White": names(facts)[game.white].filed,
        "Black": names(facts)[game.black].filed,
        "Result": "*",
        "Board": board,
        pgn.GAME_TAG: game.game_no,
        "TimeControl": clock(game.game_no).clock.in_seconds,
    }
    for colour, p in (("White", facts[Player][game.white]), ("Black", facts[Player][game.black])):
        rating = rating_for(p, clock(game.game_no).clock.speed)
        details = {"Title": p.title, "Elo": rating, "FideId": p.fide_id, "Fed": federation(p)}
        tags |= {colour + name: value for name, value in details.items()}
    return tags


def _pgn(facts: Facts, answers: Mapping[str, str]) -> Made:
    number = int(answers.get(_GAME.key) or 0)
    codes = [code for code in round_codes(facts) if open_matches(facts, code)]
    if typed := answers.get(_ROUND.key):
        codes = [code for code in codes if code == round_code(rounds(facts), typed)]
    shown = [each for code in codes for each in pairings(facts, code, None, number)]
    if not (
        games := [
            _headers(facts, each.board, each.game)
            for each in shown
            if each.game and not each.game.result
        ]
    ):
        cause = tr("Game {n} is not due in any match.", n=number)
        raise Refusal(cause if number else tr("No game is due."), _GAME.key)
    return Made(pgn.headers_text(games))


REPORTS = {
    "trf": trf_report(msg("TRF of the main games"), CLASSICAL),
    "trf-rapid": trf_report(msg("TRF of the rapid games"), RAPID),
    "trf-blitz": trf_report(msg("TRF of the blitz games"), BLITZ),
    "trf-pool": trf_report(msg("TRF of one pool"), ONE_POOL),
    "trf-cup": trf_report(msg("TRF of the cup's main games"), THE_CUP),
    "pgn": Report(
        msg("Pairings as PGN"),
        msg("The headers of the games that are due, for the program that runs the live boards."),
        (".pgn",),
        _pgn,
        (_ROUND, _GAME),
        optional=(_ROUND.key, _GAME.key),
        remembered=False,
    ),
}
