"""Family names and readings, from the entry list to lists and reports."""

import csv

import pytest

from tests.files.files import imported
from tests.support.organizer import cells
from tests.support.wrc_events import entered
from wrcdesk.core.i18n import speaking
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.views.names import filed_names, name_places

ENTRIES = (
    "name,latin_name,country\nPark Minjun,,KOR\n井上 誠,Inoue Makoto,JPN\nWei Hao,,CHN\n"
    "Ortega Rubio Alba,,ESP\n"
)


def played(cli):
    cli("new", "--format", "wrc", "--name", "Open", "--set", "rounds=1", "--set", "cut=0")
    cli("import", "players", cli.write(ENTRIES))
    told = cli.errors
    cli("draw", "--seed", "a")
    scores = {"1": 45000, "2": 35000, "3": 25000, "4": 15000}
    rows = [row | {"score": scores[row["player"]]} for row in cli.rows("pairings")]
    cli("import", "results", cli.write(rows))
    return told


def reported(rows):
    return [(row["Player's first name"], row["Player's last name"]) for row in rows]


def test_the_command_line_names_the_guesses_and_its_advice_settles_them(cli):
    doubt = "not certain for: Wei Hao (no. 3), Ortega Rubio Alba (no. 4)."
    assert doubt in played(cli)
    assert reported(cli.rows("ema"))[:2] == [("Minjun", "PARK"), ("Makoto", "INOUE")]
    assert doubt in cli.errors and "family_name" in cli.errors
    rows = cli.rows("players")
    rows[2]["family_name"], rows[3]["family_name"] = "Hao", "Ortega Rubio"
    cli("import", "players", cli.write(rows))
    assert reported(cli.rows("ema"))[2:] == [("Wei", "HAO"), ("Alba", "ORTEGA RUBIO")]
    assert "not certain" not in cli.errors
    rows[2]["family_name"] = "Wang"
    assert "not a part of the name" in cli.refused("import", "players", cli.write(rows))


def filed(facts):
    return [(name := filed_names(facts)[n]).latin or name.text for n in name_places(facts)]


@pytest.mark.parametrize(
    ("header", "answers"), [("Name", {"family-name": "first"}), ("Nom Prénom", {})]
)
def test_a_whole_list_may_have_the_family_name_first(header, answers):
    facts = imported(entered(0), f"{header}\nWeber Anna\nVan Dam Piet", **answers).facts
    assert filed(facts) == ["Van Dam, Piet", "Weber, Anna"]


@pytest.mark.parametrize(
    "content",
    [
        "氏名,フリガナ\n渡辺 葵,ワタナベ アオイ\n井上 誠,イノウエ マコト",
        "氏名（カナ）,氏名\nﾜﾀﾅﾍﾞ ｱｵｲ,渡辺 葵\nｲﾉｳｴ ﾏｺﾄ,井上 誠",
        "姓,名,セイ,メイ\n渡辺,葵,ワタナベ,アオイ\n井上,誠,イノウエ,マコト",
        "姓,フリガナ,名,フリガナ\n渡辺,ワタナベ,葵,アオイ\n井上,イノウエ,誠,マコト",
    ],
)
def test_a_reading_is_taken_from_one_column_or_two(content):
    facts = imported(entered(0), content).facts
    assert [p.reading for p in facts[Player].values()] == ["ワタナベ アオイ", "イノウエ マコト"]
    with speaking("ja"):
        assert filed(facts) == ["井上 誠", "渡辺 葵"]


def test_the_reading_of_a_team_is_not_taken_for_a_player_s():
    with pytest.raises(Refusal, match="could both be"):
        imported(entered(0), "チーム,フリガナ,氏名,フリガナ\n風,カゼ,井上 誠,イノウエ マコト")


def open_with(organizer, key, content):
    organizer.open_new(key)
    organizer.session.desk.apply(Imported(content, key))
    organizer.go_to("players")


class Imported:
    def __init__(self, content, key):
        self.run = lambda facts: imported(facts, content, format_key=key)


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_the_players_page_asks_until_each_family_name_is_settled(organizer, key):
    open_with(organizer, key, ENTRIES + "Li Na,,CHN\n")
    assert "not certain for 3 players" in organizer.reads()
    organizer.click("Settle family names…")
    assert [row[3] for row in cells(organizer.dialog.list)] == ["Wei", "Li", "Ortega Rubio"]
    organizer.press("Space", "Return")
    organizer.click("Not known yet")
    organizer.press("Return")
    organizer.click("Comes first")
    organizer.press("Return", "Return")
    names = organizer.session.desk.format.names(organizer.facts)
    assert [names[n].filed for n in (3, 4)] == ["Hao, Wei", "Ortega Rubio, Alba"]
    assert "not certain for 1 player: Li Na." in organizer.reads()
    organizer.click("Settle family names…")
    organizer.click("Save")
    assert "not certain" not in organizer.reads()


def test_a_list_of_plain_names_is_asked_nothing(organizer):
    content = "name,country\nAnna Weber,AUT\nJan van Dam,NED\nPark Minjun,KOR\nAkagi,JPN"
    assert imported(entered(0), content).notes == ()
    open_with(organizer, "wrc", content)
    assert "family name" not in organizer.reads()


def test_the_window_asks_before_a_report_sends_a_guess(organizer, cli, tmp_path):
    played(cli)
    organizer.window.open_event(cli.file)
    organizer.session.report_requested.emit("ema")
    organizer.settle()
    assert "2 family names are not certain" in organizer.reads()
    organizer.fill("File", str(report := tmp_path / "ema.csv"))
    organizer.click("Export")
    organizer.click("Cancel")
    assert not report.exists()
    organizer.click("Export")
    organizer.click("Select all")
    organizer.click("Comes first")
    organizer.click("Save")
    with report.open(encoding="utf-8-sig", newline="") as file:
        assert reported(csv.DictReader(file))[2:] == [("Hao", "WEI"), ("Alba", "ORTEGA RUBIO")]
