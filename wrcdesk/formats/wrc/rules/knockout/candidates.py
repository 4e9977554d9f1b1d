"""Who is next in line for a chair in the knockout, and why (WRC 2022, 3.2)."""

from collections.abc import Collection
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.wrc.rules.knockout.tables import (
    going_on,
    overruled,
    replacements_in,
    seed_order,
    table_numbers,
    table_order,
)
from wrcdesk.formats.wrc.rules.points import Points
from wrcdesk.formats.wrc.rules.rounds import knockout_codes, round_title, whereabouts
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.rules.standings import CUT, standings


class Candidate(NamedTuple):
    player: int
    round: str
    """Where they went out: a knockout round's code, or CUT."""
    table: int
    place: int
    """At that table, or in qualifying."""
    gap: Points
    """Behind second place at that table."""
    total: Points


def is_available(facts: Facts, player: int) -> bool:
    return facts[Player][player].status == ACTIVE and facts[Player][player].ranked


def _out_of(facts: Facts, code: str) -> list[Candidate]:
    found = []
    for table in table_numbers(facts, code):
        if winners := going_on(facts, code, table):
            order = table_order(facts, code, table)
            second = next(c.total for c in order if c.player == winners[1])
            found += [
                Candidate(c.player, code, table, place, second - c.total, c.total)
                for place, c in enumerate(order, start=1)
            ]
    return sorted(found, key=lambda c: (c.gap, -c.total, seed_order(facts, c.player)))


def line_for(facts: Facts, code: str) -> list[Candidate]:
    """Everyone from before this round, available or not: the round before, each earlier one,
    then the qualifying order. Those who dropped out of an earlier round have no place in it."""
    codes = knockout_codes(facts)
    earlier = codes[: codes.index(code)]
    line: dict[int, Candidate] = {}
    for before in reversed(earlier):
        for candidate in _out_of(facts, before):
            line.setdefault(candidate.player, candidate)
    totals = {standing.player: standing.total for standing in standings(facts)}
    for place, player in enumerate(overruled(facts, CUT, list(totals)), start=1):
        line.setdefault(player, Candidate(player, CUT, 0, place, 0, totals[player]))
    dropped = {change.leaver for before in earlier for change in replacements_in(facts, before)}
    return [candidate for candidate in line.values() if candidate.player not in dropped]


def candidates(facts: Facts, code: str, leaving: Collection[int] = ()) -> list[Candidate]:
    """Those who can take a chair in this seated round, best first."""
    codes = knockout_codes(facts)
    taken = {player for later in codes[codes.index(code) :] for player in whereabouts(facts, later)}
    taken.update(leaving, (change.leaver for change in replacements_in(facts, code)))
    return [
        c for c in line_for(facts, code) if c.player not in taken and is_available(facts, c.player)
    ]


def no_candidate(name: str, code: str) -> Refusal:
    text = tr("{name} is not among those who can come into {round}.")
    return Refusal(text.format(name=name, round=round_title(code)), "replacement")
