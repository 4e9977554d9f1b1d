"""Tables of even strength: the ranks are dealt out to them, back and forth."""

from wrcdesk.core.i18n import msg
from wrcdesk.games.riichi.rules.seating.methods.method import Call, Method, Tables, at_ranks


def _tables(call: Call) -> Tables:
    t = len(call.members) // 4
    return at_ranks(call, [(i, 2 * t + 1 - i, 2 * t + i, 4 * t + 1 - i) for i in range(1, t + 1)])


SNAKE = Method(
    "snake",
    msg("Snake"),
    msg("Each table has one player from each quarter of the standings."),
    "ranks",
    _tables,
)
