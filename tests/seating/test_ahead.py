import csv
import random
from collections import Counter
from itertools import chain, combinations, permutations, product
from pathlib import Path

import pytest

from wrcdesk.seating.ahead import optimised, rounds_ahead
from wrcdesk.seating.bounds import fewest_most_meetings, fewest_repeats
from wrcdesk.seating.members import Member
from wrcdesk.seating.progress import reporting_to
from wrcdesk.seating.winds import with_even_winds

MIXED_TEAMS = Path(__file__).parents[3] / "shared" / "cases" / "teams-of-mixed-countries.csv"


def strangers(count):
    return [Member(n) for n in range(count)]


def met(rounds):
    return Counter(pair for tables in rounds for t in tables for pair in combinations(sorted(t), 2))


def repeats(rounds):
    return met(rounds).total() - len(met(rounds))


def team_meetings(members, rounds):
    team = {member.number: member.team for member in members}
    return sum(times for (p, q), times in met(rounds).items() if "" != team[p] == team[q])


@pytest.mark.parametrize("seed", range(30))
def test_whoever_is_there_plays_once_but_for_those_who_have_played_most(seed):
    rng = random.Random(seed)
    numbers, count = rng.sample(range(1, 99), rng.randrange(4, 16)), rng.choice([1, 3, 5, 18])
    members = [Member(n, rng.choice("abc"), team=rng.choice(["", "", "x", "y"])) for n in numbers]
    members[0] = members[0]._replace(pinned=2)
    absent = [rng.sample(numbers, rng.choice([0, 0, 1, 4])) for _ in range(count - 1)]
    played = Counter({n: rng.randrange(2) for n in numbers})
    rounds = rounds_ahead(members, count, [[*numbers[:3], 100]], "test", played, absent)
    for tables, away in zip(rounds, [*absent, []], strict=True):
        there, seated = set(numbers) - set(away), [p for table in tables for p in table]
        assert [len(table) for table in tables] == [4] * (len(there) // 4)
        assert len(set(seated)) == len(seated) and there >= set(seated)
        assert all(played[out] >= played[p] for out in there - set(seated) for p in seated)
        assert numbers[0] not in seated or numbers[0] in tables[:2][-1]
        played.update(seated)


def test_who_will_miss_a_round_does_not_sit_out_the_one_before():
    for seed in "abcde":
        first, _ = rounds_ahead(strangers(5), 2, [], seed, absent=[[], [0, 1, 2, 3]])
        assert sorted(*first) == [0, 1, 2, 3]


# Most meetings of a pair / repeats, for 8 to 14 players, that plain annealing reaches.
REACHABLE = {
    3: "2/12 2/9 2/6 2/3 2/9 2/6 2/3",
    4: "2/24 2/18 2/12 2/7 2/18 2/12 2/6",
    5: "3/32 3/24 2/20 2/14 2/30 2/20 2/11",
    6: "3/44 3/36 2/32 2/22 3/42 2/30 2/20",
}


@pytest.mark.parametrize("rounds", REACHABLE)
@pytest.mark.parametrize("players", range(8, 15))
def test_a_tiny_field_has_the_fewest_meetings_of_a_pair_and_then_the_fewest_repeats(
    players, rounds
):
    known = tuple(map(int, REACHABLE[rounds].split()[players - 8].split("/")))
    clubs = [Member(n, "abc"[n % 3]) for n in range(players)]
    for made in (
        rounds_ahead(strangers(players), rounds, [], "a"),
        rounds_ahead(clubs, rounds, [], "b"),
    ):
        most, fields = max(met(made).values()), [frozenset(chain(*tables)) for tables in made]
        assert (most, repeats(made)) <= known
        assert fewest_most_meetings(fields) <= most and fewest_repeats(fields, most) <= repeats(
            made
        )


def test_the_lot_decides_who_meets_twice_and_who_sits_out():
    draws = [rounds_ahead(strangers(9), 4, [], str(seed)) for seed in range(40)]
    assert {min({*range(9)}.difference(*made[0])) for made in draws} == {*range(9)}
    assert {met(made)[0, 1] for made in draws} == {0, 1, 2}


@pytest.mark.parametrize(
    ("players", "rounds"), [(15, 5), (17, 4), (18, 4), (21, 5), (25, 6), (47, 10), (255, 10)]
)
def test_nobody_meets_twice_although_some_sit_out(players, rounds):
    assert repeats(rounds_ahead(strangers(players), rounds, [], "test")) == 0


def test_earlier_meetings_are_minded():
    before = rounds_ahead(strangers(40), 6, [], "test")
    history = [table for tables in before for table in tables]
    assert repeats(before + rounds_ahead(strangers(40), 2, history, "test")) == 0


@pytest.mark.parametrize(("teams", "rounds"), [(4, 4), (5, 4), (8, 8), (45, 3), (45, 10)])
def test_teams_of_four_meet_neither_their_own_nor_anybody_twice(teams, rounds):
    members = [Member(n, f"country {n // 8}", team=f"team {n // 4}") for n in range(4 * teams)]
    for made in (rounds_ahead(members, rounds, [], "test"), optimised(members, rounds, "test")):
        assert (team_meetings(members, made), repeats(made)) == (0, 0)


@pytest.mark.parametrize(
    ("teams", "size", "rounds"),
    [(9, 4, 3), (9, 4, 6), (9, 4, 8), (6, 4, 4), (11, 4, 7), (14, 4, 5), (12, 3, 5), (8, 6, 4)],
)
def test_every_two_teams_meet_within_two_of_the_mean(teams, size, rounds):
    members = [Member(n, f"land {n % 5}", team=f"team {n // size}") for n in range(teams * size)]
    made, between = rounds_ahead(members, rounds, [], "test"), Counter()
    for (p, q), times in met(made).items():
        between[p // size, q // size] += times
    counts = [between[pair] for pair in combinations(range(teams), 2)]
    assert (team_meetings(members, made), repeats(made)) == (0, 0)
    assert all(abs(count - sum(counts) / len(counts)) <= 2 for count in counts)


def test_team_mates_stay_apart_at_the_cost_of_repeats():
    members = [Member(n, team=f"team {n // 4}") for n in range(16)]
    for made in (rounds_ahead(members, 5, [], "test"), optimised(members, 5, "test")):
        # The 96 pairs of different teams have 120 meetings.
        assert (team_meetings(members, made), repeats(made)) == (0, 24)


def test_teams_of_five_rest_one_in_turn():
    members = [Member(n, team=f"team {n // 5}") for n in range(40)]
    made = rounds_ahead(members, 5, [], "test", absent=[range(r, 40, 5) for r in range(5)])
    assert (team_meetings(members, made), repeats(made)) == (0, 0)


@pytest.mark.skipif(not MIXED_TEAMS.exists(), reason="the shared cases are not here")
def test_teams_of_mixed_countries_never_meet_their_own():
    rows = csv.DictReader(MIXED_TEAMS.read_text(encoding="utf-8").splitlines())
    members = [Member(n, row["Country"], team=row["Team"]) for n, row in enumerate(rows)]
    made = rounds_ahead(members, 6, [], "test")
    assert (team_meetings(members, made), repeats(made)) == (0, 0)


def test_a_pair_stays_apart_where_everybody_else_meets():
    members = [Member(0, apart=frozenset([1])), Member(1, apart=frozenset([0])), *strangers(16)[2:]]
    for made in (rounds_ahead(members, 5, [], "test"), optimised(members, 5, "test")):
        assert met(made)[0, 1] == 0


def test_a_long_league_shares_its_meetings_and_reports_progress():
    done = []
    with reporting_to(done.append):
        meetings = met(rounds_ahead(strangers(5), 300, [], "test"))
    assert set(meetings.values()) == {180}
    assert done == sorted(done) and done[-1] == 1


@pytest.mark.parametrize("seed", range(10))
def test_no_other_winds_would_leave_a_new_round_more_even(seed):
    rng = random.Random(seed)
    history = [(p, rng.randrange(4)) for p in range(8) for _ in range(rng.randrange(7))]
    tables = [[0, 1, 2, 3], [4, 5, 6, 7]]

    def unevenness(ordered):
        chairs = [(p, wind) for table in ordered for wind, p in enumerate(table)]
        return sum(count**2 for count in Counter(history + chairs).values())

    ordered = with_even_winds(tables, history)
    assert list(map(sorted, ordered)) == tables
    assert unevenness(ordered) == min(map(unevenness, product(*map(permutations, tables))))
