"""The one dialog for somebody who is not playing, and the colour of consequences."""

import pytest

from tests.incidents.events import cut_made, qualifying_totals, round_of_16, table
from tests.incidents.test_window import Become, in_round_2
from tests.plans.playing import planned
from tests.support.organizer import cells
from tests.support.wrc_events import Play, after, drawn
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import whereabouts
from wrcdesk.games.riichi.rules.rows import Absence, Player
from wrcdesk.gui.riichi.commands import give_penalty, withdraw

MIDWAY = "A substitute takes over in the middle of it"


def name(organizer, facts, who, case="A player is not playing"):
    organizer.open_new(play=[Become(facts)])
    organizer.go_to("incidents")
    organizer.click(case)
    organizer.type(who)


def tick_midway(organizer):
    organizer.dialog.midway.setFocus()
    organizer.press("Space")


def absences(facts):
    return {(away.round, away.player): away.midway for away in facts[Absence].values()}


def test_left_alone_it_takes_one_round_and_nobody_leaves_the_event(organizer):
    name(organizer, in_round_2(), "3")
    assert "Cost" not in organizer.reads()
    organizer.click("Record it")
    assert absences(organizer.facts) == {("Q2", 3): False}
    assert organizer.facts[Player][3].status == "active"


def test_several_players_miss_several_rounds_at_30_each(organizer):
    before = after(drawn(20, seated=True, rounds=4, cut=0), Play("Q1"))
    name(organizer, before, "3, 8")
    organizer.choose("How long", "Several rounds")
    organizer.choose("Up to", "Round 3")
    organizer.click("Record it")
    played = after(organizer.facts, Play("Q2"), Play("Q3"))
    for player in (3, 8):
        assert qualifying_totals(played)[player] == qualifying_totals(before)[player] - 60
        assert player in whereabouts(played, "Q4")


@pytest.mark.parametrize(("cost", "paid"), [("", 0), ("Penalised", 30)])
def test_where_being_away_can_be_free_it_is_unless_penalised(organizer, cost, paid):
    before = after(drawn(20, seated=True, rounds=3, cut=0, away="free"), Play("Q1"))
    name(organizer, before, "3")
    organizer.choose("Cost", cost)
    organizer.click("Record it")
    played = after(organizer.facts, Play("Q2"))
    assert qualifying_totals(played)[3] == qualifying_totals(before)[3] - paid


def test_leaving_in_mid_hanchan_is_never_free(organizer):
    facts = after(drawn(20, seated=True, rounds=3, cut=0, away="free"), StartRound("Q1"))
    name(organizer, facts, "3")
    tick_midway(organizer)
    organizer.click("Record it")
    assert absences(organizer.facts) == {("Q1", 3): True}
    assert qualifying_totals(after(organizer.facts, Play("Q1")))[3] == -30


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("did not play it to the end", {("Q2", 3): True, ("Q3", 3): False}),
        ("Round 1: its score", {("Q1", 3): True, ("Q2", 3): False, ("Q3", 3): False}),
    ],
)
def test_one_who_falls_ill_can_withdraw_even_if_the_sheet_is_in(organizer, start, expected):
    name(organizer, after(in_round_2(), StartRound("Q2")), "3")
    tick_midway(organizer)
    organizer.choose("How long", "The rest")
    organizer.choose("From", start)
    organizer.fill("Reason", "Fainted\n")
    assert absences(organizer.facts) == expected
    assert organizer.facts[Player][3].status == "withdrawn"


def test_a_score_that_is_in_is_not_taken_away_without_a_reason(organizer):
    name(organizer, before := in_round_2(), "3")
    organizer.choose("From", "Round 1: its score is a substitute's")
    organizer.click("Record it")
    assert "Give a reason" in organizer.reads() and organizer.facts == before


def test_in_the_knockout_it_is_a_withdrawal_and_waits_for_an_answer(organizer):
    name(organizer, before := round_of_16(), "1")
    organizer.click("Withdraw")
    assert "Did they play it?" in organizer.reads() and organizer.facts == before


def test_the_players_page_opens_it_for_those_selected(organizer):
    organizer.open_new(play=[Become(in_round_2())])
    organizer.go_to("players")
    organizer.page.list.select_players([4, 9])
    organizer.click("Not playing…")
    organizer.click("Record it")
    assert absences(organizer.facts).keys() == {("Q2", 4), ("Q2", 9)}


