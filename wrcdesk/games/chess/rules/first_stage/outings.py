"""What each round of the first stage was for each player."""

from collections.abc import Container
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, paired_codes
from wrcdesk.games.chess.rules.ladder import HALF_POINTS
from wrcdesk.games.chess.rules.matches import is_annulled
from wrcdesk.games.chess.rules.paired import match_of_player, matches_of, number_of
from wrcdesk.games.chess.rules.rows import Annulment, Bye, Game, Match
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import first_stage

_MARKS = {"1-0": "10", "1/2-1/2": "==", "0-1": "01", "1/2-0": "=0", "0-1/2": "0=", "0-0": "00"}
OPEN = " "
BYE_MARKS = "ZHF"
BYE_TITLES = msg("Zero-point bye"), msg("Half-point bye"), msg("Full-point bye")
"""Both by the half points of a bye that was asked for."""


class Outing(NamedTuple):
    opponent: int = 0
    colour: str = "-"
    """w or b."""
    mark: str = "Z"
    """As in a TRF: 1, = or 0; + or - by forfeit; U for the pairing's bye; one of BYE_MARKS; or
    OPEN."""
    halves: int = 0


def marks_of(result: str) -> str:
    """White's and Black's. Forfeits are written as they are stored."""
    return _MARKS.get(result, result)


def result_of(marks: str) -> str:
    """Empty if no game gives White and Black these."""
    return next((result for result in HALF_POINTS if marks_of(result) == marks), "")


def forfeited(game: Game, losers: Container[int]) -> str:
    return "".join("-" if player in losers else "+" for player in (game.white, game.black))


def outing(facts: Facts, code: str, player: int) -> Outing:
    """An annulled game is a forfeit, so that a cheat's opponents lose nothing by it."""
    if not (match := match_of_player(facts, code).get(player)):
        return Outing()
    if not match.lower:
        if asked := facts[Bye].get((code, player)):
            return Outing(mark=BYE_MARKS[asked.halves], halves=asked.halves)
        return Outing(mark="U", halves=first_stage(facts).bye_halves)
    game = game_on(facts, match)
    side, result = int(player == game.black), game.result
    if result and is_annulled(facts, match):
        result = forfeited(game, facts[Annulment])
    mark, halves = (marks_of(result)[side], HALF_POINTS[result][side]) if result else (OPEN, 0)
    return Outing((game.black, game.white)[side], "wb"[side], mark, halves)


def game_on(facts: Facts, match: Match) -> Game:
    white, black = match.players
    return facts[Game].get((*match.key, 1)) or Game(*match.key, 1, white, black)


def games_on(facts: Facts, code: str) -> list[Game]:
    return [game_on(facts, match) for match in matches_of(facts, code) if match.lower]


@derived
def outings(facts: Facts) -> dict[int, tuple[Outing, ...]]:
    """By player, in every round that is paired."""
    codes = paired_codes(facts)
    return {p: tuple(outing(facts, code, p) for code in codes) for p in seeds(facts)}


def halves_before(facts: Facts, code: str, player: int) -> int:
    earlier = first_stage_codes(facts)[: number_of(code) - 1]
    return sum(outing(facts, each, player).halves for each in earlier)
