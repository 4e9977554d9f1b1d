"""Window, paper, wall and site show one value of the standings."""

import pytest

from tests.incidents.events import PlayByNumber, with_points
from tests.plans.playing import FORMAT, planned, toml
from tests.support.wrc_events import Play, after
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.outputs.site.pages import site_results
from wrcdesk.games.riichi.views.standings import standings_of
from wrcdesk.games.riichi.views.standings_table import standings_table
from wrcdesk.games.shared.documents import Scope

MIDDLE = 'takes = 8; seating = "rank"; carry = "all"'


def qualifying_played(plan, teams=None):
    """Player n is in place n."""
    return after(planned(plan, 16, teams, uma="0,0,0,0"), FinishDraw("x"), PlayByNumber())


def lines_drawn(facts, key, code):
    """The rows above the line, and its caption, as each output has them."""
    by = "team" if key == "teams" else "player"
    standings = standings_of(facts, by, code)
    table = standings_table(facts, standings)
    paper = FORMAT.documents[key].make(facts, Scope(code)).sheets[0].content
    wall = next(scene for scene in FORMAT.room.scenes if scene.key == key).content(facts, code)
    ladders = next(tab for tab in site_results(facts, facts).tabs if tab.key == key).parts
    placings = ladders[len(ladders) - standings.stage].placings
    on_the_site = [(n, p.line_below) for n, p in enumerate(placings, start=1) if p.line_below]
    return {
        (table.cut_after, standings.caption),
        (paper.table.cut_after, paper.note),
        (wall.body.cut_after, wall.footnote),
        *(on_the_site or [None]),
    }


def test_after_a_withdrawal_the_line_is_below_the_last_finalist_everywhere():
    facts = after(qualifying_played(toml("", MIDDLE, "takes = 4")), Advance("x"), Play("B"))
    leader = standings_of(facts).positions[0].name.number
    caption = "Above the line: the top 4, who go on to “Stage 3”"
    assert lines_drawn(facts, "standings", "B") == {(4, caption)}
    left = after(facts, Withdraw([leader]))
    assert lines_drawn(left, "standings", "B") == {(5, caption)}
    assert lines_drawn(after(left, Advance("x")), "standings", "B") == {(5, caption)}


@pytest.mark.parametrize(("code", "takes"), [("Q1", 8), ("B", 4)])
def test_the_line_does_not_take_in_another_when_one_who_went_on_is_disqualified(code, takes):
    facts = after(qualifying_played(toml("", MIDDLE, "takes = 4")), Advance("x"), Play("B"))
    facts = after(facts, Advance("x"), Play("C"), Withdraw([1], disqualify=True))
    assert [above for above, _ in lines_drawn(facts, "standings", code)] == [takes - 1]


def test_a_lot_across_the_cut_is_told_everywhere():
    facts = after(planned(toml("", "takes = 6"), 16), FinishDraw("x"), Play("Q1"))
    caption = "Places 5–8 are level on everything: a lot decides who goes on"
    assert lines_drawn(facts, "standings", "Q1") == {(4, caption)}


def test_the_line_passes_over_a_team_that_has_left():
    teams = {player: f"Team {(player + 3) // 4}" for player in range(1, 17)}
    facts = qualifying_played(toml("", "takes = 2", contest="teams"), teams)
    assert [above for above, _ in lines_drawn(facts, "teams", "Q1")] == [2]
    left = after(facts, Withdraw([1, 2, 3, 4]))
    assert [above for above, _ in lines_drawn(left, "teams", "Q1")] == [3]
    assert [each.remark for each in standings_of(left, "team").positions] == [
        "Withdrawn",
        "",
        "",
        "",
    ]
    table = standings_table(left, standings_of(left, "team"))
    assert [column.key for column in table.columns][-2:] == ["note", "members"]


def test_after_a_knockout_the_line_stays_below_the_winners_and_names_the_newcomer():
    semis = 'takes = 8; seating = "snake"; order = "knockout"'
    facts = after(qualifying_played(toml("", semis, "takes = 4", winds="lot")), Advance("x"))
    facts = with_points(facts, ("B", 1, 1), (20, 15, -10, -25))
    facts = after(with_points(facts, ("B", 2, 1), (20, 1, -21, 0)), Withdraw([1]))
    caption = "Stage 3: the top two of each table"
    assert lines_drawn(facts, "standings", "B") == {(4, caption)}
    caption += " · Went on from below the line: Player 007 (no. 7)"
    assert lines_drawn(after(facts, Advance("x")), "standings", "B") == {(4, caption)}


def test_after_a_correction_that_was_kept_the_standings_say_who_really_went_on():
    facts = after(qualifying_played(toml("", MIDDLE)), Advance("x"), Play("B"))
    facts = after(facts, GivePenalties([Charge("Q1", 3, 90_000, "Chombo")]))
    positions = standings_of(facts, code="Q1").positions
    remarks = {each.name.number: each.remark for each in positions if each.remark}
    assert remarks == {9: "Did not go on", 3: "Went on"}
    ((above, caption),) = lines_drawn(facts, "standings", "Q1")
    assert above == 8 and caption.endswith("Went on from below the line: Player 003 (no. 3)")


def test_without_a_round_paper_has_the_stage_that_the_window_shows():
    facts = after(qualifying_played(toml("", MIDDLE)), Advance("x"), Play("B"))
    assert FORMAT.documents["standings"].make(facts, Scope("")).subtitle == "After Stage 2"


def test_a_disqualification_says_what_becomes_of_the_teams_total():
    teams = {player: f"Team {(player + 3) // 4}" for player in range(1, 17)}
    facts = qualifying_played(toml("", contest="teams"), teams)
    notes = Withdraw([1], disqualify=True).run(facts).notes
    assert "The total of Team 1 changes: +119.0 → +89.1." in notes
