"""A column holds names or numbers, and the shapes in which clubs keep their results."""

import pytest

from tests.files.files import imported
from tests.support import hybrid_events
from tests.support.wrc_events import after
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating

NAMES = ["Ann", "Bo", "4", "Cy", "Jörg", ":-)", "Total", "Ost"]
PLAN = '[settings]\nshort = "sit-out"\n[[stage]]\nrounds = 2\nseating = "manual"\n'


def club(plan=PLAN):
    blank = after(Facts(), format_named("wrc").change_settings({"plan": plan}))
    return imported(blank, "\n".join(["name", *NAMES])).facts


CLUB = club()


def scores(content, facts=CLUB):
    facts = imported(facts, content, "results").facts
    return {
        key[:2]: {NAMES[p - 1]: s // 1000 for p, s in zip(facts[Seating][key].players, r.scores)}
        for key, r in facts[Result].items()
    }


def table(header, players, where="1,1"):
    rows = (f"{where},{p},{s}000" for p, s in zip(players.split(), (45, 35, 25, 15)))
    return "\n".join([f"round,table,{header},score", *rows])


@pytest.mark.parametrize("header", ["name", "player", "Spieler"])
@pytest.mark.parametrize("players", ["Ann 4 :-) Total", "4 Bo Jörg Cy"])
def test_an_entered_name_wins_in_a_column_of_names(header, players):
    assert scores(table(header, players)) == {
        ("Q1", 1): dict(zip(players.split(), (45, 35, 25, 15)))
    }


def test_in_a_column_of_numbers_4_is_number_4():
    assert scores(table("player", "4 1 2 5"))["Q1", 1]["Cy"] == 45


@pytest.mark.parametrize(
    ("header", "players", "cause"),
    [
        ("name", "Ann Bo Cy 5", "Row 5, column name: This column holds names"),
        ("player", "Ann Bo Cy 5", "Row 5, column player: This column holds names"),
        ("player", "1 2 Cy 5", "Row 4, column player: This column holds numbers"),
    ],
)
def test_names_and_numbers_by_turns_stop(header, players, cause):
    with pytest.raises(Refusal, match=cause):
        scores(table(header, players))


def test_a_player_called_4_or_total_gets_their_own_penalty():
    seated = imported(CLUB, table("name", "Ann 4 Cy Total"), "results").facts
    facts = imported(seated, "Round,Name,Points\n1,4,5\n1,Total,7", "penalties").facts
    assert [(p.player, p.amount) for p in facts[Penalty].values()] == [(3, 5000), (7, 7000)]


def test_so_does_a_chess_player_called_4_get_their_own_game():
    facts = hybrid_events.drawn(4, bracket="cup", colours="seed")
    facts = facts.put(facts[chess.Player][2]._replace(name="4"))
    content = "White;Black;Result\n4;Player0003, Test;1-0"
    [game] = imported(facts, content, "results", "hybrid").facts[chess.Game].values()
    assert (game.white, game.black) == (2, 3)


FIRST = {"Ann": 45, "Bo": 35, "Cy": 25, "Jörg": 15}


@pytest.mark.parametrize(
    "content",
    [
        table("name", "Ann Bo Cy Joerg"),
        table("name", "Ann Bo Cy Jörg", "1,A"),
        table("name", "Ann Bo Cy Jörg", "Hanchan 1,Tisch a"),
        "Round 1\nTable A\nName,Score\nAnn,45000\nBo,35000\nCy,25000\nJörg,15000",
        "Round,Ann,Bo,Cy,Jörg\n1,45000,35000,25000,15000",
        "Round,Ann,Bo,Cy,Jörg\n1.0,45000.0,35000.0,25000.0,15000.0\n2.0,,,,",
        ",Ann,Bo,Cy,Jörg\nHanchan 1,45000,35000,25000,15000\nTotal,45000,35000,25000,15000",
        "Date;Game;Ann;4;Bo;Cy;Jörg;Sum\n2027-01-05;1;45000;-;35000;25000;15000;120000",
    ],
)
def test_a_club_s_table_reads_the_same_in_every_shape(content):
    assert scores(content) == {("Q1", 1): FIRST}


def test_with_a_column_for_each_player_those_without_a_score_did_not_play():
    content = "Round,Ann,Bo,Cy,Jörg,4,:-),Ost,Total \n1,45000,35000,25000,15000,,,,120000"
    second = "\n2,x,,45000,35000,25000,,15000,120000"
    assert scores(content + second)["Q2", 1] == {"Cy": 45, "Jörg": 35, "4": 25, "Ost": 15}


def test_hanchan_2_is_not_round_2_where_a_round_has_several():
    with pytest.raises(Refusal, match="“Hanchan 2” does not say which round"):
        scores(table("name", "Ann Bo Cy Jörg", "Hanchan 2,1"), club(PLAN + "hanchan = 2"))


def test_a_log_without_rounds_is_told_what_it_lacks():
    winds = ("East", "South", "West", "North")
    header = ",".join(["Date", *winds, *(f"{wind} Score" for wind in winds)])
    with pytest.raises(Refusal, match=r"^The file has no column “round” \(Round\)\.$"):
        scores(f"{header}\n2027-01-05,Ann,Bo,Cy,Jörg,45000,35000,25000,15000")
