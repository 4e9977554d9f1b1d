"""What players feel, through whole events: meetings of a pair, of two teams, and sitting out."""

from collections import Counter
from pathlib import Path

import pytest

from tests.plans.playing import FORMAT, planned
from tests.seating.counting import meetings, repeats
from tests.support.wrc_events import Play, after
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.actions.seating_wishes import KeepApart
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, whereabouts
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.views.quality_report import summary

CASES = Path(__file__).parents[3] / "shared" / "cases" / "351fc06"
NEXT, LATE = FORMAT.advance("s"), AddPlayer(Player(0, "Late Entry"))


def report(facts):
    return {title: rest for title, *rest in summary(facts).rows}


def assert_who_played_most_sits_out(facts, rounds):
    played = Counter()
    for code in (f"Q{n}" for n in range(1, rounds + 1)):
        out = [player for player, kind in rests_in(facts, code).items() if kind == "sit-out"]
        assert all(played[p] >= played[q] for p in out for q in whereabouts(facts, code))
        played.update(list(whereabouts(facts, code)))


@pytest.mark.parametrize(("players", "fewest"), [(9, 18), (10, 12), (12, 18)])
def test_on_a_club_day_no_pair_meets_more_than_twice(players, fewest):
    for seed in "abc":
        facts = after(planned("club-day", players), FinishDraw(seed))
        assert (max(meetings(facts).values()), repeats(facts)) == (2, fewest)
    assert report(facts)["Most meetings of a pair"] == [
        2,
        2,
        "No two players share a table more than twice. No schedule can have fewer.",
    ]
    assert report(facts)["Repeat opponents"][2].startswith("With fewer, some pair would")


@pytest.mark.parametrize("players", range(8, 14))
def test_a_repair_for_a_latecomer_keeps_it_so(players):
    facts = after(planned("club-day", players), FinishDraw("s"), Play("Q1"), LATE, FinishDraw("s"))
    assert max(meetings(facts).values()) == 2
    assert_who_played_most_sits_out(facts, 4)


def test_and_so_does_keeping_a_pair_apart_after_the_draw():
    drawn = after(planned("club-day", 9), FinishDraw("s"))
    for pair in [pair for pair, times in meetings(drawn).items() if times == 2][:8]:
        met = meetings(after(drawn, KeepApart(*pair)))
        assert (met[pair], max(met.values())) == (0, 2)


def test_who_was_away_does_not_sit_out_a_later_round_of_the_draw():
    facts = after(planned("club-day", 10), FinishDraw("s"))
    player = min(rests_in(facts, "Q3"))
    facts = after(facts, Miss([player], ["Q1"], "s", away=True))
    assert all(player in whereabouts(facts, code) for code in ("Q2", "Q3", "Q4"))
    assert_who_played_most_sits_out(facts, 4)


def test_a_newcomer_to_a_league_plays_before_another_gets_a_fourth_game():
    facts = after(planned("league", 8), FinishDraw("s"), Play("Q1"), NEXT, Play("Q2"), NEXT)
    facts = after(facts, Play("Q3"), LATE, FinishDraw("s"), NEXT, Play("Q4"), NEXT)
    assert all(9 in whereabouts(facts, code) for code in ("Q4", "Q5"))
    assert_who_played_most_sits_out(facts, 5)


def test_in_a_league_no_four_share_a_table_twice_running():
    facts, before = after(planned("league", 12), FinishDraw("s")), set()
    for code in (f"Q{n}" for n in range(1, 30)):
        tables = {frozenset(seating.players) for seating in first_hanchan(facts, code)}
        assert tables.isdisjoint(before)
        facts, before = after(facts, Play(code), NEXT), tables
    assert max(meetings(facts).values()) <= 1.5 * 30 * 3 / 11


def test_the_report_says_how_often_two_teams_meet():
    teams = {n: f"Team {(n - 1) // 4}" for n in range(1, 37)}
    facts = after(planned("club-day", 36, teams, rounds=5), FinishDraw("s"))
    between = Counter(frozenset((teams[p], teams[q])) for p, q in meetings(facts).elements())
    low, high = min(between.values()), max(between.values())
    assert len(between) == 36 and 5.5 <= low <= high <= 9.5
    remark = f"Two teams' players meet {low} to {high} times, 7.5 on average."
    assert report(facts)["Most meetings of two teams"] == [high, 8, remark]


@pytest.mark.skipif(not CASES.exists(), reason="the shared cases are not here")
def test_no_table_is_sacrificed_to_the_sum_of_spreads(cli):
    cli("new", "--format", "wrc", "--plan", CASES / "swiss.toml")
    cli("import", "players", CASES / "swiss-players.csv")
    cli("draw")
    cli("import", "results", CASES / "swiss-results.csv")
    cli("advance")
    rank = {row["player"]: at for at, row in enumerate(cli.rows("standings"))}
    tables = {}
    for row in cli.rows("pairings", "--round", "Q5"):
        tables.setdefault(row["table"], []).append(rank[row["player"]])
    spreads = [max(ranks) - min(ranks) for ranks in tables.values()]
    assert max(spreads) == 16 and sum(spreads) <= 98
    assert cli.rows("quality")[0]["count"] == "0"
