"""Who is paired in a round, of whichever kind it is."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.chess.rules.rows import Match


def first_stage_code(number: int) -> str:
    return f"Q{number}"


def is_first_stage(code: str) -> bool:
    """A round of a Swiss or a round robin: each match is one game, and nobody goes out."""
    return code[:1] == "Q" and code[1:].isdecimal()


def number_of(code: str) -> int:
    """Of a round of the first stage."""
    return int(code[1:])


@derived
def matches_of(facts: Facts, code: str) -> list[Match]:
    return [match for match in facts[Match].values() if match.round == code]


@derived
def match_of_player(facts: Facts, code: str) -> Mapping[int, Match]:
    return {player: match for match in matches_of(facts, code) for player in match.players}
