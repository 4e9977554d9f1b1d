"""Tie-breaks against a calculation of their own; the cut; and what a player's games are worth."""

from collections import defaultdict
from fractions import Fraction

import pytest

from tests.support.first_stages import (
    PlayRounds,
    by_lot,
    exported,
    rough_swiss,
    round_robin,
    swiss,
    trf_of,
)
from tests.support.hybrid_events import Play, entered, lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import TakeBackDraw
from wrcdesk.games.chess.actions.fair_play import Disqualify
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.rulings import RuleFor
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.first_stage.cut import above_the_cut, ties_at_the_cut
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.seeding import positions, seeds
from wrcdesk.games.chess.views.ratings import rating_figures
from wrcdesk.games.chess.views.standings import standings_table, tie_break_notes

POINTS = {"1-0": Fraction(1), "1/2-1/2": Fraction(1, 2), "0-1": Fraction(0)}


def by_hand(facts):
    """From the exported games alone, all of which were played."""
    games = defaultdict(list)
    for row in exported(facts, "pairings"):
        if row["black"]:
            games[row["white"]].append((row["black"], POINTS[row["result"]], False))
            games[row["black"]].append((row["white"], 1 - POINTS[row["result"]], True))
    total = {player: sum(points for _, points, _ in own) for player, own in games.items()}
    found = {}
    for player, own in games.items():
        theirs = sorted(total[other] for other, _, _ in own)
        ratings = [facts[Player][int(other)].rating for other, _, _ in own]
        found[player] = {
            "points": total[player],
            "BH": sum(theirs),
            "BH/C1": sum(theirs[1:]),
            "BH/M1": sum(theirs[1:-1]),
            "SB": sum(points * total[other] for other, points, _ in own),
            "WIN": sum(points == 1 for _, points, _ in own),
            "BWG": sum(points == 1 and is_black for _, points, is_black in own),
            "PS": sum(points * (len(own) - at) for at, (_, points, _) in enumerate(own)),
            "ARO": int(Fraction(sum(ratings), len(ratings)) + Fraction(1, 2)),
            "KS": sum(points for other, points, _ in own if 2 * total[other] >= len(own)),
        }
    return found


def assert_as_by_hand(facts, codes):
    expected, rows = by_hand(facts), exported(facts, "standings")
    order = {player: [own[code] for code in ("points", *codes)] for player, own in expected.items()}
    for row in rows:
        own = expected[row["player"]]
        assert all(Fraction(row[code]) == own[code] for code in ("points", *codes))
        assert int(row["rank"]) == 1 + sum(each > order[row["player"]] for each in order.values())
    assert [int(row["rank"]) for row in rows] == sorted(int(row["rank"]) for row in rows)


@pytest.mark.parametrize("codes", ["BH/C1 BH SB WIN", "BH/M1 PS BWG ARO", "WIN"])
@pytest.mark.parametrize(("players", "rounds"), [(8, 3), (24, 6), (60, 7)])
def test_a_swiss_is_ranked_as_by_hand(players, rounds, codes):
    facts = after(swiss(players, rounds=rounds, tie_breaks=codes), PlayRounds(by_lot(players)))
    assert_as_by_hand(facts, codes.split())


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("players", "cycles"), [(6, 1), (4, 2), (10, 1)])
def test_so_is_a_round_robin(players, cycles, seed):
    facts = round_robin(players, cycles=cycles, tie_breaks="SB KS WIN")
    assert_as_by_hand(after(facts, PlayRounds(by_lot(seed))), ["SB", "KS", "WIN"])


def decided_by(wins):
    """All other games are drawn."""
    return lambda g: (
        "1-0" if (g.white, g.black) in wins else "0-1" if (g.black, g.white) in wins else "1/2-1/2"
    )


def test_direct_encounter_comes_first_in_a_round_robin():
    # 1 and 2 have 2½ each. 2 won their game, though 1 has more wins.
    facts = after(round_robin(5), PlayRounds(decided_by({(2, 1), (1, 3), (1, 4)})))
    rows = exported(facts, "standings")
    assert [(r["player"], r["points"], r["DE"]) for r in rows[:2]] == [
        ("2", "2.5", "1"),
        ("1", "2.5", "2"),
    ]


