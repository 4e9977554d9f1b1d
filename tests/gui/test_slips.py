"""The typist looks at the paper. tests/benchmarks/typist.py tries every slip in longer piles."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.gui.test_results_grid import TABLE_12, at_the_grid
from tests.support.piles import PILES, sit_down
from tests.support.typist import sheet_keys, slips, try_slips
from tests.support.wrc_events import Play
from wrcdesk.core.i18n import figure, speaking
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import new_event
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import sheet_code
from wrcdesk.games.riichi.rules.scoring.typed_sheet import typed_scores

NEXT_SHEETS = "14\n350\n310\n290\n240\n+1\n15\n351\n309\n290\n250\n"


@pytest.fixture
def typist(organizer):
    return at_the_grid(organizer)


def code_of(organizer, key):
    return sheet_code(organizer.facts, organizer.facts[Seating][key])


def with_one_change_a_key(keys):
    dice, found = random.Random(1), list(slips(keys))
    changes = [[slip for slip in found if slip[:2] == ("changed", at)] for at in range(len(keys))]
    return [slip for slip in found if slip[0] != "changed"] + list(map(dice.choice, changes))


@pytest.mark.parametrize(("name", "with_codes"), list(zip(PILES, (False, True, False))))
def test_no_single_slip_stores_a_wrong_result(organizer, name, with_codes):
    pile = sit_down(organizer, name, printed=True)[1:3]
    counts, wrong = try_slips(organizer, pile, with_codes, with_one_change_a_key)
    assert wrong == []
    assert counts["stopped"] > 100


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("5\n412\n288\n250\n240\n", "1,000 short"),
        ("5\n422\n250\n240\n", "Check the scores"),
        ("5\n422288\n250\n240\n", "not a multiple of 100"),
        ("5\n432\n288\n250\n230\n+1\n", "adds up without its sticks"),
        ("5\n372\n288\n250\n240\n+5\n", "seldom left: 5"),
        ("5\n222\n88\n650\n240\n", "22 and 288 add up too"),
    ],
)
def test_after_a_doubt_the_grid_beeps_and_the_next_sheets_do_nothing(
    typist, monkeypatch, keys, cause
):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(True))
    typist.type(keys + NEXT_SHEETS + "\t \n")
    assert not typist.facts[Result]
    assert beeps
    assert cause in typist.page.grid.message.text()
    assert "was ignored" in typist.page.grid.message.text()


def test_esc_keeps_the_scores_for_mending_and_f2_confirms_a_query(typist):
    typist.type("5\n412\n288\n250\n240\n14\n")
    typist.press("Esc")
    typist.type("422\n\n\n\n6\n372\n288\n250\n240\n+5\n")
    assert [result.score1 for result in typist.facts[Result].values()] == [42_200]
    typist.press("F2")
    assert typist.facts[Result]["Q1", 6, 1].sticks == 5


def test_typing_over_a_stored_table_takes_no_sheet_for_a_reason(typist):
    typist.type("12\n432\n288\n215\n265\n")
    before = typist.facts
    typist.type("12\n442\n278\n215\n265\n" + NEXT_SHEETS)
    assert (typist.facts, typist.dialog) == (before, None)


def test_a_knockout_sheet_typed_twice_does_not_become_the_second_hanchan(organizer):
    sit_down(organizer, PILES[2])
    organizer.type(2 * "e\n432\n288\n215\n265\n")
    assert ("R8", 1, 2) not in organizer.facts[Result]
    assert "also the scores of Round of 8, table E, hanchan 1" in organizer.reads()


def test_a_code_opens_its_sheet_in_any_round_and_table_numbers_keep_theirs(typist):
    typist.type(code_of(typist, ("Q3", 7, 1)) + "\t")
    assert "another round: Round 3, table 7" in typist.reads()
    typist.type("432\n288\n215\n265\n")
    assert "Round 3 begins out of turn" in typist.page.grid.entry.stopped.why
    typist.press("F2")
    typist.type(sheet_keys(7, (40_000, 30_000, 30_000, 20_000)))
    assert list(typist.facts[Result]) == [("Q1", 7, 1), ("Q3", 7, 1)]


def test_a_result_typed_under_the_wrong_table_is_moved(typist):
    typist.type("21\n432\n288\n215\n265\n21\n")
    typist.click("Move…")
    typist.type("12")
    assert "table 12: Player 045 43,200" in typist.reads()
    typist.type("\n")
    assert list(typist.facts[Result].values()) == [
        Result(*TABLE_12, 43_200, 28_800, 21_500, 26_500)
    ]
    assert typist.page.grid.table.hasFocus()


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_swap_by_another_process_gives_nobody_anothers_score(typist, is_noticed):
    typist.type("12\n432\n288\n215\n265")
    with Desk.open(typist.session.desk.path) as other:
        other.apply(SwapPlayers("Q1", 45, 1, "Sat wrongly"))
    if is_noticed:
        typist.session.desk.refresh()
    typist.type("\n" + NEXT_SHEETS)
    assert not typist.facts[Result]
    assert "seating has just changed" in typist.reads()
    assert typist.page.grid.sheet.texts()[:4] == ["", "288", "215", "265"]


def test_a_table_score_among_points_is_named_and_never_adds_up(organizer):
    at_the_grid(organizer, sheets="points").type("12\n28200\n")
    assert "“28200” is too large for points after uma" in organizer.reads()
    organizer.press("Esc", "Down")
    organizer.type("3800\t-23500\t-8500")
    assert organizer.page.grid.sheet.balance.text() == ""


def test_full_width_keys_are_read_and_the_input_method_is_off(typist):
    typist.type("１２\n６１３\nー２８\n３００\n３０５\n＋１\n")
    assert typist.facts[Result][TABLE_12][3:8] == (61_300, -2_800, 30_000, 30_500, 1)
    for field in (typist.page.grid.table, *typist.page.grid.sheet.fields):
        assert not field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_winds_are_asked_for_only_on_equal_scores_and_never_taken_blindly(organizer):
    typist = at_the_grid(organizer, ties="seat")
    typist.type("1\n432\n288\n215\n265\n12\n400\n400\n250\n150\nESWN\n" + NEXT_SHEETS)
    assert list(typist.facts[Result]) == [("Q1", 1, 1)]
    typist.press("F2")
    typist.type("wsse\n")
    assert TABLE_12 not in typist.facts[Result]
    assert "E, S, W and N once each" in typist.reads()
    typist.press("Esc")
    typist.type("wsne\n")
    assert typist.facts[Seating][TABLE_12].winds == "WSNE"
    assert "Place 1 goes to Player 046, who had the earlier wind" in typist.reads()

    typist.type("12\n")
    typist.fill("Winds", "swne\n")
    typist.press("F2")
    typist.type("Misread\n")
    assert "Place 1 goes to Player 045" in typist.reads()


def test_assigned_winds_are_never_asked_for(organizer):
    at_the_grid(organizer, ties="seat", winds="assigned").type("12\n400\n400\n250\n150\n")
    assert TABLE_12 in organizer.facts[Result]


def test_points_are_worked_back_through_a_floating_uma(organizer):
    # One player on 30,000 or more: 12, −1, −3, −8.
    at_the_grid(organizer, rules="jpml-a", sheets="points").type("12\n25.2\n-2.2\n-16.5\n-6.5\n")
    assert organizer.facts[Result][TABLE_12].scores == (43_200, 28_800, 21_500, 26_500)


def test_rounded_points_are_stored_as_typed_and_need_no_sticks(organizer):
    settings = {"ties": "seat", "round-scores": "half-up", "sheets": "points"}
    at_the_grid(organizer, **settings).type("12\n27\n4\n-23\n-8\n")
    assert organizer.page.grid.message.text().endswith("+27.0  ·  +4.0  ·  −23.0  ·  −8.0")
    organizer.type("+1\n")
    assert "Its sticks are in the winner's points" in organizer.reads()
    assert TABLE_12 in organizer.facts[Result]


@pytest.mark.parametrize(("typed", "hanchan"), [("F", 1), ("f/2", 2), ("F-2", 2), ("f2", 2)])
def test_the_grid_and_the_second_pass_name_tables_alike(organizer, typed, hanchan):
    sit_down(organizer, PILES[2])
    organizer.session.apply(Play("R8"))
    organizer.type(f"{typed}\n")
    assert organizer.page.grid.sheet.seating.key == ("R8", 2, hanchan)
    organizer.session.go_to("incidents", "second-pass")
    organizer.choose("Round", "Round of 8")
    organizer.fill("Table", f"{typed}\n")
    assert organizer.page.second_pass.sheet.seating.key == ("R8", 2, hanchan)


def test_the_second_pass_stops_and_takes_sticks_as_the_grid_does(typist):
    typist.type("12\n432\n288\n215\n255\n+1\n")
    typist.session.go_to("incidents", "second-pass")
    typist.type("12\n442\n288\n215\n255\n+1\n" + NEXT_SHEETS)
    assert "0 of 1 typed again" in typist.reads()
    typist.press("Esc")
    typist.type("432\n\n\n\n+1\n")
    assert "1 of 1 typed again: no mismatch" in typist.reads()


def test_what_a_sheet_was_short_of_is_not_said_once_a_score_has_changed(typist):
    typist.type("12\n432\n288\n215\n255\n")
    typist.press("Esc")
    assert "1,000" in typist.page.grid.entry.message.text()
    typist.type("1")
    assert "1,000" not in typist.page.grid.entry.message.text()


@pytest.mark.parametrize("code", ["de", "fr"])
def test_a_stored_score_reads_back_in_the_signs_of_any_language(code):
    with speaking(code):
        texts = [figure(f"{score:,}") for score in (90_500, 33_500, 1_000, -5_000)]
        scores = typed_scores(texts, 0, settings(new_event()).scoring)
    assert scores == (90_500, 33_500, 1_000, -5_000)
