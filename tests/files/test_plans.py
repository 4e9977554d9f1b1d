"""Teams, winds and rounds that the organizer seats, from files."""

import csv
from collections import Counter
from decimal import Decimal

import pytest

PLAN = """
[settings]
ties = "seat"

[[stage]]
code = "N"
rounds = 2
seating = "manual"
"""
PLAYERS = "name,team,tags,note\n" + "".join(
    f"Player {n},{('Red', 'Blue')[n % 2]},junior,owes the fee\n" for n in range(1, 9)
)
LEVEL = "round,player,wind,score\n1,8,S,35000\n1,2,E,35000\n1,3,N,25000\n1,4,W,25000"


@pytest.fixture
def league(cli):
    cli("new", "--format", "wrc", "--plan", cli.write(PLAN, "plan.toml"))
    cli("import", "players", cli.write(PLAYERS))
    return cli


def totals(cli, what="standings", key="player"):
    return {row[key]: Decimal(row["total"]) for row in cli.rows(what) if Decimal(row["total"])}


def test_a_team_is_exported_and_a_note_is_not(league):
    exported = league("export", "players")
    assert league.rows("players")[0]["team"] == "Blue" and "owes" not in exported


def test_results_seat_a_manual_round_and_their_winds_part_equal_scores(league):
    league("import", "results", league.write(LEVEL))
    assert totals(league) == {"2": 20, "8": 10, "4": -10, "3": -20}
    assert league("import", "results", league.write(LEVEL)) == "Nothing changed.\n"
    league("undo")
    assert league.rows("pairings") == []


def test_equal_scores_need_winds_and_other_winds_need_a_reason(league):
    bare = LEVEL.replace("wind", "comment")
    assert "the winds at the start decide" in league.refused(
        "import", "results", league.write(bare)
    )
    league("import", "results", league.write(LEVEL))
    turned = league.write(LEVEL.replace("8,S", "8,E").replace("2,E", "2,S"))
    assert "Give a reason" in league.refused("import", "results", turned)
    league("import", "results", turned, "--reason", "misread")
    assert "winds replace those seated" in league.errors
    assert totals(league)["8"] == 20


def test_a_penalty_is_a_team_s_where_its_row_names_no_player(league):
    league("import", "results", league.write(LEVEL))
    path = league.write("round,player,team,points,reason\n1,,red,5,late\n1,3,Blue,1,phone")
    league("import", "penalties", path)
    assert totals(league, "teams", "team") == {"Red": 20 + 10 - 10 - 5, "Blue": -21}
    assert totals(league)["2"] == 20
    assert league("import", "penalties", path) == "Nothing changed.\n"
    for content, message in (
        ("round,team,points\n1,Green,5", "No team “Green”"),
        ("round,player,team,points\n1,3,Red,5", "plays for Blue, and not for Red"),
        ("round,points\n1,5", "no column “player”"),
    ):
        assert message in league.refused("import", "penalties", league.write(content))


def test_team_mates_from_an_entry_list_never_meet(cli):
    cli(
        "new",
        "--format",
        "wrc",
        "--set",
        "rounds=6",
        "--set",
        "cut=0",
        "--set",
        "schedule=optimised",
    )
    rows = (f"\nPlayer {n},{('FRA', 'GER', 'BEL')[n % 3]},Team {n // 4}" for n in range(32))
    cli("import", "players", cli.write("Name,Country,Team" + "".join(rows)))
    cli("draw", "--seed", "s")
    met = Counter(
        (r["round"], r["table"], (int(r["player"]) - 1) // 4) for r in cli.rows("pairings")
    )
    assert set(met.values()) == {1}


def test_the_wrc_of_2025_gives_its_standings_from_points_as_they_were_published(cli, data):
    def rows(name):
        with (data / "wrc2025" / name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    tables = {}
    for row in rows("results.csv"):
        tables.setdefault((row["round"], row["table"]), []).append(row)
    published = []
    for table in tables.values():
        scores = sorted((int(row["score"]) for row in table), reverse=True)
        for row in table:
            uma = [u for u, s in zip((15, 5, -5, -15), scores) if s == int(row["score"])]
            points = Decimal(int(row["score"]) - 30_000) / 1000 + Decimal(sum(uma)) / len(uma)
            published.append(row | {"score": f"{points:.1f}"})
    cli("new", "--format", "wrc", "--set", "steps=0,1,2,3", "--set", "sheets=points")
    cli("import", "players", data / "wrc2025" / "players.csv")
    cli("draw")
    cli("import", "results", cli.write(published))
    cli("import", "penalties", data / "wrc2025" / "penalties.csv")
    found = {row["player"]: Decimal(row["total"]) for row in cli.rows("standings")}
    assert found == {row["player"]: Decimal(row["total"]) for row in rows("expected-standings.csv")}
