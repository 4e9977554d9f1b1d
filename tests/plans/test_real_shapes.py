"""The shapes of real events, from their announcements, played against the reference."""

from collections import Counter
from itertools import combinations

import pytest

from tests.plans.playing import played_against_the_reference, toml
from wrcdesk.games.riichi.rules.plan.rounds import round_of
from wrcdesk.games.riichi.rules.rows import Seating

TREE = 'seating = "bracket"; order = "knockout"'
PLAY_ON = 'carry = "all"'
EVENTS = {
    "WRC 2014": (
        120,
        toml(
            "rounds = 8",
            f"hanchan = 2 | takes = 32; {TREE} | {PLAY_ON}",
            f"hanchan = 2 | takes = 16; {TREE} | takes = 16 | {PLAY_ON}",
            f"hanchan = 2 | takes = 8; {TREE} | takes = 8 | takes = 16; {PLAY_ON} | {PLAY_ON}",
            'hanchan = 2 | takes = 4; seating = "bracket" | takes = 4',
        ),
    ),
    "WRC 2022": (
        40,
        toml(
            "rounds = 3",
            *(f"hanchan = 2; takes = {n}; {TREE}" for n in (32, 16, 8)),
            'hanchan = 2; takes = 4; seating = "bracket"',
            schedule="rotation",
        ),
    ),
    "European Championship 2016": (
        128,
        toml("rounds = 10", 'rounds = 2; takes = 16; repeat = true; carry = "1/2"'),
    ),
    "New York 2015": (
        40,
        toml("rounds = 6", 'rounds = 2; carry = "1/2" | takes = 4 | takes = 4 | takes = "rest"'),
    ),
    "Toronto 2025": (
        38,
        toml(
            "rounds = 6",
            'rounds = 2 | takes = 8; carry = "1/4";'
            'seating = ["1 2 7 8 / 3 4 5 6", "1 3 6 8 / 2 4 5 7"]'
            '| carry = "all"; seating = "swiss"',
        ),
    ),
    "Seattle 2018": (24, toml("rounds = 6", 'rounds = 2; takes = 8; carry = "all"')),
    "Queen City 2025": (16, toml("rounds = 3", "takes = 4")),
    "Siberian Riichi 2018": (44, toml('rounds = 8; seating = "swiss"')),
    "Siberian Cup 2016": (30, toml('rounds = 8; seating = ["fixed", "swiss"]')),
    "Anime Central 2016": (
        22,
        toml("rounds = 2", 'takes = 8; seating = "interval 2"; order = "knockout"', "takes = 4"),
    ),
    "A champions' cup of 2024": (
        16,
        toml(
            "rounds = 3", 'takes = 8; seating = "1 3 5 7 / 2 4 6 8"; order = "table"', "takes = 4"
        ),
    ),
    "RMU Sprint Cup": (
        60,
        toml("rounds = 4", 'takes = 16; carry = "all"', 'takes = 4; carry = "1/2"'),
    ),
    "Minna no Taikai 2015": (
        16,
        toml(
            'hanchan = 2; order = "table"',
            'hanchan = 2; order = "table"; takes = 8; repeat = true; seating = "snake"',
            'hanchan = 2; takes = 4; repeat = true; seating = "rank"',
            ties="seat",
            round_scores="half-down",
        ),
    ),
    "JPML Houou final": (4, toml("rounds = 16", rules="jpml-a")),
    "JPML Judan": (
        20,
        toml(
            'hanchan = 4; order = "table"',
            'hanchan = 4; takes = 8; seating = "snake"; order = "table"',
            "rounds = 10; takes = 5",
            rules="jpml-a",
            short="sit-out",
        ),
    ),
    "A Melbourne league": (
        23,
        toml('rounds = 30; seating = "manual"', rank_by="average", least_hanchan=15),
    ),
    "A club play-off in Japan": (
        5,
        toml(
            "rounds = 5; head-start = [40, 30, 20, 10]", 'takes = 4; carry = "all"', short="sit-out"
        ),
    ),
    "Sit-outs by rank": (
        15,
        toml(
            'rounds = 6; seating = ["fixed", "fixed", "snake", "interval 2", "swiss", "rank"]',
            'rounds = 3; carry = "2/3" | takes = 6; rounding = "down";'
            'seating = "rank"; head-start = [7.5]'
            '| rounding = "nearest"; seating = "1 2 3 4 / 5 6 7 9"',
            short="sit-out",
            sit_out_points=5,
            rank_by="average",
        ),
    ),
    "Substitutes by rank": (
        21,
        toml('rounds = 4; seating = ["fixed", "snake", "interval 2", "rank"]'),
    ),
}


@pytest.mark.parametrize("name", EVENTS)
def test_an_individual_event_runs_as_the_reference_has_it(name):
    players, plan = EVENTS[name]
    played_against_the_reference(plan, players)


def teams_of(*sizes):
    members = [f"Team {n}" for n, size in enumerate(sizes, start=1) for _ in range(size)]
    return dict(enumerate(members, start=1))


HALVED = 'carry = "1/2"; rounding = "up"'
TEAM_EVENTS = {
    "WRC 2025": (
        teams_of(*[4, 4, 5] * 15),
        toml(
            "rounds = 3",
            'takes = 8; carry = "1/2"',
            'rounds = 2; takes = 4; carry = "1/2"; seating = ["fixed", "manual"]',
            contest="teams",
        ),
    ),
    "European Championship 2013": (teams_of(*[4] * 12), toml("rounds = 4", contest="teams")),
    "Nenrinpic 2016": (teams_of(*[4] * 17), toml("rounds = 4", team_best=3)),
    "A university league in Beijing": (
        teams_of(*[4] * 9),
        toml(
            'rounds = 18; seating = "manual"',
            f'rounds = 6; takes = 6; seating = "manual"; {HALVED}',
            f'rounds = 4; takes = 4; seating = "manual"; {HALVED}',
            contest="teams",
            rules="m-league",
        ),
    ),
}


@pytest.mark.parametrize("name", TEAM_EVENTS)
def test_a_team_event_runs_as_the_reference_has_it_and_team_mates_never_meet(name):
    teams, plan = TEAM_EVENTS[name]
    facts = played_against_the_reference(plan, len(teams), teams)
    drawn = [s for s in facts[Seating].values() if round_of(facts, s.round).is_fixed]
    assert not [s for s in drawn for a, b in combinations(s.players, 2) if teams[a] == teams[b]]


def test_a_team_of_five_rests_its_members_in_turn():
    teams = teams_of(5, 5, 4, 4)
    facts = played_against_the_reference(toml("rounds = 5", contest="teams"), 18, teams)
    played = Counter(player for seating in facts[Seating].values() for player in seating.players)
    assert [played[n] for n in teams] == [4] * 10 + [5] * 8
