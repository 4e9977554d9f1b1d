"""Every Nth rank together, in blocks of N tables. A last, short block goes by rank."""

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.rules.seating.methods.method import Call, Method, Tables, at_ranks


def _checked(argument: str) -> str:
    if not argument:
        raise Refusal(tr("Give the interval, as in “interval 2”."))
    return str(whole_number(argument, 1, 1000))


def _tables(call: Call) -> Tables:
    step, size = int(call.argument), len(call.members)
    in_blocks = size - size % (4 * step)
    layout = [
        range(top + table, top + 4 * step, step)
        for top in range(1, in_blocks, 4 * step)
        for table in range(step)
    ]
    return at_ranks(call, layout + [range(top, top + 4) for top in range(in_blocks + 1, size, 4)])


INTERVAL = Method(
    "interval",
    msg("At intervals"),
    msg("With an interval of 2, ranks 1, 3, 5 and 7 meet, and so do 2, 4, 6 and 8."),
    "ranks",
    _tables,
    checked=_checked,
    example="2",
)