def test_the_menu_to_withdraw_opens_it_on_the_rest_of_the_event(organizer):
    organizer.open_new(play=[Become(in_round_2())])
    withdraw(organizer.session)
    organizer.settle()
    assert organizer.find("How long").currentText() == "The rest of the event"


def with_kanji(facts, player):
    return facts.put(facts[Player][player]._replace(name="井上 誠", latin_name="Inoue Makoto"))


@pytest.mark.parametrize(("in_line", "player"), [(1, 33), (33, 65), (48, 80)])
def test_any_reserve_is_found_and_brought_in(organizer, in_line, player):
    name(organizer, with_kanji(cut_made(80), player), "3")
    organizer.choose("From", "did not play")
    row = [str(in_line), str(player), "井上 誠 (Inoue Makoto)", f"Qualifying, place {player}"]
    assert cells(organizer.find("Candidates"))[in_line - 1][:4] == row
    organizer.fill("Search", "inoue\n")
    organizer.click("Withdraw")
    assert whereabouts(organizer.facts, "R32").keys() == {*range(1, 33), player} - {3}
    assert "Round of 32 is seated" in organizer.window.view.next_text.text()
    assert organizer.session.desk.check() == []


def test_two_reserves_are_brought_in_for_two_leavers(organizer):
    name(organizer, cut_made(80), "3, 4")
    organizer.choose("From", "did not play")
    organizer.find("Candidates").select_players([33, 65])
    organizer.click("Bring in")
    organizer.click("Withdraw")
    assert whereabouts(organizer.facts, "R32").keys() == {*range(1, 33), 33, 65} - {3, 4}


def test_seating_the_next_round_reaches_any_reserve_too(organizer):
    facts = after(cut_made(80), Play("R32"), Withdraw([1]))
    organizer.open_new(play=[Become(facts)])
    organizer.next_step()
    organizer.fill("Search", "65\n")
    organizer.click("Seat the Round of 16")
    assert 65 in table(organizer.facts, "R16", 1)


def test_the_reserves_of_a_stage_that_is_no_knockout_are_listed_too(organizer, tmp_path):
    plan = tmp_path / "plan.toml"
    plan.write_text(
        '[[stage]]\nrounds = 1\n[[stage]]\ncode = "F"\nrounds = 2\ntakes = 8\nseating = "swiss"\n'
    )
    facts = after(planned(str(plan), 20), FinishDraw("s"), Play("Q1"), Advance("s"))
    leaver, *staying = whereabouts(facts, "F1")
    name(organizer, facts, str(leaver))
    organizer.choose("How long", "The rest")
    organizer.choose("From", "did not play")
    line = [int(row[1]) for row in cells(organizer.find("Candidates"))]
    assert sorted(line) == sorted(set(range(1, 21)) - {leaver, *staying})
    organizer.fill("Search", f"{line[4]}\n")
    organizer.click("Withdraw")
    organizer.wait_for(lambda: organizer.facts != facts)
    assert "would be in" not in organizer.window.view.next_text.text()
    assert whereabouts(organizer.facts, "F1").keys() == {*staying, line[4]}
    assert organizer.session.desk.check() == []


@pytest.mark.parametrize(
    ("case", "typed"),
    [
        ("A player is late", "1\n\t7"),
        ("A player is not playing", "3"),
        ("A player is disqualified", "3\n↓"),
        ("Take out of the ranking", "3"),
        ("Void and replay a table", ""),
        ("Add or drop a round", "↓"),
    ],
)
def test_harm_is_foretold_as_a_warning(organizer, case, typed):
    name(organizer, in_round_2(), typed, case)
    assert "Will be recorded" in organizer.reads()
    assert organizer.dialog.consequences.property("role") == "warning"


def test_a_penalty_is_foretold_as_a_warning(organizer):
    organizer.open_new(play=[Become(in_round_2())])
    give_penalty(organizer.session, player=3)
    organizer.settle()
    assert "Will be recorded" in organizer.reads()
    assert organizer.dialog.consequences.property("role") == "warning"


def test_what_harms_nobody_is_plain_and_not_green(organizer):
    name(organizer, in_round_2(), "Kind Referee", "Add a substitute")
    assert organizer.dialog.consequences.property("role") == "plain"


def test_a_final_that_everybody_leaves_with_nobody_in_line_is_refused():
    with pytest.raises(Refusal, match="nobody is there to play"):
        Withdraw([1, 2, 3, 4]).run(cut_made(4, 4))
