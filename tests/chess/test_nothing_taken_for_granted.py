"""Slips that come twice, lists that are another's, and what is said of a match."""

from datetime import date

import pytest

from tests.chess.test_window import name, open_chess
from tests.files.files import FIDE_HEADER, fide_line, imported
from tests.support.hybrid_events import Enter, Play, drawn, entered, finished
from tests.support.organizer import cells
from tests.support.wrc_events import after
from wrcdesk.core.facts import Facts
from wrcdesk.core.names import may_be_one
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.imports.rating_lists import list_queries
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Game, Match, Player
from wrcdesk.games.chess.views.bracket import _box
from wrcdesk.games.chess.views.player_record import whereabouts
from wrcdesk.games.chess.views.tables import results_table
from wrcdesk.games.registry import format_named

FORMAT = format_named("hybrid")


def test_a_second_slip_of_game_1_does_not_become_game_2(organizer):
    organizer.agrees_to_first_sheet = False
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.go_to("results")
    organizer.type("/8\n1")
    (first,) = organizer.facts[Game].values()
    organizer.type("/8\n1")
    assert "Has game 2 been played?" in organizer.reads()
    assert f"Game 1 is in already: {name(first.white)} 1–0" in organizer.reads()
    organizer.type("/7\n1")
    assert list(organizer.facts[Game].values()) == [first] and organizer.dialog
    organizer.press("Esc")
    organizer.type("=")
    organizer.press("F2")
    organizer.type("/7\n1/7\n0")
    assert [game.game_no for game in organizer.facts[Game].values()] == [1, 2, 1, 2]


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [("/4\n1/4\n1", "same result as in game 1"), ("/4\n1/4\n00", "no result of game 1 yet")],
)
def test_nor_after_another_board_has_played_game_2(organizer, keys, doubt):
    organizer.agrees_to_first_sheet = False
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.go_to("results")
    organizer.type("/3\n1/3\n0")
    organizer.press("F2")
    organizer.type(keys)
    assert doubt in organizer.reads()


def test_nor_does_a_slip_of_the_round_before_start_the_next(organizer):
    organizer.agrees_to_first_sheet = False
    open_chess(organizer, 8, Draw("s"), Play("QF"), FORMAT.advance("s"))
    organizer.go_to("results")
    before = organizer.facts
    organizer.type("/1\n1")
    assert (
        "Semi-finals: this round has not been started" in organizer.reads()
        and organizer.facts is before
    )


def test_a_disqualified_runner_up_leaves_the_ranking_as_the_prizes():
    outcome = Withdraw([2], disqualify=True).run(finished(8, bracket="cup"))
    assert any("Out of the ranking and the prizes" in note for note in outcome.notes)
    facts = outcome.facts
    assert whereabouts(facts, 2) == "Final: out"
    assert ranking(facts)[:4] == [(1, 1), (2, 3), (2, 4), (4, 5)]
    prizes = FORMAT.exports["prizes"](facts, None).rows
    assert [tuple(row[1:3]) for row in prizes] == ranking(facts)[:3]
    answers = {question.key: "" for question in FORMAT.reports["trf"].questions}
    lines = FORMAT.reports["trf"].made(facts, answers).content.splitlines()
    assert [int(line[85:89]) for line in lines if line.startswith("001")][:3] == [1, 8, 2]


@pytest.mark.parametrize(
    ("own", "listed", "is_one"),
    [
        ("Magnus Meier", "Carlsen, Magnus", False),
        ("Mariya Muzychuk", "Muzychuk, Anna", False),
        ("José Antonio García", "Lopez, Jose Antonio", False),
        ("Magnus", "Carlsen, Magnus", False),
        ("A. B.", "Arvo, Bert", False),
        ("M. Carlsen", "Carlsen, Magnus", True),
        ("Joerg Mueller", "Müller, Jörg", True),
        ("Alex Grischuk", "Grischuk, Alexander", True),
        ("Maxime Vachier-Lagrave", "Vachier Lagrave, Maxime", True),
        ("Gukesh", "Gukesh D", True),
        ("丁立人", "Ding, Liren", True),
    ],
)
def test_one_shared_first_name_makes_no_two_players_one(own, listed, is_one):
    assert may_be_one(own, listed) == is_one


