import pytest

from tests.files.files import imported
from tests.support import hybrid_events
from tests.support.wrc_events import Play, after, drawn, entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating


def merged(first, second):
    outcome = imported(imported(entered(0), first).facts, second)
    return {n: (p.name, p.country) for n, p in outcome.facts[Player].items()}, outcome


def test_an_updated_list_tells_who_is_new_changed_and_missing():
    players, outcome = merged(
        "name,country\nAnn Lee,GBR\nBo Li,CHN\nCy Roy,FRA",
        "name,country\nDi Fox,USA\nCy Roy,BEL\nAnn Lee,GBR",
    )
    assert players == {
        1: ("Ann Lee", "GBR"),
        2: ("Bo Li", "CHN"),
        3: ("Cy Roy", "BEL"),
        4: ("Di Fox", "USA"),
    }
    assert outcome.notes[:3] == (
        "New: Di Fox.",
        "Changed: Cy Roy (Country: FRA → BEL).",
        "Missing from the file, and kept: Bo Li.",
    )


def test_a_player_is_known_again_by_id_or_by_a_name_written_another_way():
    players, _ = merged(
        "name,ema_id\nAnn Lee,00100001\nJurgen Roth,",
        'name,ema_id\n"ROTH, Jürgen",\nAnn Fox,100001',
    )
    assert players == {1: ("Ann Fox", ""), 2: ("ROTH, Jürgen", "")}


def test_namesakes_each_keep_their_own_number():
    players, outcome = merged(
        "name,country\nAl Roy,ENG\nAl Roy,USA", "name,country\nAl Roy,CAN\nAl Roy,USA\nAl Roy,ENG"
    )
    assert [country for _, country in players.values()] == ["ENG", "USA", "CAN"]
    assert outcome.notes == ("New: Al Roy.",)


def test_names_that_only_sound_alike_are_different_people():
    assert len(merged("name\n张伟", "name\n章伟")[0]) == 2


@pytest.mark.parametrize("rows", ["Al Roy,\nAl Roy,", "Jo Müller,\nJo Mueller,"])
def test_likely_duplicates_are_flagged_and_allowed(rows):
    outcome = imported(entered(0), f"name,ema_id\n{rows}")
    assert len(outcome.facts[Player]) == 2
    assert outcome.notes[0].startswith("Possible duplicates")


def test_a_running_number_proposes_a_number_but_never_says_who_a_row_is():
    players, _ = merged("No.,name\n7,Bo\n3,Ann", "No.,name\n3,Cy\n7,Ann\n9,Bo")
    assert {n: name for n, (name, _) in players.items()} == {3: "Ann", 7: "Bo", 8: "Cy"}


def test_a_list_that_gives_a_player_another_s_number_is_refused():
    with pytest.raises(Refusal, match="Row 2, column player: Bo is player 2"):
        merged("player,name\n1,Ann\n2,Bo\n3,Cy", "player,name\n1,Bo\n2,Cy")


def test_an_absent_column_leaves_what_is_stored():
    assert merged("name,country\nAnn,GBR", "player,organization\n1,UKMA")[0] == {1: ("Ann", "GBR")}


def test_merging_after_the_draw_disturbs_no_seat_and_no_result():
    before = after(drawn(16, rounds=2, cut=0), Play("Q1"))
    outcome = imported(
        before, "name,country,slot,seat,status\nLate,POL,1,1,\nPlayer 003,ITA,4,4,withdrawn"
    )
    facts = outcome.facts
    assert (facts[Seating], facts[Result]) == (before[Seating], before[Result])
    assert facts[Player][3] == before[Player][3]._replace(country="ITA")
    assert facts[Player][17].seat is None
    assert any("The draw stands" in note for note in outcome.notes)


def test_a_chess_list_after_the_draw_gives_no_walkover():
    before = hybrid_events.drawn(8, groups=1)
    outcome = imported(before, "player,status\n1,withdrawn", format_key="hybrid")
    assert outcome.facts == before
    assert "The draw stands" in outcome.notes[0]


def test_another_id_is_a_correction_in_a_new_edition_and_a_namesake_in_a_list_of_additions():
    first = "name,ema_id\nAl Roy,1\nBo Li,2\nCy Fox,3\n"
    _, outcome = merged(first, first.replace(",1", ",9"))
    assert outcome.notes == ("Changed: Al Roy (EMA number: 00000001 → 00000009).",)
    assert merged(first, "name,ema_id\nAl Roy,9")[0][4] == ("Al Roy", "")
