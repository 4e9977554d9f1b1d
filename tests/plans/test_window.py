"""Plans in the real window: the rail, standings, the board, and incidents."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from tests.plans.playing import FORMAT, planned, random_scores, toml
from tests.support.wrc_events import Enter, Play, after
from wrcdesk.content.documents import texts_in
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.rulings import SetRanked
from wrcdesk.games.riichi.rules.rows import Player, Rest, Seating, TeamPenalty
from wrcdesk.games.riichi.views.ranking import ranking_table
from wrcdesk.games.riichi.views.standings import standings_of
from wrcdesk.games.riichi.views.standings_table import standings_table
from wrcdesk.games.riichi.views.tables import results_by_table
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing.targets import NEXT_ROUND

NEXT = FORMAT.advance("s")
MAIN_ROUNDS = [FinishDraw("s"), *(Play(f"Q{n}") for n in range(1, 7))]


def rail(organizer):
    return [button.accessibleName() for button in organizer.window.view.rail.buttons.values()]


def shown(organizer, key):
    table = organizer.page.list.sheet.table
    at = [column.key for column in table.columns].index(key)
    return [row[at] for row in table.rows]


def test_the_rail_has_a_page_for_each_stage_and_follows_a_change_of_plan(organizer):
    organizer.open_new("wrc", {"plan": "one-day-cup"}, [Enter(16)])
    assert rail(organizer)[2:6] == ["Qualifying", "Standings", "Semi-finals", "Final"]
    organizer.go_to("stage 3")
    organizer.session.apply(FORMAT.change_settings({"plan": "swiss"}))
    organizer.settle()
    assert rail(organizer)[2:5] == ["Rounds", "Standings", "Ranking"]
    assert organizer.window.view.page_key in organizer.window.view.rail.buttons


def test_standings_show_what_was_carried_and_the_bands(organizer):
    organizer.open_new("wrc", {"plan": "top-eight"}, [Enter(16), *MAIN_ROUNDS])
    organizer.go_to("standings")
    totals = shown(organizer, "total")
    assert "Above the line: the top 8, who form the top band of “Finals”" in organizer.reads()
    organizer.session.apply(NEXT)
    organizer.settle()
    assert shown(organizer, "band") == ["1–8"] * 8 + ["9–16"] * 8
    assert shown(organizer, "carried") == [total / 4 for total in totals[:8]] + totals[8:]


def test_the_cut_names_who_goes_where_before_it_is_made(organizer):
    lot = Random(1)
    play = [FinishDraw("s"), *(Play(f"Q{n}", lambda _: random_scores(lot)) for n in range(1, 7))]
    organizer.open_new("wrc", {"plan": "top-eight"}, [Enter(16), *play])
    organizer.go_to("standings")
    order = [str(name) for name in shown(organizer, "name")]
    organizer.next_step()
    organizer.wait_for(organizer.dialog.consequences.text)
    top, rest = organizer.dialog.consequences.text().split("Band 1: ")[1].split("Band 2: ")
    assert [name for name in order if name in top] == order[:8] and order[8] in rest


def test_the_final_ranking_shows_the_bands_that_keep_a_higher_score_below(organizer):
    finals = [NEXT, Play("F1"), NEXT, Play("F2"), NEXT]
    organizer.open_new("wrc", {"plan": "top-eight"}, [Enter(16), *MAIN_ROUNDS, *finals])
    organizer.go_to("ranking")
    assert shown(organizer, "reached") == ["Finals · Band 1"] * 8 + ["Finals · Band 2"] * 8
    assert organizer.page.list.sheet.table.bands_after == (8,)
    organizer.press("Ctrl+Z")
    organizer.session.apply(SetRanked(shown(organizer, "name")[0].number, False, "Ill"))
    assert ranking_table(organizer.facts).bands_after == (7,)


def test_a_field_without_countries_has_no_column_for_them():
    facts = planned("top-eight", 16)
    facts = facts.put(*(player._replace(country="") for player in facts[Player].values()))
    facts = after(facts, *MAIN_ROUNDS, NEXT)
    for table in (results_by_table(facts, "Q1"), standings_table(facts, standings_of(facts))):
        assert "country" not in [column.key for column in table.columns]
        assert len(table.rows[0]) == len(table.columns)


def test_a_click_on_the_print_page_marks_the_document_that_it_chose(organizer):
    play = [Enter(8), FinishDraw("s"), Play("Q1")]
    organizer.open_new("wrc", {"plan": "club-day", "rounds": "1"}, play[:2])
    organizer.session.go_to("print", NEXT_ROUND)
    organizer.settle()
    organizer.press("Escape")
    organizer.session.apply(play[2])
    organizer.settle()
    documents = organizer.page.list
    (standings,) = documents.findItems("Standings", Qt.MatchFlag.MatchExactly)
    organizer.click_at(documents.viewport(), documents.visualItemRect(standings).center())
    assert [item.text() for item in documents.selectedItems()] == ["Standings"]


def test_any_event_ranks_its_countries_by_their_best_few(organizer):
    play = [Enter(12, seated=True), FinishDraw("s"), Play("Q1")]
    organizer.open_new("wrc", {"rounds": "1", "cut": "0"}, play)
    organizer.go_to("standings")
    organizer.choose("Standings of", "Countries")
    organizer.page.few.setValue(2)
    organizer.settle()
    # Japan's best are players 2 and 5, with +10 and +30; France has 1 and 8, with +30 and −30.
    assert list(zip(shown(organizer, "group_name"), shown(organizer, "total")))[:2] == [
        ("Japan", 40),
        ("France", 0),
    ]
    assert compose(FORMAT, organizer.facts, "countries", Scope()).sheets


@pytest.fixture
def board(organizer):
    organizer.open_new(
        "wrc", {"plan": toml('rounds = 2; seating = "manual"', short="sit-out")}, [Enter(10)]
    )
    organizer.next_step()
    return organizer.dialog


def test_a_round_is_seated_by_typing_and_two_chairs_are_swapped_by_keys(organizer, board):
    organizer.type("3\n1\n4\n10\n5\n9\n2\n6\n")
    board.chairs.setFocus()
    board.chairs.setCurrentCell(0, 0)
    organizer.press("Space", "Down", "Right", "Space")
    organizer.click("Save the seating")
    assert [seating.players for seating in organizer.facts[Seating].values()] == [
        (9, 1, 4, 10),
        (5, 3, 2, 6),
    ]


def test_two_clicks_swap_and_the_board_tells_of_repeats(organizer, board):
    organizer.click("Fill the empty chairs")
    for cell in ((0, 3), (1, 0)):
        organizer.click_at(
            board.chairs.viewport(), board.chairs.visualItemRect(board.chairs.item(*cell)).center()
        )
    organizer.click("Save the seating")
    assert organizer.facts[Seating]["Q1", 1, 1].players == (1, 2, 3, 5)
    organizer.click("Seat by hand…")
    organizer.type("1\n2\n3\n9\n")
    assert organizer.dialog.chairs.item(0, 4).text() == "3 repeats"
    organizer.click("Save the seating")


def test_a_half_filled_board_is_neither_saved_nor_lost_by_a_slip(organizer, board):
    organizer.type("1\n2\n\n\nnobody\n")
    assert "Nobody in this stage" in board.problem.text()
    organizer.click("Save the seating")
    assert "Table 1 has an empty chair" in board.problem.text()
    organizer.press("Escape")
    organizer.click("Discard")
    assert (organizer.dialog, organizer.facts[Seating]) == (None, {})


def test_a_player_is_marked_away_for_a_night(organizer):
    organizer.open_new("wrc", {"plan": "league"}, [Enter(9), FinishDraw("s"), Play("Q1")])
    organizer.go_to("incidents")
    organizer.click("A player is not playing")
    organizer.type("7")
    organizer.choose("How long", "Several rounds")
    organizer.choose("Up to", "Round 4")
    organizer.click("Record it")
    assert [rest[:2] for rest in organizer.facts[Rest].values() if rest.kind == "away"] == [
        ("Q2", 7),
        ("Q3", 7),
        ("Q4", 7),
    ]


def test_a_team_is_penalised_and_the_standings_open_on_the_teams(organizer):
    organizer.open_new("wrc", {"plan": "teams"}, [Enter(16, teams=4), FinishDraw("s"), Play("Q1")])
    organizer.go_to("incidents")
    organizer.click("Penalise a team")
    organizer.fill("Points", "8")
    organizer.fill("Reason", "Late line-up")
    organizer.click("Record it")
    assert list(organizer.facts[TeamPenalty].values()) == [
        TeamPenalty(1, "Q1", "Team 1", 8000, "Late line-up")
    ]
    organizer.go_to("standings")
    assert dict(zip(shown(organizer, "group_name"), shown(organizer, "penalties")))["Team 1"] == -8


@pytest.mark.parametrize(
    ("plan", "said", "unsaid"),
    [
        (
            "top-eight",
            ["1/4 is carried in", "1 3 6 8 / 2 4 5 7", "The rest", "locked in bands"],
            ["WRC 2022", "Knockout"],
        ),
        ("league", ["sit out in turn", "as an average", "Rounds 2–30"], ["at hand"]),
        ("teams", ["between teams", "Team-mates are kept apart"], ["slots"]),
    ],
)
def test_the_rules_in_force_state_this_plan(plan, said, unsaid):
    text = " ".join(texts_in(compose(FORMAT, planned(plan, 16), "rules", Scope())))
    assert [words for words in said + unsaid if words in text] == said
