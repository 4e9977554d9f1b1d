import csv
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.views.bracket import group_brackets


def start(cli, entries, groups=1):
    cli("new", "--format", "hybrid", "--set", f"groups={groups}")
    players = [{"name": f"P{n}", "rating": 2500 - n} for n in range(1, entries + 1)]
    cli("import", "players", cli.write(players))
    cli("draw", "--seed", "test")


def play(cli, code):
    """The lower number wins, by way of the export filled in."""
    rows = cli.rows("pairings", "--round", code)
    for row in (row for row in rows if not row["result"]):
        row["result"] = "1-0" if int(row["white"]) < int(row["black"]) else "0-1"
    cli("import", "results", cli.write(rows))
    return rows


def first_match(cli):
    return [row for row in cli.rows("pairings", "--round", "QF") if row["match"] == "1"]


def test_264_entries_give_the_shape_of_the_2021_event(cli, data):
    source = data / "chess" / "players-264.csv"
    cli("new", "--format", "hybrid")
    cli("import", "players", source)
    cli("draw", "--seed", "2021")
    players = cli.rows("players")
    with source.open(encoding="utf-8") as file:
        ratings = sorted((int(row["rating"]) for row in csv.DictReader(file)), reverse=True)
    assert [int(p["rating"]) for p in sorted(players, key=lambda p: int(p["seed"]))] == ratings
    assert Counter(p["category"] for p in players) == {"A": 36, "B": 36, "C": 72, "D": 120}
    assert sorted(int(p["seed"]) for p in players if p["group"] == "7")[:2] == [7, 66]
    seed_of, matches = {p["player"]: int(p["seed"]) for p in players}, []
    byes = [row for row in cli.rows("pairings") if row["result"] == "bye"]
    assert sorted(seed_of[row["white"]] for row in byes) == list(range(1, 25))
    for code in ("QF", "SF", "FINAL"):
        matches.append(sum(row["game"] == "1" for row in play(cli, code)))
        cli("advance")
    assert matches == [120, 72, 36]
    assert [row["group"] for row in cli.rows("qualifiers")] == [str(n) for n in range(1, 37)]
    cli("check")


def test_the_columns_are_those_of_the_contract(cli):
    start(cli, 9)
    players = "player,name,country,title,rating,fide_id,sex,birth,venue,seed,category,group,status"
    pairings = "round,group,match,game,white,black,white_name,black_name,result"
    assert cli("export", "players").startswith(players)
    assert cli("export", "pairings").startswith(pairings)
    assert cli("export", "qualifiers").startswith("group,player,name,country")
    rows = cli.rows("pairings")
    assert [(r["round"], r["group"], r["match"], r["game"]) for r in rows] == [
        ("PRE", "", "1", "1"),
        ("PRE", "", "1", "2"),
    ]


def test_a_walkover_is_one_row_after_the_games_played(cli):
    start(cli, 8)
    game = first_match(cli)[0]
    opponent = ({game["white"], game["black"]} - {"1"}).pop()
    cli("import", "results", cli.write([game | {"result": "1/2-1/2"}]))
    cli("withdraw", 1)
    played, walkover = first_match(cli)
    assert played["result"] == "1/2-1/2"
    assert [walkover[key] for key in ("game", "white", "black", "result")] == [
        "",
        opponent,
        "",
        "walkover",
    ]
    cli("withdraw", opponent, "--disqualify")
    assert (first_match(cli)[1]["white"], first_match(cli)[1]["result"]) == ("", "walkover")
    assert "no replacements" in cli.refused("withdraw", 2, "--replacement", 3)