def test_the_crosstable_names_each_opponent_by_rank():
    facts = after(round_robin(3), PlayRounds(decided_by({(3, 1), (3, 2), (1, 2)})))
    assert [list(row.values()) for row in exported(facts, "crosstable")] == [
        ["1", "3", "Player0003, Test", "2", "3b1", "bye", "2w1", "active"],
        ["2", "1", "Player0001, Test", "1", "bye", "3w1", "1b0", "active"],
        ["3", "2", "Player0002, Test", "0", "1w0", "2b0", "bye", "active"],
    ]


def test_each_tie_break_is_explained_and_an_unknown_one_refused():
    facts = entered(4, bracket="swiss", tie_breaks="bh-c1, aro")
    assert (
        tie_break_notes(facts)[0]
        == "BH/C1 · Buchholz: the sum of the opponents' points. The lowest is left out."
    )
    assert "passed over" in tie_break_notes(after(facts, AddPlayer({"name": "Unrated"})))[1]
    for typed, cause in (("BH XY", "“XY” is not one of"), ("WIN/C1", "WIN/C1"), ("BH BH", "twice")):
        with pytest.raises(Refusal, match=cause):
            after(facts, ChangeSettings({"tie-breaks": typed}))


@pytest.mark.parametrize(
    "code",
    [
        "DE",
        "DE/P",
        "WON",
        "BPG",
        "REP",
        "PS/C1",
        "FB",
        "AOB",
        "SB/C1",
        "KS",
        "ARO/C1",
        "TPR",
        "PTP",
        "APRO",
        "RTNG",
        "TPN",
    ],
)
def test_every_tie_break_bears_byes_forfeits_and_unrated_players(code):
    *_, (_, facts) = rough_swiss(11, 4, 3, tie_breaks=code)
    for each in (facts, after(facts, AddPlayer({"name": "Unrated"}))):
        assert (
            len(standings_table(each).rows) == len(exported(each, "standings")) == len(seeds(each))
        )


def cup_seeds(facts):
    return [positions(facts)[at] for at in sorted(positions(facts))]


def test_the_best_play_a_cup_seeded_by_rank_and_rank_before_the_others():
    facts = after(
        round_robin(6, cut=4), PlayRounds(lambda g: "1-0" if g.white > g.black else "0-1")
    )
    facts = after(facts, Withdraw([5]), Advance("test"))
    assert cup_seeds(facts) == [6, 4, 3, 2]
    assert [match.sides for match in matches_of(facts, "SF")] == [(6, 2), (4, 3)]
    facts = after(facts, Play("SF"), Advance("test"), Play("FINAL"), Advance("test"))
    assert [(row["rank"], row["player"]) for row in exported(facts, "ranking")] == [
        *(("1", "2"), ("2", "3"), ("3", "6"), ("3", "4"), ("5", "5"), ("6", "1"))
    ]
    assert "192 FIDE_ROUNDROBIN" in trf_of(facts)
    assert trf_of(facts, "trf-cup").count("\n001") == 4


def test_of_pools_the_winners_go_first_by_points_per_game_and_then_the_best_second():
    # Pools 1 6 7, 2 5 8 11 and 3 4 9 10. Per game: 7 has 1, 11 has 5/6, 3 has 2/3.
    wins = {(7, 1), (7, 6), (1, 6), (11, 2), (11, 5), (2, 5), (3, 10)}
    facts = after(round_robin(11, pools=3, cut=4), PlayRounds(decided_by(wins)), Advance("test"))
    # Each second has half a point a game, so the best seed goes.
    assert cup_seeds(facts) == [7, 11, 3, 1]


