"""Random events that are full of ties, against the reference."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.riichi import reference
from tests.support.wrc_events import Play, after, drawn
from wrcdesk.core.lots import lot_faults
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.invariants import faults
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Result
from wrcdesk.games.riichi.rules.scoring.points import POINT
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking
from wrcdesk.games.riichi.rules.scoring.standings import open_ties, standings

# As printed in the regulation, 2.2.2.
OPENING = {
    32: "1 16 17 32|4 13 20 29|5 12 21 28|8 9 24 25|2 15 18 31|3 14 19 30|6 11 22 27|7 10 23 26",
    16: "1 8 9 16|4 5 12 13|2 7 10 15|3 6 11 14",
    8: "1 4 5 8|2 3 6 7",
    4: "1 2 3 4",
}
LATER = {
    16: "1:1 2:2 3:1 4:2|1:2 2:1 3:2 4:1|5:1 6:2 7:1 8:2|5:2 6:1 7:2 8:1",
    8: "A:1 B:2 C:1 D:2|A:2 B:1 C:2 D:1",
    4: "E:1 E:2 F:1 F:2",
}
ROUNDS = {32: ("R32", "12345678"), 16: ("R16", "ABCD"), 8: ("R8", "EF"), 4: ("FINAL", "*")}


def played(facts, code, dice):
    facts = after(facts, Play(code, lambda _: dice.sample(dice.choice(reference.TIED_SHEETS), 4)))
    culprit = dice.choice(dice.choice(seatings_of(facts, code)).players)
    return after(facts, GivePenalties([Charge(code, culprit, dice.choice([10_000, -5_000]), "x")]))


def tally(facts, codes):
    """Total, firsts, lasts and best hanchan of each player."""
    total, firsts, lasts, games = Counter(), Counter(), Counter(), defaultdict(list)
    for seating in (seating for code in codes for seating in seatings_of(facts, code)):
        scores = facts[Result][seating.key].scores
        for player, score, won in zip(seating.players, scores, reference.points(scores)):
            total[player] += won
            firsts[player] += score == max(scores)
            lasts[player] += score == min(scores)
            games[player].append(won)
    for penalty in facts[Penalty].values():
        total[penalty.player] -= Fraction(penalty.amount, 1000) * (penalty.round in codes)
    return {p: (total[p], firsts[p], -lasts[p], max(games[p])) for p in games}


def qualifying(players, rounds, cut, dice):
    facts, codes = drawn(players, rounds=rounds, cut=cut), [f"Q{n + 1}" for n in range(rounds)]
    for code in codes:
        facts = played(facts, code, dice)
    entered = {p.number for p in facts[Player].values() if p.status == "active"}
    return facts, {p: merit for p, merit in tally(facts, codes).items() if p in entered}


@given(st.integers(16, 50), st.integers(1, 4), st.integers())
def test_standings_follow_the_tie_breaks_and_equal_totals_share_a_rank(players, rounds, seed):
    facts, merit = qualifying(players, rounds, 0, random.Random(seed))
    order = standings(facts)
    assert sorted(s.player for s in order) == list(range(1, players + 1))
    assert [merit[s.player] for s in order] == sorted(merit.values(), reverse=True)
    reasons = ["", "More first places", "Fewer last places", "Higher best hanchan"]
    for standing, below in zip(order, [*order[1:], None]):
        own = merit[standing.player]
        assert Fraction(standing.total, POINT) == own[0]
        assert standing.rank == 1 + sum(other[0] > own[0] for other in merit.values())
        other = merit[below.player] if below else (None,)
        why = next((r for r, a, b in zip(reasons, own, other) if a != b), "Level on everything")
        assert str(standing.decided_by) == why
    closed = after(facts, Advance("seed"))
    assert [(r.rank, r.player) for r in final_ranking(closed)] == [
        (s.rank, s.player) for s in order
    ]


@settings(max_examples=40)
@given(st.integers(32, 47), st.sampled_from([32, 32, 16, 8, 4]), st.integers())
def test_the_bracket_and_the_ranking_follow_the_regulation(players, cut, seed):
    dice = random.Random(seed)
    facts, merit = qualifying(players, 2, cut, dice)
    facts = after(facts, Advance("at the cut"))
    order = [standing.player for standing in standings(facts)]
    assert not open_ties(facts)
    assert [merit[player] for player in order] == sorted(merit.values(), reverse=True)
    who, plan = {str(n): player for n, player in enumerate(order, start=1)}, OPENING[cut]
    reached, size = dict.fromkeys(order, 99), cut
    while size >= 4:
        code, labels = ROUNDS[size]
        tables = [[who[chair] for chair in table.split()] for table in plan.split("|")]
        assert [list(s.players) for s in seatings_of(facts, code)] == [
            t for t in tables for _ in "12"
        ]
        facts = played(facts, code, dice)
        score = tally(facts, [code])
        for label, table in zip(labels, tables):
            table.sort(key=lambda player: (-score[player][0], order.index(player)))
            who |= {f"{label}:{place}": player for place, player in enumerate(table, start=1)}
            reached |= dict.fromkeys(table, size)
        facts, size = after(facts, Advance("later")), size // 2
        plan = LATER.get(size)
    expected = tables[0] + sorted((p for p in order if reached[p] > 4), key=reached.get)
    assert [(r.rank, r.player) for r in final_ranking(facts)] == list(enumerate(expected, start=1))
    assert [*faults(facts), *lot_faults(facts)] == []


@given(st.integers(1, 30), st.integers(1, 12), st.lists(st.integers(0, 6), min_size=4, max_size=4))
def test_each_slot_moves_on_by_its_step_and_wraps(tables, rounds, steps):
    facts = drawn(4 * tables, rounds=rounds, steps=",".join(map(str, steps)))
    at = {player.number: player.seat for player in facts[Player].values()}
    for number in range(1, rounds + 1):
        seatings = seatings_of(facts, f"Q{number}")
        assert {p: seating.table_no for seating in seatings for p in seating.players} == at
        for player in facts[Player].values():
            for _ in range(steps[player.slot - 1]):
                at[player.number] = 1 if at[player.number] == tables else at[player.number] + 1
