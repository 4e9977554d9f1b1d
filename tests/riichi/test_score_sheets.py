"""A sheet's code, what it prints, and the actions behind typing it."""

from itertools import combinations

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from tests.support.typist import slips
from tests.support.wrc_events import DESCENDING, Enter, Play, after, drawn, qualified
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.moved_result import MoveResult
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.round_count import AddRound
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.format import RiichiFormat
from wrcdesk.games.riichi.outputs.paper.score_sheets import filled_in
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import named_sheets, sheet_code
from wrcdesk.games.riichi.rules.scoring.sheet_doubts import doubts
from wrcdesk.games.riichi.rules.scoring.typed_sheet import read_sheet
from wrcdesk.games.shared.documents import Scope

FIELD = drawn(16, seated=True, rounds=2, cut=8)
ONE, TWO = ("Q1", 1, 1), ("Q1", 2, 1)


def planned(tmp_path, plan, players=4):
    path = tmp_path / "plan.toml"
    path.write_text(plan, encoding="utf-8")
    return after(Facts(), RiichiFormat().change_settings({"plan": str(path)}), Enter(players))


def is_refused(facts, typed):
    try:
        named_sheets(facts, "Q1", typed)
    except Refusal:
        return True
    return False


def printed(facts, code, label):
    forms = (sheet.content for sheet in filled_in(facts, Scope(code)).sheets)
    return [next((row.cells for row in form.rows if row.label == label), None) for form in forms]


def test_every_code_names_its_own_sheet_and_no_slip_in_it_names_any():
    for seating in FIELD[Seating].values():
        code = sheet_code(FIELD, seating)
        assert named_sheets(FIELD, "Q1", f"{code[:3]} {code[3:6]} {code[6:]}").sheets == [seating]
        assert all(is_refused(FIELD, typed) for *_, typed in slips(code, "0123456789"))


def test_codes_hold_in_round_300_and_hanchan_32_whatever_the_rounds_are_called(tmp_path):
    plan = '[[stage]]\ncode = "{}"\nrounds = 300\nhanchan = 32\nseating = "manual"'
    seating = Seating("DAY300", 101, 32, 1, 2, 3, 4)
    codes = set()
    for name in ("DAY", "N"):
        seating = seating._replace(round=f"{name}300")
        facts = planned(tmp_path, plan.format(name)).put(seating)
        codes.add(code := sheet_code(facts, seating))
        assert named_sheets(facts, f"{name}1", code).sheets == [seating]
        assert named_sheets(facts, f"{name}300", "101/32").sheets == [seating]
    assert [code[:9] for code in codes] == ["300010132"]


def test_a_code_is_refused_once_its_table_is_seated_otherwise():
    codes = {s: sheet_code(FIELD, s) for s in seatings_of(FIELD, "Q1")}
    for pair in combinations(range(1, 17), 2):
        facts = after(FIELD, SwapPlayers("Q1", *pair, "Sat wrongly"))
        for seating, code in codes.items():
            assert is_refused(facts, code) == bool({*pair} & {*seating.players})


def test_a_code_is_refused_when_another_round_has_taken_its_rounds_position():
    played = after(FIELD, Play("Q1"), Play("Q2"))
    cut = after(played, Advance("seed"))
    knockout = cut[Seating]["R8", 1, 1]
    longer = after(played, AddRound("More time")).put(knockout._replace(round="Q3"))
    assert is_refused(longer, sheet_code(cut, knockout))


@given(st.lists(st.integers(-300, 900), min_size=3, max_size=3))
@example([22, 288, 650])
@example([110, 500, 500])
@example([-99, 200, 551])
def test_no_slip_among_the_scores_adds_up_without_a_doubt(three):
    scores = [*three, 1200 - sum(three)]
    assume(abs(scores[3]) < 1000)
    for *_, typed in slips("".join(f"{score}\n" for score in scores)):
        texts = (typed + "14\n").split("\n")[:4]
        try:
            result = read_sheet(FIELD, FIELD[Seating][ONE], texts, 0)
        except Refusal:
            continue
        if sum(result.scores) == 120_000 and not any(doubts(FIELD, result, texts)):
            assert [score // 100 for score in result.scores] == scores, texts


def test_named_scores_follow_their_players_to_other_chairs():
    facts = after(FIELD, SwapPlayers("Q1", 1, 4, "Sat wrongly"))
    named = EnterResults([Result(*ONE, *DESCENDING)], "", {ONE: "ESWN"}, {ONE: (1, 2, 3, 4)})
    facts = after(facts, named)
    assert facts[Seating][ONE][3:] == (4, 2, 3, 1, "NSWE")
    assert facts[Result][ONE].scores == (15_000, 35_000, 25_000, 45_000)


def test_moving_onto_a_table_with_a_result_exchanges_them_with_their_typed_winds():
    results = [Result(*ONE, 40_000, 40_000, 25_000, 15_000), Result(*TWO, *DESCENDING)]
    facts = after(drawn(16, ties="seat"), EnterResults(results, "", {ONE: "SENW"}))
    facts = after(facts, MoveResult(ONE, TWO, "Mixed up"))
    assert [facts[Result][key].score1 for key in (ONE, TWO)] == [45_000, 40_000]
    assert [facts[Seating][key].winds for key in (ONE, TWO)] == ["", "SENW"]


def test_a_later_hanchans_sheet_has_the_totals_once_known_and_a_newcomers_start():
    facts = qualified(16, seated=True, rounds=1, cut=8)
    assert printed(facts, "R8", "Total so far")[:2] == [None, ("",) * 4]
    facts = after(facts, EnterResults([Result("R8", 1, 1, *DESCENDING)]))
    assert printed(facts, "R8", "Total so far")[1] == ("+30.0", "+10.0", "−10.0", "−30.0")
    facts = after(facts, Withdraw([facts[Seating]["R8", 1, 1].player1]))
    # WRC 2022, 3.2: ten behind the last.
    assert printed(facts, "R8", "Total so far")[1][0] == "starts on −40.0"


def test_totals_begin_with_what_is_carried_and_run_through_a_stages_rounds(tmp_path):
    plan = (
        '[[stage]]\n[[stage]]\nrounds = 2\nhanchan = 3\ntakes = 4\ncarry = "1/2"\nseating = "rank"'
    )
    facts = after(planned(tmp_path, plan), FinishDraw("seed"), Play("Q1"), Advance("seed"))
    assert printed(facts, "B1", "Total so far")[0] == ("+15.0", "+5.0", "−5.0", "−15.0")
    facts = after(facts, Play("B1", hanchan=(1, 2, 3)), Advance("seed"), Play("B2", hanchan=(1,)))
    totals = [sorted(cells) for cells in printed(facts, "B2", "Total so far")]
    assert totals[1:] == [["+135.0", "+45.0", "−135.0", "−45.0"], [""] * 4]


@pytest.mark.parametrize("row", ["+12 −1 −3 −8 with one", "+8 +3 +1 −12 with three", "+8 +4 −4 −8"])
def test_a_sheet_in_points_states_each_row_of_a_floating_uma(row):
    form = filled_in(drawn(16, rules="jpml-a", sheets="points"), Scope("Q1")).sheets[0].content
    assert any(row in text for each in form.rows for text in each.cells)
