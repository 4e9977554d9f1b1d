"""1–4, 5–8, and so on."""

from wrcdesk.core.i18n import msg
from wrcdesk.games.riichi.rules.seating.methods.method import Call, Method, Tables, at_ranks


def _tables(call: Call) -> Tables:
    return at_ranks(call, [range(top, top + 4) for top in range(1, len(call.members), 4)])


RANK = Method(
    "rank",
    msg("By rank"),
    msg("The best four meet, then the next four, and so on."),
    "ranks",
    _tables,
)
