"""An event's rounds in order, with their titles and boards: a first stage, a knockout, or both."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Message, msg, tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player, matches_of, number_of
from wrcdesk.games.chess.rules.rows import Match, MatchKey
from wrcdesk.games.chess.rules.seeding import positions, seeds
from wrcdesk.games.chess.rules.settings import Rung, settings
from wrcdesk.games.chess.rules.tree import (
    FINAL,
    PRE,
    QF,
    ROUND_TITLES,
    SF,
    THIRD_PLACE,
    knockout_codes,
    tree,
    tree_boards,
)


def round_codes(facts: Facts) -> list[str]:
    return [*first_stage_codes(facts), *knockout_codes(facts)]


def numbered_title(number: int) -> Message:
    return msg("Round {n}", n=number)


def ladder_of(facts: Facts, code: str) -> tuple[Rung, ...]:
    """The games that a match of this round can have."""
    ladder = settings(facts).ladder
    return (ladder[0]._replace(games=range(1, 2)),) if is_first_stage(code) else ladder


def pool_title(pool: int) -> str:
    return tr("Pool {n}", n=pool) if pool else ""


def round_title(facts: Facts, code: str) -> str:
    if is_first_stage(code):
        return str(numbered_title(number_of(code)))
    if code == FINAL and settings(facts).cup:
        return tr("Final and third place") if tree(facts).third_place else tr("Final")
    return str(ROUND_TITLES[code])


def short_round(code: str) -> str:
    if is_first_stage(code):
        return tr("R{n}", context="round, over a narrow column", n=number_of(code))
    known = {PRE: msg("Prelim."), QF: msg("QF"), SF: msg("SF"), FINAL: msg("Final")}
    return str(known.get(code, code))


def match_stage(facts: Facts, key: MatchKey) -> str:
    """“Group 7, quarter-final”, for where the board stands beside it."""
    code, group, _ = key
    if is_first_stage(code):
        return dotted(round_title(facts, code), pool_title(group))
    if key == THIRD_PLACE:
        return tr("Match for third place")
    stages = {QF: msg("Quarter-final"), SF: msg("Semi-final"), FINAL: msg("Final")}
    if group:
        stages = {
            QF: msg("Group {group}, quarter-final"),
            SF: msg("Group {group}, semi-final"),
            FINAL: msg("Group {group}, final"),
        }
    return stages[code].format(group=group) if code in stages else str(ROUND_TITLES.get(code, code))


def stage_title(facts: Facts, key: MatchKey) -> str:
    """Its round's, but each match of the last round has a name of its own."""
    return match_stage(facts, key) if key[0] == FINAL else round_title(facts, key[0])


def match_title(facts: Facts, key: MatchKey) -> str:
    """“Group 7, quarter-final, board 51”. People know a match by no number but its board's."""
    stage, board = match_stage(facts, key), board_of(facts, key)
    return tr("{match}, board {n}", match=stage, n=board) if board else stage


def board_of(facts: Facts, key: MatchKey) -> int | None:
    """Also of a later match that is not paired yet."""
    return (boards if is_first_stage(key[0]) else tree_boards)(facts, key[0]).get(key)


@derived
def boards(facts: Facts, code: str) -> Mapping[MatchKey, int]:
    if is_first_stage(code):
        return {match.key: match.match_no for match in matches_of(facts, code) if match.lower}
    return {key: n for key, n in tree_boards(facts, code).items() if key in facts[Match]}


def matches_played_by(facts: Facts, player: int) -> list[Match]:
    found = (match_of_player(facts, code).get(player) for code in round_codes(facts))
    return [match for match in found if match]


def seeds_in(facts: Facts, code: str) -> Mapping[int, int]:
    """By player. A cup that follows a first stage is seeded by its ranks."""
    is_after_a_cut = settings(facts).first_stage and not is_first_stage(code)
    return _seeds_after_the_cut(facts) if is_after_a_cut else seeds(facts)


@derived
def _seeds_after_the_cut(facts: Facts) -> Mapping[int, int]:
    return {player: at for at, player in positions(facts).items()}
