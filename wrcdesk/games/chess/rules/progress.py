"""How far the rounds and the groups have come, and who has qualified."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.first_stage.schedule import (
    code_to_pair,
    first_stage_codes,
    paired_codes,
)
from wrcdesk.games.chess.rules.matches import State, state_of, states
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.rounds import boards, match_stage, round_codes, round_title
from wrcdesk.games.chess.rules.rows import Game, Match, MatchKey, PairedRound, Ruling
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.slips import disputed_matches
from wrcdesk.games.chess.rules.tree import (
    feeders,
    groups_by_match,
    keys_in_group,
    keys_in_round,
    opening_matches,
    tree,
)
from wrcdesk.games.shared.naming import RoundInfo


def all_groups(facts: Facts) -> range:
    return range(1, len(tree(facts).finals) + 1)


@derived
def undrawn_groups(facts: Facts) -> list[int]:
    drawn = {groups_by_match(facts).get(match.key) for match in opening_matches(facts)}
    return [group for group in all_groups(facts) if group not in drawn]


def fully_paired(facts: Facts, code: str) -> bool:
    paired = len(matches_of(facts, code))
    return paired == len(keys_in_round(facts, code)) if code in tree(facts).codes else paired > 0


@derived
def open_matches(facts: Facts, code: str) -> list[State]:
    if is_first_stage(code):
        # This runs for every round after every result, so a game that is in is not judged.
        games, disputed = facts[Game], disputed_matches(facts)
        keys = (key for key in boards(facts, code) if key in disputed or not _is_in(games, key))
        return [state_of(facts, key) for key in keys]
    return [state for state in states(facts, code) if state.how in ("playing", "stuck")]


def _is_in(games: Mapping[object, Game], key: MatchKey) -> bool:
    return bool((game := games.get((*key, 1))) and game.result)


def first_stage_is_over(facts: Facts) -> bool:
    """Also if there is none."""
    codes = first_stage_codes(facts)
    return all(matches_of(facts, code) and not open_matches(facts, code) for code in codes)


@derived
def rounds(facts: Facts) -> list[RoundInfo]:
    """A round is seated as soon as one group has reached it, and complete when all have left it."""
    found, left_behind = [], {*paired_codes(facts)[:-1]}
    for code in round_codes(facts):
        state: Literal["unseated", "seated", "begun", "complete"] = "unseated"
        if fully_paired(facts, code) and not open_matches(facts, code):
            state = "complete"
        elif matches_of(facts, code):
            state = "begun" if facts[PairedRound][code].begun else "seated"
        is_put_off = state != "complete" and code in left_behind
        found.append(RoundInfo(code, round_title(facts, code), state, is_put_off))
    return found


def current_round(facts: Facts) -> str:
    """The first round with an open match, else the last that is paired."""
    paired = [code for code in round_codes(facts) if matches_of(facts, code)]
    latest = paired[-1] if paired else round_codes(facts)[0]
    return next((code for code in paired if open_matches(facts, code)), latest)


def require_paired(facts: Facts, code: str) -> None:
    if not matches_of(facts, code):
        raise Refusal(
            tr("{round}: nothing is paired yet.", round=round_title(facts, code)), "round"
        )


def refuse_while_open(facts: Facts, matches: Sequence[State]) -> None:
    """Also while the two slips of a game differ."""
    disputed = disputed_matches(facts)

    def named(is_meant: Callable[[State], bool]) -> str:
        keys = [state.match.key for state in matches if is_meant(state)]
        return listed((f"{boards(facts, k[0])[k]} ({match_stage(facts, k)})" for k in keys), most=4)

    causes = []
    if playing := named(lambda state: state.how == "playing"):
        causes.append(tr("A result is missing on board {boards}.", boards=playing))
    if stuck := named(lambda state: state.how == "stuck" and state.match.key not in disputed):
        causes.append(tr("The arbiter's ruling is needed on board {boards}.", boards=stuck))
    if differing := named(lambda state: state.match.key in disputed):
        causes.append(tr("The two slips differ on board {boards}.", boards=differing))
    if causes:
        raise Refusal(joined(" ", causes))


def unpaired_keys(facts: Facts, group: int) -> list[MatchKey]:
    """The matches that a drawn group plays next; none once its final is paired."""
    for code in tree(facts).codes[1:]:
        if keys := [key for key in keys_in_group(facts, code, group) if key not in facts[Match]]:
            return keys
    return []


class Progress(NamedTuple):
    """One group."""

    group: int
    stage: Literal["undrawn", "playing", "stuck", "ready", "vacant", "done"]
    """A ready group can move on. A vacant one has nobody left, and waits for a ruling."""
    round: str
    """The earliest that it has not left."""
    open: int = 0
    """Matches of that round still to be settled."""
    qualifier: int | None = None


def progress_of(facts: Facts, group: int) -> Progress:
    codes = tree(facts).codes
    if keys_in_group(facts, codes[0], group)[0] not in facts[Match]:
        return Progress(group, "undrawn", codes[0])
    waiting = unpaired_keys(facts, group)
    keys = [*dict.fromkeys(feeder for key in waiting for feeder in feeders(key))]
    keys = keys or keys_in_group(facts, codes[-1], group)
    now, code = [state_of(facts, key) for key in keys], keys[0][0]
    if unsettled := [state.how for state in now if not state.settled]:
        return Progress(group, "stuck" if "stuck" in unsettled else "playing", code, len(unsettled))
    if waiting:
        return Progress(group, "ready", code)
    final = now[0]
    if final.winner in gone(facts) or not (final.winner or final.ruling):
        return Progress(group, "vacant", code)
    return Progress(group, "done", code, qualifier=final.winner)


@derived
def progress(facts: Facts) -> list[Progress]:
    return [progress_of(facts, group) for group in all_groups(facts)]


@derived
def qualifiers(facts: Facts) -> Mapping[int, int]:
    """The player by group, so far. One who has withdrawn or is disqualified does not qualify."""
    winners = {state.match.key: state.winner for state in states(facts, tree(facts).last)}
    winners |= {key: ruling.player for key, ruling in facts[Ruling].items()}
    found = ((group, winners.get(key)) for group, key in tree(facts).finals.items())
    return {group: player for group, player in found if player and player not in gone(facts)}


def left_with_nobody(facts: Facts, group: int) -> bool:
    """Whether everyone in a drawn group is beaten or gone."""
    keys = [key for code in tree(facts).codes for key in keys_in_group(facts, code, group)]
    played = [state_of(facts, key) for key in keys if key in facts[Match]]
    players = {player for state in played for player in state.match.players}
    beaten = {p for s in played if s.settled for p in s.match.players if p != s.winner}
    return group not in qualifiers(facts) and not players - beaten - gone(facts)


def nobody_left(facts: Facts, groups: Sequence[int]) -> str:
    if settings(facts).has_champion:
        return tr("Nobody is left to win: the final waits for the arbiter's ruling.")
    return trn(
        "Nobody is left in group {groups}: it waits for the arbiter's ruling.",
        "Nobody is left in groups {groups}: they wait for the arbiter's ruling.",
        len(groups),
        groups=listed(groups),
    )


def is_decided(facts: Facts) -> bool:
    return first_stage_is_over(facts) and all(group.stage == "done" for group in progress(facts))


def round_at_hand(facts: Facts) -> str:
    """Of the first stage: the one in play, else the next, else the last."""
    in_play = (code for code in reversed(paired_codes(facts)) if open_matches(facts, code))
    return next(in_play, code_to_pair(facts)) or first_stage_codes(facts)[-1]
