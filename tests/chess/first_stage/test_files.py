"""A whole tournament as a TRF, a list of byes, and results from files."""

import pytest

from tests.files.files import imported
from tests.support.first_stages import (
    PlayRounds,
    by_lot,
    exported,
    our_pairs,
    rough_swiss,
    round_robin,
    swiss,
    trf_of,
)
from tests.support.hybrid_events import Enter, entered, lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.pairing import pairs_of
from wrcdesk.games.chess.actions.results import MarkRated
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.first_stage.outings import halves_before
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rows import Bye, Game, Player, Unrated
from wrcdesk.games.chess.rules.settings import first_stage


def read(text, facts=None, kind="trf", **more):
    return imported(facts or entered(0), text, kind, "hybrid", **more)


def assert_comes_back(facts):
    back = read(trf_of(facts)).facts
    for what in ("players", "pairings", "standings", "crosstable"):
        assert exported(back, what) == exported(facts, what)
    assert trf_of(back) == trf_of(facts)
    return back


@pytest.mark.parametrize(("players", "bye_points"), [(5, 1), (13, 0.5), (24, 0), (61, 1)])
def test_a_swiss_comes_back_after_each_round_and_goes_on_alike(players, bye_points):
    for before, facts in list(rough_swiss(players, 4, players, bye_points=bye_points, cut=4))[1:]:
        back, code = assert_comes_back(before), code_to_pair(before)
        assert first_stage(back) == first_stage(before)
        assert our_pairs(after(back, Advance("another lot")), code) == our_pairs(facts, code)


@pytest.mark.parametrize("shape", [{}, {"cycles": 2}, {"pools": 3, "cut": 4}, {"seeding": "lot"}])
def test_so_does_a_round_robin_with_a_round_in_play(shape):
    facts = after(round_robin(11, **shape), PlayRounds(by_lot(1, 0.1), 2), Withdraw([3]))
    facts = after(facts, Advance("test"), MarkRated(matches_of(facts, "Q1")[0].key, 1, False))
    back, play = assert_comes_back(facts), PlayRounds(lower_number_wins)
    assert exported(after(back, play), "pairings") == exported(after(facts, play), "pairings")


def line(start, name, rating, points, *rounds):
    cells = "".join(f"  {each:>8}" for each in rounds)
    return f"001 {start:4}      {name:33} {rating:4} {'':26} {points:4.1f} {0:4}{cells}\n"


OTHER_PROGRAMS = "012 Club Open\n092 Individual: Swiss-System\nXXR 5\n" + "".join(
    (
        line(1, "Aa, Ann", 2000, 2, "3 w 1", "5 b W"),
        line(2, "Bb, Bo", 1900, 1, "4 b =", "0000 - H", "0000 - H"),
        line(3, "Cc, Cy", 1800, 1, "1 b 0", "4 - +"),
        line(4, "Dd, Di", 1700, 0.5, "2 w =", "3 - -"),
        line(5, "Ee, Ed", 1600, 1, "0000 - +", "1 w L"),
    )
)