def test_a_wrong_fide_id_makes_nobody_a_grandmaster():
    facts = entered(8, groups=1)
    facts = facts.put(facts[Player][8]._replace(name="Magnus Meier", rating=1800))
    listed = fide_line(facts[Player][8].fide_id, "Carlsen, Magnus", rating=2610)
    with pytest.raises(Refusal, match="of Magnus Meier is that of Carlsen, Magnus"):
        imported(facts, f"{FIDE_HEADER}\n{listed}", "ratings", "hybrid")


@pytest.mark.parametrize(
    ("due", "month", "asked"),
    [
        ("2027-01-01", "2025-03", [True]),
        ("2027-01-01", "2027-01", []),
        ("", "2025-03", [False]),
        ("", "2026-12", []),
    ],
)
def test_an_old_list_is_queried_and_refused_if_the_event_names_another(due, month, asked):
    facts = entered(8, groups=1, rating_date=due)
    queries = list_queries(facts, {"rating_list": month}, date(2027, 1, 2))
    assert [query.is_value for query in queries] == asked


class Federations:
    def run(self, facts):
        homes = {1: "RUS", 2: "BLR", 3: "UKR", 4: "RUS"}
        outcome = Enter(4).run(facts)
        players = [outcome.facts[Player][n]._replace(country=home) for n, home in homes.items()]
        players[2] = players[2]._replace(name="Ponomar, Ruslan")
        return outcome._replace(facts=outcome.facts.put(*players))


@pytest.mark.parametrize(("typed", "found"), [("RUS", "RUS RUS"), ("rus", "RUS UKR RUS")])
def test_a_search_for_russia_finds_nobody_from_belarus(organizer, typed, found):
    organizer.open_new("hybrid", {"groups": "1"}, [Federations()])
    organizer.go_to("players")
    organizer.fill("Search", typed)
    at = [column.key for column in organizer.page.list.sheet.table.columns].index("country")
    assert [row[at] for row in cells(organizer.page.list)] == found.split()


def test_the_results_sheet_has_whites_win_as_one_nil_and_gives_the_colours():
    facts = drawn(16, groups=2)
    games = [game_of(facts, match, 1)._replace(result="1-0") for match in facts[Match].values()]
    assert any(game.white == facts[Match][game.match].lower for game in games)
    second = game_of(facts, facts[Match][games[0].match], 2)._replace(result="1/2-1/2")
    facts = after(facts, EnterGames([*games, second]))
    table = results_table(facts, "QF")
    rows = [dict(zip((column.key for column in table.columns), row)) for row in table.rows]
    assert [row["first"].number for row in rows] == [game.white for game in games]
    assert {(row["score"], row["game_1"]) for row in rows[1:]} == {("1–0", "w 1")}
    assert (rows[0]["score"], rows[0]["game_2"]) == ("1½–½", "b ½")


def test_a_cup_with_byes_knows_a_match_by_its_board_alone():
    facts = drawn(23, bracket="cup", boards="tree")
    key, board = max(boards(facts, "R32").items())
    assert (key[2], board) == (16, 7)
    game = game_of(facts, facts[Match][key], 1)._replace(result="1-0")
    assert EnterGames([game]).run(facts).sentence.startswith("Round of 32, board 7, game 1:")
    assert _box(facts, key).title == "Board 7"
    assert "Winner, board 7" in [line.note for line in _box(facts, ("R16", 0, 8)).lines]


@pytest.mark.parametrize(
    ("format_key", "header", "full"),
    [
        ("wrc", "name,country,ema_id,note,staff,slot,seat", "Ann Lee,GER,05000001,owes 50,yes,2,3"),
        (
            "hybrid",
            "name,country,fide_id,note,title,rating,birth",
            "Ann Lee,GER,11,owes,IM,2400,1990",
        ),
    ],
)
def test_an_empty_cell_keeps_what_is_stored(format_key, header, full):
    blank = format_named(format_key).change_settings({}).run(Facts()).facts
    facts = imported(blank, f"{header}\n{full}", format_key=format_key).facts
    for cells_left in (",,,,,,", ",-,n/a,-,N/A,?,-"):
        updated = imported(facts, f"{header}\nAnn Lee{cells_left}", format_key=format_key)
        assert updated.facts == facts
