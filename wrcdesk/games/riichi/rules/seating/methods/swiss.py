"""Opponents who have met least, and then the nearest ranks."""

from wrcdesk.core.i18n import msg
from wrcdesk.games.riichi.rules.seating.methods.method import Call, Method, Tables


def _tables(call: Call) -> Tables:
    from wrcdesk.seating.swiss import swiss_round

    return swiss_round(call.members, call.history, call.latest, call.seed)


SWISS = Method(
    "swiss",
    msg("Swiss"),
    msg("Players meet those nearest in the standings whom they have not met yet."),
    "ranks",
    _tables,
    searches=True,
)
