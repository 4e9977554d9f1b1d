import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from wrcdesk.__main__ import main

SCORES = ["45000", "35000", "25000", "15000"]


def players(cli, count):
    return cli.write("name\n" + "".join(f"Person {chr(65 + n)}\n" for n in range(count)))


def filled(cli, code):
    rows = cli.rows("pairings", "--round", code)
    return [row | {"score": SCORES[at % 4]} for at, row in enumerate(rows)]


@pytest.fixture
def event(cli):
    cli("new", "--format", "wrc", "--set", "rounds=2", "--set", "cut=8")
    cli("import", "players", players(cli, 19))
    cli("draw", "--seed", "abc")
    return cli


def test_an_event_runs_from_entry_list_to_ranking(event):
    for code in ("Q1", "Q2", "R8", "FINAL"):
        assert "closed" in event.refused("export", "ranking")
        event("import", "results", event.write(filled(event, code)))
        if code != "Q1":
            event("advance")
    final = event.rows("standings", "--round", "FINAL")
    assert [(row["table"], row["total"]) for row in final] == [
        ("Final", total) for total in ("60.0", "20.0", "-20.0", "-60.0")
    ]
    ranking = event.rows("ranking")
    assert [row["player"] for row in ranking[:4]] == [row["player"] for row in final]
    assert [int(row["rank"]) for row in ranking] == list(range(1, 20))
    assert "already closed" in event.refused("advance")
    event("check")


def test_a_championship_with_every_default_runs_through_all_fourteen_rounds(cli):
    cli("new", "--format", "wrc")
    cli("import", "players", cli.write("name\n" + "".join(f"Person {n}\n" for n in range(44))))
    cli("draw")
    for code in [*(f"Q{n}" for n in range(1, 11)), "R32", "R16", "R8", "FINAL"]:
        rows = filled(cli, code)
        cli("import", "results", cli.write(rows))
        cli("import", "penalties", cli.write(f"round,player,points\n{code},{rows[0]['player']},1"))
        assert cli.rows("penalties")[-1]["round"] == code
        if not code.startswith("Q") or code == "Q10":
            cli("advance")
    assert len(cli.rows("ranking")) == 44
    cli("check")


def test_the_same_seed_gives_the_same_draw_and_another_seed_another(event):
    first = event.rows("pairings")
    event("undo")
    assert event.rows("pairings") == []
    event("draw", "--seed", "abc")
    assert event.rows("pairings") == first
    event("undo")
    event("draw", "--seed", "abd")
    assert event.rows("pairings") != first


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": "46000"}, "121,000"),
        ({"score": "45OOO"}, "45OOO"),
        ({"score": "45050"}, "multiple of 100"),
        ({"player": "77"}, "no player 77"),
        ({"table": "3"}, "sits at table 1"),
        ({"round": "Q9"}, "no round"),
    ],
)
def test_a_bad_result_is_refused_with_its_row_and_cause(event, change, cause):
    first, *rest = filled(event, "Q1")
    message = event.refused("import", "results", event.write([first | change, *rest]))
    assert cause in message
    assert "Row 2" in message


def test_advancing_names_the_missing_table(event):
    event("import", "results", event.write(filled(event, "Q1")[:-4]))
    assert "Round 1 is missing results. Tables: 5." in event.refused("advance")


def test_a_cut_larger_than_the_field_is_warned_of_at_the_draw_and_refused_at_the_cut(cli):
    cli("new", "--format", "wrc", "--set", "rounds=1")
    cli("import", "players", players(cli, 20))
    cli("draw")
    assert "Cuts that fit: 16, 8, 4, 0" in cli.errors
    cli("import", "results", cli.write(filled(cli, "Q1")))
    assert "Cuts that fit: 16, 8, 4, 0" in cli.refused("advance")
    cli("set", "cut=16")
    cli("advance")
    assert {row["table"] for row in cli.rows("pairings", "--round", "R16")} == set("ABCD")


def test_a_stored_result_changes_only_with_a_reason(event):
    rows = filled(event, "Q1")
    event("import", "results", event.write(rows))
    rows[0]["score"], rows[1]["score"] = "44000", "36000"
    assert "--reason" in event.refused("import", "results", event.write(rows))
    event("import", "results", event.write(rows), "--reason", "misread")
    entry = event.rows("history")[-1]
    assert "45,000 → 44,000" in entry["action"]
    assert entry["reason"] == "misread"


def test_a_call_that_changes_nothing_adds_no_action_but_a_second_chombo_counts(event):
    results = event.write(filled(event, "Q1"), "results.csv")
    chombo = "round,player,points,reason\nQ1,3,30,chombo\n"

    def total():
        return next(float(r["total"]) for r in event.rows("standings") if r["player"] == "3")

    event("import", "results", results)
    clean = total()
    event("import", "penalties", event.write(chombo))
    history = event.rows("history")
    event("import", "results", results)
    event("import", "penalties", event.write(chombo))
    event("draw")
    event("set", "cut=8")
    assert event.rows("history") == history
    event("import", "penalties", event.write(chombo + "Q1,3,30,chombo\n"))
    assert total() == clean - 60


def test_new_never_overwrites_and_leaves_no_file_on_a_bad_setting(cli):
    assert "cut" in cli.refused("new", "--format", "wrc", "--set", "cut=12")
    assert "no setting" in cli.refused("new", "--format", "wrc", "--set", "colour=red")
    cli("new", "--format", "wrc")
    assert "already exists" in cli.refused("new", "--format", "wrc")


def test_a_file_that_is_not_an_event_is_refused(cli):
    assert "no file" in cli.refused("check")
    with closing(sqlite3.connect(cli.file)) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert "not a wrcdesk event" in cli.refused("export", "players")
    cli.file.write_text("name,country\n" * 100)
    assert "not a wrcdesk event" in cli.refused("export", "players")


def test_check_notices_two_seats_swapped_behind_the_lot(event):
    first, second, *_ = [row for row in event.rows("players") if row["slot"] == "1"]
    with closing(sqlite3.connect(event.file)) as db, db:
        for a, b in ((first, second), (second, first)):
            db.execute("UPDATE players SET seat = ? WHERE number = ?", [b["seat"], a["player"]])
    assert "seat that they drew" in event.refused("check")


def test_a_setting_that_was_edited_by_hand_is_named_and_not_a_traceback(event):
    with closing(sqlite3.connect(event.file)) as db, db:
        db.execute("UPDATE settings SET value = 'abc' WHERE key = 'rounds'")
    assert "differ from its history: settings" in event.refused("export", "standings")


@pytest.mark.parametrize("words", [["frobnicate"], ["set", "e.wrcdesk", "cut"], ["new", "e"]])
def test_wrong_usage_exits_with_2(words):
    with pytest.raises(SystemExit) as stop:
        main(words)
    assert stop.value.code == 2


def test_a_command_loads_neither_qt_nor_reportlab(event):
    script = (
        "import sys; from wrcdesk.__main__ import main; main(['export', sys.argv[1], 'standings']);"
        "sys.exit(bool({'PySide6', 'reportlab'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script, event.file], capture_output=True)
    assert (done.returncode, done.stdout[:11]) == (0, b"rank,player")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_says_so_in_plain_words():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run([sys.executable, "-m", "wrcdesk"], env=environment, capture_output=True)
    assert (done.returncode, b"no display" in done.stderr) == (1, True)