def test_a_ruling_adds_a_row_only_where_it_leaves_games_unplayed(cli):
    start(cli, 8)
    lost = [first_match(cli)[0] | {"game": n, "result": "--"} for n in range(1, 6)]
    cli("import", "results", cli.write(lost))
    cli("rule", "--advance", 1, "--reason", "By lot")
    cli("rule", "--advance", 2, "--reason", "Opponent barred")
    assert [(row["result"], row["note"]) for row in first_match(cli)] == [("--", "ruled for 1")] * 5
    assert [(r["white"], r["result"]) for r in cli.rows("pairings") if r["match"] == "4"] == [
        ("2", "walkover")
    ]


def test_rows_apply_in_game_order_and_their_colours_stand(cli):
    start(cli, 8)
    game = first_match(cli)[0]
    turned = {"round": "QF", "white": game["black"], "black": game["white"], "result": "1/2-1/2"}
    cli("import", "results", cli.write([turned | {"game": n} for n in (5, 4, 3, 2, 1)]))
    assert [row["white"] for row in first_match(cli)] == [game["black"]] * 5
    play(cli, "QF")
    cli("advance")
    semi = cli.rows("pairings", "--round", "SF")[0]
    assert game["white"] in (semi["white"], semi["black"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "3"}, "game 3 is not due"),
        ({"black": "2"}, "column black"),
        ({"white": "99"}, "no player 99"),
        ({"result": "2-0"}, "column result"),
        ({"round": "SF"}, "nothing is paired"),
    ],
)
def test_one_bad_row_refuses_the_whole_file(cli, change, cause):
    start(cli, 8)
    good, bad = (row | {"result": "1-0"} for row in first_match(cli))
    errors = cli.refused("import", "results", cli.write([good, bad | change]))
    assert "Row 3" in errors and cause in errors


def test_a_rating_that_is_not_a_number_is_refused_by_row_and_column(cli):
    cli("new", "--format", "hybrid")
    errors = cli.refused("import", "players", cli.write("name,rating\nA,2400\nB,24OO\n"))
    assert "Row 3, column rating" in errors


def test_a_draw_that_does_not_fit_is_refused(cli):
    cli("new", "--format", "hybrid")
    cli("import", "players", cli.write([{"name": f"P{n}"} for n in range(20)]))
    assert "2 to 5 groups would fit" in cli.refused("draw")


def test_a_correction_keeps_the_next_round_and_says_so(cli):
    start(cli, 8)
    play(cli, "QF")
    cli("advance")
    semis = cli.rows("pairings", "--round", "SF")
    turned = cli.write([row | {"result": row["result"][::-1]} for row in first_match(cli)])
    assert "reason" in cli.refused("import", "results", turned)
    cli("import", "results", turned, "--reason", "Sheets swapped")
    assert "would now send" in cli.errors
    assert cli.rows("pairings", "--round", "SF") == semis
    assert "Sheets swapped" in cli("export", "audit")
    cli("check")


def test_an_export_of_players_imports_again_with_its_statuses(cli):
    start(cli, 9)
    cli("withdraw", 4, "--disqualify")
    first = cli.rows("players")
    cli.file = cli.folder / "second.wrcdesk"
    cli("new", "--format", "hybrid", "--set", "groups=1")
    cli("import", "players", cli.write(first))
    kept = ("player", "name", "rating", "status")
    assert [[p[k] for k in kept] for p in cli.rows("players")] == [
        [p[k] for k in kept] for p in first
    ]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE lots SET seed = 'another'",
        "UPDATE matches SET lower = 13 - lower WHERE lower IN (5, 8)",
    ],
)
def test_check_notices_a_draw_altered_in_the_file(cli, statement):
    start(cli, 8)
    cli("check")
    with closing(sqlite3.connect(cli.file)) as connection, connection:
        connection.execute(statement)
    assert cli.refused("check")


def test_the_sample_is_sound_and_in_mid_play(tmp_path):
    with Desk.create(tmp_path / "sample.wrcdesk", "hybrid", *ChessFormat().sample()) as desk:
        assert desk.check() == []
        assert [info.state for info in ChessFormat().rounds(desk.facts)] == ["begun"] * 3
        assert len(group_brackets(desk.facts)) == 36
