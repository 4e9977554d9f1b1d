"""What tells a result slip from every other of its event."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.chess.rules.rows import Game, Match, VoidedGame
from wrcdesk.games.chess.rules.settings import settings


@derived
def _replays(facts: Facts) -> Mapping[tuple[str, int, int, int], int]:
    return Counter(row.game.key for row in facts[VoidedGame].values())


def _spelt(game: Game, replay: int) -> str:
    return ".".join(map(str, (*game.key, game.white, game.black, replay)))


def slip_identity(facts: Facts, game: Game) -> str:
    return _spelt(game, _replays(facts)[game.key])


def identities_of(facts: Facts, matches: Iterable[Match]) -> Iterator[str]:
    """Of each game that they could have, in both colours."""
    numbers = [number for stage in settings(facts).ladder for number in stage.games]
    games = (
        Game(*match.key, number, white, black)
        for match in matches
        for white, black in permutations(match.players, 2)
        for number in numbers
    )
    return (
        _spelt(game, replay) for game in games for replay in range(_replays(facts)[game.key] + 1)
    )
