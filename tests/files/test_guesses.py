"""A guess from a header is checked against the cells; names and countries are read as written."""

from decimal import Decimal

import pytest

from tests.files.files import imported
from tests.support import hybrid_events, wrc_events
from wrcdesk.content.table import Table, keyed_columns
from wrcdesk.core.countries import stored_country
from wrcdesk.core.problems import Refusal
from wrcdesk.files.write.tables import clipboard_text
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.rules import rows as wrc


def into_chess(content, **answers):
    outcome = imported(hybrid_events.entered(0), content, format_key="hybrid", **answers)
    return list(outcome.facts[chess.Player].values()), " ".join(outcome.notes)


def into_riichi(content):
    outcome = imported(wrc_events.entered(0), content)
    return list(outcome.facts[wrc.Player].values()), " ".join(outcome.notes)


@pytest.mark.parametrize(
    ("header", "row", "unread"),
    [
        ("Rtg+/-,RtgI", "12,2300", "Rtg+/-"),
        ("Elo diff,Elo", "-4,2300", "Elo diff"),
        ("Rating,Elo", "3,2300", "Rating"),
        ("Elo nacional,FIDE", "2100,2300", "Elo nacional"),
        ("Rtg,Rating (international)", "2100,2300", "Rtg"),
        ("Rating KNSB,Rating", "2100,2300", "Rating KNSB"),
        ("Rating performance,Rating", "2100,2300", "Rating performance"),
        ("RtgN,RtgI", "2300,0", "RtgI"),
    ],
)
def test_the_standard_rating_wins_and_the_other_column_is_named(header, row, unread):
    [player], notes = into_chess(f"Name,{header}\nAnn Lee,{row}")
    assert player.rating == 2300 and f"Columns not read: “{unread}”" in notes


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Name,Rating,Elo\nAnn Lee,2100,2300", "Columns B and C could both be “Rating”"),
        ("Name,Elo ELO-CH,Int.Nat.\nAnn Lee,2100,2300", "Columns B and C could both be “Rating”"),
        ("Name,Rating\nAnn Lee,12\nBo Li,4", "Row 2, column Rating: 12 is too low"),
        ("Name,Born,Year of birth\nAnn Lee,3.4.1990,1991", "3.4.1990 is not in the year 1991"),
        ("No.,Naam,Land\n1,Ann Lee,GBR", "No column of row 1 is headed as the players' names"),
    ],
)
def test_a_doubt_or_a_value_that_cannot_be_stops_the_import(content, message):
    with pytest.raises(Refusal, match=message):
        into_chess(content)


def test_club_rapid_and_blitz_are_read_and_a_lone_rapid_rating_seeds_with_a_note():
    [p], _ = into_chess("Name,Verein,Elo,Elo Rapid,Blitz\nAnn Lee,SK Seestadt,2300,2200,2100")
    assert (p.club, p.rating, p.rapid_rating, p.blitz_rating) == ("SK Seestadt", 2300, 2200, 2100)
    [p], notes = into_chess("Name,Rapid rating\nAnn Lee,2200")
    assert (p.rating, p.rapid_rating) == (2200, 2200) and "may not be FIDE's standard" in notes


def test_birth_is_the_date_where_there_is_one_and_else_the_year():
    players, _ = into_chess("Name,Date of birth,Year of birth\nAnn Lee,23/04/1990,\nBo Li,,2009")
    assert [player.birth for player in players] == ["23/04/1990", "2009"]


@pytest.mark.parametrize(
    ("content", "answers", "family"),
    [
        ("No.,Name,FED,Rtg\n1,Van Dam Piet,NED,2300", {}, "Van Dam"),
        ("Nom Prénom\nVan Dam Piet", {}, "Van Dam"),
        ("First name,Surname\nPiet,Van Dam", {}, "Van Dam"),
        ("Name\nVan Dam Piet", {"family-name": "first"}, "Van Dam"),
        ("No.,Name,FED,Rtg\n1,Piet van Dam,NED,2300", {"family-name": "last"}, "van Dam"),
        ("Name\nPiet van Dam", {}, ""),
    ],
)
def test_the_family_name_is_known_from_the_source_or_from_one_answer(content, answers, family):
    assert into_chess(content, **answers)[0][0].family_name == family


def test_one_value_for_everybody_is_nobody_s_own():
    players, notes = into_riichi("Name,shortname,EMA\nAnn Lee,Lake27,yes\nBo Li,Lake27,no")
    assert {(player.short_name, player.ema_id) for player in players} == {("", "")}
    assert "Columns not read: “shortname”, “EMA”." in notes


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        ("山田,太郎", "山田 太郎"),
        ("김,민준", "김 민준"),
        ("王,さくら", "王 さくら"),
        ("Ito,Hana", "Hana Ito"),
    ],
)
def test_east_asian_names_keep_the_family_name_first(parts, name):
    content = f"姓,名\n{parts}"
    assert into_riichi(content)[0][0].name == into_chess(content)[0][0].name == name


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((text, "GER") for text in ("GER Germany", "Germany, DE", "[GER] Deutschland", "🇩🇪")),
        ("NZL New Zealand", "NZL"),
        ("Brunei (BRN)", "BRU"),
        ("POL - Polska", "POL"),
        *((text, text) for text in ("GER France", "FRA - Germany", "Chinese Taipei (TPE)")),
    ],
)
def test_a_code_beside_its_country_s_name_is_that_country(typed, stored):
    assert stored_country(typed) == stored


def test_two_columns_that_spell_the_same_countries_are_no_doubt():
    assert into_riichi("Name,Country code,Country name\nAnn Lee,DE,Germany")[0][0].country == "GER"


def test_a_long_list_of_problems_is_cut_short(cli):
    cli("new", "--format", "wrc")
    refusal = cli.refused("import", "players", cli.write("name,slot" + f"\nAnn,{'x' * 900}" * 500))
    assert len(refusal) < 15_000 and refusal.endswith("And 470 more problems.\n")


def test_the_clipboard_has_the_decimal_sign_that_it_is_given():
    table = Table("", keyed_columns("name total"), [["A. Lee", Decimal("-22.4")]])
    assert clipboard_text(table, ",") == "name\ttotal\nA. Lee\t-22,4\n"


def test_staff_is_yes_or_no_and_an_unknown_word_is_neither():
    words = ["☐", "×", "nee", "", "FALSE", "x", "Ja", "☑", "Staff"]
    players, _ = into_riichi(
        "Name,Staff" + "".join(f"\nAnn Lee{n},{w}" for n, w in enumerate(words))
    )
    assert [player.staff for player in players] == [False] * 5 + [True] * 4
    with pytest.raises(Refusal, match="Row 2, column Staff: “ei” is neither yes nor no"):
        into_riichi("Name,Staff\nAnn Lee,ei")


def test_the_command_line_keeps_what_a_list_brings_from_another_event_and_says_so(cli):
    cli("new", "--format", "wrc")
    cli("import", "players", cli.write("name,slot,seat,status\nAnn,1,1,active\nBo,,,withdrawn"))
    assert "Withdrawn or disqualified in the list: Bo." in cli.errors
    assert "slot or seat of 1 player" in cli.errors
    assert [row["status"] for row in cli.rows("players")] == ["active", "withdrawn"]


def test_both_formats_read_tags_and_a_long_note():
    content = f"Name,Tags,Notes\nAnn Lee,junior,{'owes ' * 99}40"
    for [player], _ in (into_riichi(content), into_chess(content)):
        assert (player.tags, player.note) == ("junior", f"{'owes ' * 99}40")
