"""Rounds made ahead for small fields in which the remainder sits out, and for teams of four.

python -m tests.benchmarks.seating_ahead
"""

from collections import Counter
from itertools import chain, combinations
from statistics import mean

from tests.benchmarks.seating import line, timed
from tests.benchmarks.swiss_checker import pairs
from wrcdesk.seating.ahead import rounds_ahead
from wrcdesk.seating.members import Member

PLAYERS, TEAMS = (*range(8, 16), 17, 18, 21, 25), (6, 7, 8, 9, 10, 12, 16, 45)
seconds = []


def meetings(members, rounds):
    made, taken = timed(rounds_ahead, members, rounds, [], "test")
    seconds.append(taken)
    return Counter(pairs(chain(*made)))


def most_and_repeats(players, rounds):
    met = meetings([Member(n) for n in range(players)], rounds)
    return f"{max(met.values())} / {met.total() - len(met)}"


def furthest_from_the_mean(teams, rounds):
    met = meetings([Member(n, team=str(n // 4)) for n in range(4 * teams)], rounds)
    between = Counter((p // 4, q // 4) for p, q in met.elements())
    counts = [between[pair] for pair in combinations(range(teams), 2)]
    return f"{max(max(counts) - mean(counts), mean(counts) - min(counts)):.1f}"


if __name__ == "__main__":
    for title, sizes, lengths, cell in (
        ("Players", PLAYERS, range(3, 7), most_and_repeats),
        ("Teams", TEAMS, (4, 6, 8, 10), furthest_from_the_mean),
    ):
        line(title, *sizes)
        for rounds in lengths:
            line(f"{rounds} rounds", *(cell(size, rounds) for size in sizes))
        print(f"The slowest took {max(seconds):.1f} s.")
        seconds.clear()
