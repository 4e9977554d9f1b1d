"""The schedule in the shape that Pantheon takes as a predefined seating."""

from collections.abc import Mapping
from itertools import takewhile

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.roster import substitutes
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_numbers,
    qualifying_codes,
    require_seated,
    seatings_of,
)
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.shared.reports import Made, Report


def _line(seating: Seating) -> str:
    """From East to North, where the winds are set."""
    chairs = map(seating.winds.index, "ESWN") if seating.winds else range(4)
    return "-".join(str(seating.players[chair]) for chair in chairs) + "\n"


def _schedule(facts: Facts, _: Mapping[str, str]) -> Made:
    require_seated(facts, qualifying_codes(facts)[0])
    sessions = [
        [seating for seating in seatings_of(facts, code) if seating.hanchan == hanchan]
        for code in takewhile(lambda code: seatings_of(facts, code), qualifying_codes(facts))
        for hanchan in hanchan_numbers(facts, code)
    ]
    seated = {player for tables in sessions for seating in tables for player in seating.players}
    spare = [player.number for player in substitutes(facts) if player.number in seated]
    note = tr(
        "These numbers are substitutes, who need to be entered too: {all}.", all=listed(spare)
    )
    return Made(
        "\n".join("".join(map(_line, tables)) for tables in sessions), (note,) if spare else ()
    )


PANTHEON = Report(
    msg("Seating for Pantheon"),
    msg(
        "The seated rounds of the first stage, by player number: a line such as 1-2-3-4 for each "
        "table, and a blank line between hanchan."
    ),
    (".txt",),
    _schedule,
)
