"""The rules once more, in fractions and by brute force. It shares no code with wrcdesk."""

from fractions import Fraction
from itertools import permutations

from hypothesis import strategies as st

UMA = (15, 5, -5, -15)


def points(scores, uma=UMA, start=30_000, count_from=30_000, sticks_won=0):
    """Each player's average bonus over every finishing order that the scores allow."""
    bonus = [uma[0] + Fraction(4 * (count_from - start), 1000), *uma[1:]]
    orders = [o for o in permutations(range(4)) if [scores[c] for c in o] == sorted(scores)[::-1]]
    winners = scores.count(max(scores))
    return [
        Fraction(score - count_from, 1000)
        + Fraction(sum(bonus[order.index(chair)] for order in orders), len(orders))
        + (Fraction(1000 * sticks_won // winners, 1000) if score == max(scores) else 0)
        for chair, score in enumerate(scores)
    ]


TIED_SHEETS = [
    (30_000, 30_000, 30_000, 30_000),
    (40_000, 40_000, 20_000, 20_000),
    (40_000, 30_000, 30_000, 20_000),
    (35_000, 35_000, 35_000, 15_000),
    (45_000, 25_000, 25_000, 25_000),
    (45_000, 35_000, 25_000, 15_000),
]


@st.composite
def sheets(draw, start=30_000):
    """Scores and sticks that add up, often with ties."""
    score = st.one_of(st.sampled_from([250, 300, 310]), st.integers(-200, 900))
    sticks = draw(st.integers(0, 4))
    scores = [100 * draw(score) for _ in range(3)]
    scores.append(4 * start - 1000 * sticks - sum(scores))
    return tuple(draw(st.permutations(scores))), sticks
