"""Events at the stages where things go wrong."""

from functools import cache

from tests.support.wrc_events import Play, after, drawn, with_scores
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.order import table_order
from wrcdesk.games.riichi.rules.scoring.points import POINT
from wrcdesk.games.riichi.rules.scoring.standings import standings


def by_number(seating):
    """With one round, seated in order and no uma, a player's number is their qualifying rank.

    The sheets need not add up for that, so they go in as written.
    """
    return [60_000 - 100 * player for player in seating.players]


class PlayByNumber:
    def run(self, facts):
        results = [Result(*s.key, *by_number(s)) for s in seatings_of(facts, "Q1")]
        return EnterResults(results, "made up").run(facts)


@cache
def cut_made(players=40, cut=32, **settings):
    """Player n is seed n, and there is no uma, so a table score is the points."""
    facts = drawn(players, seated=True, rounds=1, cut=cut, uma="0,0,0,0", **settings)
    return after(facts, PlayByNumber(), Advance("test"))


def table(facts, code, number, hanchan=1):
    return list(facts[Seating][code, number, hanchan].players)


def with_points(facts, key, points, reason=""):
    """Chair by chair."""
    scores = {p: 30_000 + 1000 * each for p, each in zip(facts[Seating][key].players, points)}
    return with_scores(facts, key, scores, reason=reason)


def totals(facts, code, number):
    return {c.player: c.total / POINT for c in table_order(facts, code, number)}


def qualifying_totals(facts):
    return {standing.player: standing.total / POINT for standing in standings(facts)}


@cache
def round_of_16():
    """A: 1 13 5 9, B: 16 4 12 8, C: 2 14 6 10, D: 15 3 11 7."""
    return after(cut_made(), Play("R32"), Advance("test"))


@cache
def regulation_example():
    """The round of 16 of regulation 3.2, played; and each player by table and place."""
    example = {
        "A": (40, 20, 0, -60),
        "B": (25, 5, -5, -25),
        "C": (30, 0, -10, -20),
        "D": (80, 20, 5, -105),
    }
    facts, who = round_of_16(), {}
    for number, (letter, points) in enumerate(example.items(), start=1):
        facts = with_points(facts, ("R16", number, 1), points)
        facts = with_points(facts, ("R16", number, 2), (0, 0, 0, 0))
        who |= {f"{letter}{n}": p for n, p in enumerate(table(facts, "R16", number), start=1)}
    return facts, who