def test_a_file_in_the_ways_of_other_programs_is_read():
    facts = read(OTHER_PROGRAMS).facts
    assert {p: halves_before(facts, "Q3", p) for p in range(1, 6)} == {1: 4, 2: 2, 3: 2, 4: 1, 5: 2}
    assert (first_stage(facts).rounds, [*facts[Bye]], len(facts[Unrated])) == (
        5,
        [("Q2", 2), ("Q3", 2)],
        1,
    )
    assert (2, 0) in pairs_of(after(facts, Advance("test")), "Q3")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("   3 w 1", "   3 b 1", "Round 1: this line and that of no. 3 do not tell the same game"),
        ("   3 w 1", "   9 w 1", "there is no opponent 9"),
        ("   3 w 1", "   3 w x", "Round 1 is not written like"),
        (" 2.0 ", " 6.0 ", "The points are 6.0, but the rounds add up to 2"),
        ("   3 w 1", "   3 w 1" + "  0000 - Z" * 200, "more than 200 rounds"),
        ("001    2", "001    1", "starting rank 1 is there twice"),
        ("Individual: Swiss-System", "Team Swiss", "team event"),
        ("Individual: Swiss-System", "Individual: Knock-out", "knockout"),
    ],
)
def test_one_that_contradicts_itself_is_refused(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        read(OTHER_PROGRAMS.replace(old, new))


def test_whom_the_file_has_as_absent_sits_out_and_a_name_stays_as_it_is_written():
    facts = read(OTHER_PROGRAMS.replace("Aa, Ann", "Ann  Aa") + "XXZ 3\n").facts
    assert facts[Bye]["Q3", 3].halves == 0
    assert "Ann Aa " in trf_of(facts)


def test_it_needs_a_trf_and_an_empty_event():
    with pytest.raises(Refusal, match="no players yet"):
        read(OTHER_PROGRAMS, entered(2))
    with pytest.raises(Refusal, match="not a TRF"):
        read("name\nAnn\nBo\n")


def test_byes_are_read_by_number_or_name_and_only_ahead():
    facts = swiss(8, rounds=4)
    assert [*read("round,player,points\nQ2,3,0.5\n4,5,0\n", facts, "byes").facts[Bye].values()] == [
        *(Bye("Q2", 3, 1), Bye("Q4", 5, 0))
    ]
    by_name = read("Runde;Name;Punkte\n2;Player0003, Test;0,5\n", facts, "byes").facts
    assert [*by_name[Bye].values()] == [Bye("Q2", 3, 1)]
    for row, cause in (
        ("1,3,0.5", "paired already"),
        ("2,3,1", "0, 0.5"),
        ("2,99,0", "99"),
        ("9,3,0", "no round"),
    ):
        with pytest.raises(Refusal, match=cause):
            read(f"round,player,points\n{row}\n", facts, "byes")


def pgn(facts, code, result, tag):
    names = {number: player.name for number, player in facts[Player].items()}
    return "".join(
        f'[Round "{tag}.{board}"]\n[White "{names[white]}"]\n[Black "{names[black]}"]\n'
        f'[Result "{result}"]\n\n1. e4 e5 2. Nf3 Nc6 {result}\n\n'
        for board, (white, black) in enumerate(pairs_of(facts, code), start=1)
        if black
    )


def test_a_growing_pgn_finds_each_game_though_all_meet_twice():
    facts, text, results = round_robin(4, cycles=2), "", ("1-0", "0-1", "1/2-1/2") * 2
    for number, result in enumerate(results, start=1):
        text += pgn(facts, f"Q{number}", result, number)
        facts = after(read(text, facts, "results").facts, Advance("test"))
    assert [game.result for game in facts[Game].values()] == [r for r in results for _ in "12"]


def test_a_game_of_the_cup_is_not_taken_for_the_same_two_players_earlier_one():
    facts = round_robin(2, cut=2, colours="seed", classical_games=1)
    first = pgn(facts, "Q1", "1-0", 1).replace("[Round", '[Date "2027.03.01"]\n[Round')
    facts = after(read(first, facts, "results").facts, Advance("test"))
    final = first.replace("03.01", "03.02").replace("1-0", "0-1")
    games = read(first + final, facts, "results").facts[Game].values()
    assert {game.round: game.result for game in games} == {"Q1": "1-0", "FINAL": "0-1"}


def test_the_command_line_runs_a_swiss_into_a_cup(cli):
    cli(
        "new", "--format", "hybrid", *(f"--set={s}" for s in ("bracket=swiss", "rounds=3", "cut=4"))
    )
    cli(
        "import",
        "players",
        cli.write([{"name": f"P, {c}", "rating": 2000 - n} for n, c in enumerate("ABCDEFGHIJ")]),
    )
    cli("import", "byes", cli.write([{"round": "Q2", "player": 4, "points": "0.5"}]))
    cli("draw")
    assert "result is missing" in cli.refused("advance")
    for code in ("Q1", "Q2", "Q3", "SF", "FINAL"):
        for _ in range(1 if code[0] == "Q" else 2):
            rows = cli.rows("pairings", "--round", code)
            for row in (row for row in rows if not row["result"]):
                row["result"] = "1-0" if int(row["white"]) < int(row["black"]) else "0-1"
            cli("import", "results", cli.write(rows))
        cli("advance")
    assert list(cli.rows("standings")[0]) == [
        "rank",
        "player",
        "name",
        "points",
        "BH/C1",
        "BH",
        "SB",
        "WIN",
        "status",
    ]
    assert cli.rows("standings", "--round", "Q1")[0]["points"] == "1"
    assert cli.rows("ranking")[0]["player"] == "1"
    for document in ("standings", "crosstable", "bracket", "rules"):
        cli("print", document, "-o", cli.folder / "out.pdf")
    assert cli("check") == "No fault found.\n"


def test_the_days_of_a_report_take_in_a_round_that_is_paired_for_tomorrow(cli):
    times = {"bracket": "swiss", "start.Q1": "2027-03-01 18:00", "per-day": "1"}
    Desk.create(
        cli.file, "hybrid", times, [Enter(12), PlayRounds(by_lot(1), 1), Advance("x")]
    ).close()
    assert "042 2027/03/01\n052 2027/03/02\n" in cli("export", "trf")