def test_a_tie_at_the_cut_is_ruled_or_drawn_by_lot_and_a_lot_is_drawn_once():
    facts = after(round_robin(4, cut=2), PlayRounds(decided_by({(1, 2), (1, 3), (1, 4)})))
    assert [row["rank"] for row in exported(facts, "standings")] == ["1", "2", "2", "2"]
    table = standings_table(facts)
    assert (table.cut_after, [row[-1] for row in table.rows]) == (
        1,
        ["", *["Level at the cut"] * 3],
    )
    assert {cup_seeds(after(facts, Advance(str(n))))[1] for n in range(20)} == {2, 3, 4}
    assert cup_seeds(after(facts, RuleFor(4, "Won the play-off"), Advance("test"))) == [1, 4]
    with pytest.raises(Refusal, match="in no tie"):
        after(facts, RuleFor(1, "Why"))
    drawn = after(facts, Advance("first"))
    again = {cup_seeds(after(drawn, TakeBackDraw(), Advance(str(n))))[1] for n in range(9)}
    assert again == {cup_seeds(drawn)[1]}


def test_a_correction_after_the_cut_keeps_the_cup_and_says_who_would_be_in_it():
    facts = after(round_robin(4, cut=2), PlayRounds(lower_number_wins), Advance("test"))
    game = next(g for g in facts[Game].values() if {g.white, g.black} == {2, 3})
    outcome = EnterGames([game._replace(result=game.result[::-1])], "Wrong slip").run(facts)
    assert cup_seeds(outcome.facts) == [1, 2]
    assert "would now take: Player0003" in outcome.notes[-1]


@pytest.mark.parametrize(
    ("annul", "points"), [(False, ["2", "1", "0", "3"]), (True, ["3", "2", "1", "0"])]
)
def test_the_disqualified_have_no_rank_and_annulled_games_are_forfeits(annul, points):
    facts = after(round_robin(4), PlayRounds(lower_number_wins), Disqualify([1], annul=annul))
    rows = exported(facts, "standings")
    assert [(row["rank"], row["player"]) for row in rows] == [
        ("1", "2"),
        ("2", "3"),
        ("3", "4"),
        ("", "1"),
    ]
    assert [row["points"] for row in rows] == points


def test_performance_and_expected_change_follow_fides_tables():
    facts = entered(0, bracket="round-robin")
    for name, rating in (("A", "2000"), ("B", "1900"), ("C", "1400"), ("D", "")):
        facts = after(facts, AddPlayer({"name": name, "rating": rating}))
    facts = after(facts, PlayRounds(decided_by({(1, 3), (4, 1)})))
    # 1½ of 2 against 1650 is +193. Expected: .64 at 100 ahead, and .92 at 400, for 600.
    assert rating_figures(facts, 1) == [("Performance", "1843"), ("Expected change, K 20", "−1")]
    # 2 of 3 against 1767 is +125.
    assert rating_figures(facts, 4) == [("Performance", "1892")]


def test_a_ruling_says_nothing_of_another_tie_that_a_correction_makes():
    facts = round_robin(4, cut=2, tie_breaks="")
    facts = after(facts, PlayRounds(decided_by({(1, 2), (1, 3), (1, 4), (2, 4), (3, 4)})))
    facts = after(facts, RuleFor(3, "Won the play-off"))
    assert (above_the_cut(facts), ties_at_the_cut(facts)) == ([1, 3], [])
    games = (game for game in facts[Game].values() if 4 in (game.white, game.black))
    drawn = [game._replace(result="1/2-1/2") for game in games if 1 not in (game.white, game.black)]
    assert ties_at_the_cut(after(facts, EnterGames(drawn, "Wrong slips"))) == [[2, 3, 4]]


def test_a_correction_after_closing_says_that_it_changes_the_winner():
    facts = after(round_robin(2), Play("Q1"), Advance("test"))
    outcome = EnterGames([facts[Game]["Q1", 0, 1, 1]._replace(result="0-1")], "Slip").run(facts)
    assert (
        outcome.notes[0]
        == "Player0002, Test (entry no. 2) wins in place of Player0001, Test (entry no. 1)."
    )
