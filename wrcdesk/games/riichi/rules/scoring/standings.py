"""The standings of the first stage, with its tie-breaks (WRC 2022, 2.2.1)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, msg
from wrcdesk.core.lots import Lot, numbers, spaced
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, SUBSTITUTE
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.counting import AVERAGE
from wrcdesk.games.riichi.rules.plan.rounds import has_open_play
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import Player, Ruling
from wrcdesk.games.riichi.rules.scoring.points import Points
from wrcdesk.games.riichi.rules.scoring.totals import tallies

TIE_LOT = "tie between"
ORDER_LOT = "order of level players"
"""Drawn at the draw, where rounds are seated from the standings. It decides no cut."""

TIE_BREAKS = (
    msg("More first places"),
    msg("Fewer last places"),
    msg("Higher best hanchan"),
)
BY_RULING, BY_LOT, STILL_LEVEL = msg("By ruling"), msg("By lot"), msg("Level on everything")
_NEVER_PLAYED = -(1 << 60)


class Standing(NamedTuple):
    player: int
    total: Points
    firsts: int
    lasts: int
    best: Points | None
    eligible: bool
    rank: int = 0
    shared: bool = False
    decided_by: Text = ""
    """What puts this player above the next one on the same total."""
    played: int = 0
    figure: Points | Fraction | None = None
    """What ranks: the total, or what the event counts in its place."""
    shortfall: int = 0
    """1 with too few hanchan for a full rank, and 2 with none, where that puts a player last."""


def tie_purpose(players: Sequence[int]) -> str:
    return f"{TIE_LOT} {spaced(sorted(players))}"


def is_ranked(facts: Facts, player: Player) -> bool:
    is_out = player.status == DISQUALIFIED and not settings(facts).disqualified_last
    return player.ranked and player.status != SUBSTITUTE and not is_out


def _unordered(facts: Facts, through: str | None) -> list[Standing]:
    players, counting = facts[Player], settings(facts).counting
    is_open = has_open_play(facts)
    idle_last = is_open or counting.by == AVERAGE
    return [
        Standing(
            number,
            tally.total,
            tally.firsts,
            tally.lasts,
            tally.best,
            # No lot is drawn among members who never came.
            eligible=players[number].status == ACTIVE and bool(tally.played or not is_open),
            played=tally.played,
            figure=tally.figure(counting),
            shortfall=2 if idle_last and not tally.played else int(tally.has_too_few),
        )
        for number, tally in tallies(facts, FIRST, through).items()
        if is_ranked(facts, players[number])
    ]


def _merit(standing: Standing) -> tuple[int, int, int]:
    """Lower is better: one entry for each of TIE_BREAKS."""
    best = _NEVER_PLAYED if standing.best is None else standing.best
    return -standing.firsts, standing.lasts, -best


@derived
def _tie_orders(facts: Facts) -> Sequence[list[int]]:
    lots = reversed(list(facts[Lot].values()))
    return [numbers(lot.outcome) for lot in lots if lot.purpose.startswith(TIE_LOT)]


@derived
def drawn_order(facts: Facts) -> Mapping[int, int]:
    lots = [lot for lot in facts[Lot].values() if lot.purpose == ORDER_LOT]
    return {player: at for lot in lots[-1:] for at, player in enumerate(numbers(lot.outcome))}


def favoured(facts: Facts, code: str) -> list[int]:
    """Those for whom a tie was ruled, at the CUT or in a later stage; the first has priority."""
    return [r.player for r in facts[Ruling].values() if r.round == code and not r.instead_of]


def _break_tie(facts: Facts, level: Sequence[Standing]) -> list[Standing]:
    """Order players who are level on everything, by ruling and stored lot as far as there are."""
    turn = drawn_order(facts)
    left = {s.player: s for s in sorted(level, key=lambda s: turn.get(s.player, len(turn)))}
    ruled = [left.pop(p)._replace(decided_by=BY_RULING) for p in favoured(facts, CUT) if p in left]
    eligible = [player for player, standing in left.items() if standing.eligible]
    covering = (o for o in _tie_orders(facts) if set(o) >= set(eligible) and set(o) & set(left))
    # One who withdraws after the lot keeps the place that it gave them.
    drawn = next(covering, None)
    why = BY_LOT if drawn else STILL_LEVEL
    rest = [left.pop(p)._replace(decided_by=why) for p in drawn or eligible if p in left]
    rest[-1:] = [s._replace(decided_by="") for s in rest[-1:]]
    return [*ruled, *rest, *left.values()]


@derived
def standings(facts: Facts, through: str | None = None) -> Sequence[Standing]:
    """In tie-break order. Equal totals share a rank; the disqualified come last, if at all."""
    players = facts[Player]

    def by_total(standing: Standing) -> tuple[bool, int, float, int | Fraction]:
        counts, figure = players[standing.player].status != DISQUALIFIED, standing.figure or 0
        # Fractions are slow to compare, so they decide only where their floats are equal.
        return counts, -standing.shortfall, float(figure), figure

    ordered: list[Standing] = []
    keyed = [(by_total(standing), standing) for standing in _unordered(facts, through)]
    for _, group in groupby(sorted(keyed, key=itemgetter(0), reverse=True), itemgetter(0)):
        tied, rank = [standing for _, standing in group], len(ordered) + 1
        if len(tied) > 1:
            tied = _order_equal_totals(facts, tied)
        ordered += [s._replace(rank=rank, shared=len(tied) > 1) for s in tied]
    return ordered


def _order_equal_totals(facts: Facts, tied: Sequence[Standing]) -> list[Standing]:
    ordered: list[Standing] = []
    for merit, group in groupby(sorted(tied, key=_merit), _merit):
        if ordered:
            above = _merit(ordered[-1])
            why = next(name for name, a, b in zip(TIE_BREAKS, above, merit) if a != b)
            ordered[-1] = ordered[-1]._replace(decided_by=why)
        level = list(group)
        ordered += _break_tie(facts, level) if len(level) > 1 else level
    return ordered


def open_ties(facts: Facts) -> list[list[int]]:
    """Groups that only a lot can order."""
    ties, run = [], []
    for standing in standings(facts):
        run.append(standing.player)
        if standing.decided_by != STILL_LEVEL:
            if len(run) > 1:
                ties.append(run)
            run = []
    return ties
