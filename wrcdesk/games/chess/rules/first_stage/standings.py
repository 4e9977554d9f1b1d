"""The standings of the first stage, by points and then by its tie-breaks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from wrcdesk.core.elsewhere import HELPER
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.lots import numbers
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.games.chess.rules.first_stage import engine
from wrcdesk.games.chess.rules.first_stage.outings import OPEN, Outing, games_on, outings
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, paired_codes, pools
from wrcdesk.games.chess.rules.ladder import FORFEITS
from wrcdesk.games.chess.rules.paired import number_of
from wrcdesk.games.chess.rules.rows import Game, Player, Precedence
from wrcdesk.games.chess.rules.seeding import disqualified, gone, rating_for
from wrcdesk.games.chess.rules.settings import first_stage, settings


class Standing(NamedTuple):
    player: int
    pool: int
    rank: int | None
    """In the pool. The disqualified have none."""
    halves: int
    games: int
    """Forfeits included."""
    values: tuple[engine.Value, ...]
    """Of the tie-breaks."""
    precedence: Precedence | None = None

    @property
    def level(self) -> tuple[int, int | None, int]:
        """The same for those whom nothing sets apart."""
        return self.pool, self.rank, self.precedence.position if self.precedence else MOST_PLAYERS


def event_rating(facts: Facts, player: int) -> int | None:
    """At the speed of the main games. FIDE lets the standard rating stand in for a missing one."""
    stored = facts[Player][player]
    return rating_for(stored, settings(facts).ladder[0].kind) or stored.rating


def tournament(facts: Facts, players: Sequence[int], through: int) -> engine.Tournament:
    """These players' first so many rounds. A game that is still open is left out."""
    stage, number_of_player = first_stage(facts), {p: n for n, p in enumerate(players, start=1)}

    def as_played(each: Outing) -> tuple[int, str, str]:
        if each.mark == OPEN or (each.mark == "U" and not stage.is_swiss):
            return 0, "-", "Z"
        return number_of_player.get(each.opponent, 0), each.colour, each.mark

    entrants = tuple(
        engine.Entrant(event_rating(facts, p), tuple(map(as_played, outings(facts)[p][:through])))
        for p in players
    )
    rounds = len(first_stage_codes(facts))
    return engine.Tournament(entrants, rounds, stage.bye_halves, stage.is_swiss)


@derived
def rounds_counted(facts: Facts) -> int:
    """Up to the last in which a game is in. Its byes, and a leaver's forfeit, wait for that."""

    def counts(code: str) -> bool:
        games = games_on(facts, code)
        return all(game.result for game in games) or any(is_typed(facts, game) for game in games)

    return max((number_of(code) for code in paired_codes(facts) if counts(code)), default=0)


def is_typed(facts: Facts, game: Game) -> bool:
    """It has a result, and not just the forfeit of somebody who has left."""
    is_leavers = game.result in FORFEITS and not gone(facts).isdisjoint((game.white, game.black))
    return bool(game.result) and not is_leavers


@lru_cache(maxsize=64)
def _ranks(
    played: engine.Tournament, tie_breaks: tuple[str, ...]
) -> list[tuple[int, tuple[engine.Value, ...]]]:
    """Kept by value, so that an earlier round's are not worked out again after each result."""
    return HELPER.call(engine.ranks, played, tie_breaks)


def _of_pool(facts: Facts, pool: int, through: int) -> list[Standing]:
    players, rows = pools(facts)[pool], []
    found = _ranks(tournament(facts, players, through), first_stage(facts).tie_breaks)
    for player, (rank, values) in zip(players, found):
        own = outings(facts)[player][:through]
        halves, games = sum(each.halves for each in own), sum(bool(each.opponent) for each in own)
        rows.append(Standing(player, pool, rank, halves, games, values))
    rows.sort(key=lambda row: row.level)
    out, ranked = {*disqualified(facts)}, list[Standing]()
    for _, level in groupby((row for row in rows if row.player not in out), lambda row: row.rank):
        ranked += _in_ruled_order(facts, [row._replace(rank=len(ranked) + 1) for row in level])
    return ranked + [row._replace(rank=None) for row in rows if row.player in out]


def _in_ruled_order(facts: Facts, level: Sequence[Standing]) -> list[Standing]:
    def ruled(row: Standing) -> Standing:
        found = facts[Precedence].get(row.player)
        holds = found and {each.player for each in level} <= {*numbers(found.among)}
        return row._replace(precedence=found) if holds and level[1:] else row

    return sorted(map(ruled, level), key=lambda row: row.level)


@derived
def standings(facts: Facts, through: int = 0) -> list[Standing]:
    """Pool by pool, after this round or so far. Level players stand by pairing number, until a
    ruling or a lot at the cut has put them in order."""
    if not (through := through or rounds_counted(facts)):
        return []
    return [row for pool in pools(facts) for row in _of_pool(facts, pool, through)]
