"""The records of a TRF that say how a Swiss or a round robin was paired."""

from collections.abc import Iterator, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.lots import spaced
from wrcdesk.core.players import DISQUALIFIED, WITHDRAWN
from wrcdesk.files.write import trf
from wrcdesk.games.chess.rules.first_stage.outings import BYE_MARKS
from wrcdesk.games.chess.rules.first_stage.schedule import (
    first_stage_codes,
    paired_codes,
    pool_by_player,
)
from wrcdesk.games.chess.rules.matches import white_at_odd_places
from wrcdesk.games.chess.rules.paired import number_of
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import ENDED_AFTER, first_stage
from wrcdesk.games.chess.rules.shapes import rounds_of_a_cycle


def system_records(facts: Facts, players: Sequence[int]) -> Iterator[tuple[str, str]]:
    """Those of the 2026 edition, and the older XX ones that say the same."""
    stage, is_white = first_stage(facts), white_at_odd_places(facts)
    if stage.is_swiss:
        kind, system, rounds = "Individual: Swiss System", "FIDE_DUTCH", stage.rounds
    else:
        is_one_pool = len({pool_by_player(facts)[player] for player in players}) == 1
        kind, rounds = "Individual: Round Robin", stage.cycles * rounds_of_a_cycle(len(players))
        system = "FIDE_DOUBLEROUNDROBIN" if stage.cycles > 1 else "FIDE_ROUNDROBIN"
        if not is_one_pool:
            system, rounds = "CUSTOM_ROUNDROBIN", len(first_stage_codes(facts))
    yield from (("092", kind), ("142", str(rounds)), ("XXR", str(rounds)), ("192", system))
    if stage.is_swiss:
        yield "152", "W" if is_white else "B"
        yield "XXC", "white1" if is_white else "black1"
    if stage.bye_halves != 2:
        points = f"{stage.bye_halves / 2:.1f}"
        yield "162", f" W 1.0    D 0.5    L 0.0    A 0.0    P {points}"
        yield "XXS", f"PAB={points}"
    yield "202", ",".join(stage.tie_breaks)
    yield from _byes_ahead(facts, players)
    yield from (("###", f"{trf.OURS} {key} {text}") for key, text in _ours(facts, players) if text)


def _byes_ahead(facts: Facts, players: Sequence[int]) -> Iterator[tuple[str, str]]:
    for code in first_stage_codes(facts)[len(paired_codes(facts)) :]:
        for halves, mark in enumerate(BYE_MARKS):
            wishes = enumerate((facts[Bye].get((code, player)) for player in players), start=1)
            if takers := [f"{n:04}" for n, bye in wishes if bye and bye.halves == halves]:
                yield "240", f"{mark} {number_of(code):03} {' '.join(takers)}"


def _ours(facts: Facts, players: Sequence[int]) -> Iterator[tuple[str, object]]:
    """What an import needs besides, to give the same event."""
    stage, numbered = first_stage(facts), list(enumerate(players, start=1))
    if any(start != player for start, player in numbered):
        yield "players", spaced(players)
    for status in (WITHDRAWN, DISQUALIFIED):
        yield status, spaced(n for n, player in numbered if facts[Player][player].status == status)
    yield ENDED_AFTER, stage.ended_after
    if len(players) == len(seeds(facts)):
        yield "cut", stage.cut
        yield "pools", stage.pools > 1 and spaced(pool_by_player(facts)[p] for p in players)
