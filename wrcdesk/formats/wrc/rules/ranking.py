"""The final ranking."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.formats.wrc.rules.knockout.tables import table_order
from wrcdesk.formats.wrc.rules.points import Points
from wrcdesk.formats.wrc.rules.rounds import FINAL, knockout_codes, whereabouts
from wrcdesk.formats.wrc.rules.rows import Player, Replacement
from wrcdesk.formats.wrc.rules.standings import standings


class Ranked(NamedTuple):
    rank: int
    player: int
    reached: str | None
    """The last knockout round that the player was seated in."""
    total: Points
    """In qualifying."""


@derived
def final_ranking(facts: Facts) -> Sequence[Ranked]:
    """The final's order, then each earlier round's band in qualifying order."""
    order, codes = standings(facts), knockout_codes(facts)
    if not codes:
        return [Ranked(s.rank, s.player, None, s.total) for s in order]
    reached: dict[int, str] = {}
    for code in codes:
        leavers = [r.leaver for r in facts[Replacement].values() if r.round == code]
        reached |= dict.fromkeys([*whereabouts(facts, code), *leavers], code)
    final = [c.player for c in table_order(facts, FINAL, 1)] if whereabouts(facts, FINAL) else []

    def band(player: int) -> tuple[bool, int, bool, int]:
        code = reached.get(player)
        return (
            facts[Player][player].status == DISQUALIFIED,
            -codes.index(code) if code else 1,
            (code, player) in facts[Replacement],
            final.index(player) if player in final else 0,
        )

    return [
        Ranked(rank, s.player, reached.get(s.player), s.total)
        for rank, s in enumerate(sorted(order, key=lambda s: band(s.player)), start=1)
    ]


def champions(facts: Facts) -> list[str]:
    """By name. With no knockout, equal totals share the title."""
    return [
        facts[Player][ranked.player].name for ranked in final_ranking(facts) if ranked.rank == 1
    ]
