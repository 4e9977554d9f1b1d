"""No tie-break, lot or no-show decides anything without the organizer seeing it."""

from itertools import pairwise
from random import Random

import pytest

from tests.hall.events import WRC, entered, played_on
from tests.projector.events import contents
from tests.support.wrc_events import Enter, Play, after, drawn
from wrcdesk.content.documents import texts_in
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.players import CheckIn, NoShow, RemovePlayers
from wrcdesk.games.riichi.actions.tie_rulings import RuleAndAdvance
from wrcdesk.games.riichi.rules.plan.rounds import stage_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking
from wrcdesk.games.riichi.rules.scoring.ties import ties_to_confirm
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.stages.bands import lineup, open_stage
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

FEW_SCORES = [(40_000, 40_000, 20_000, 20_000), (45_000, 30_000, 30_000, 15_000), (30_000,) * 4]


def parted_though_level(before, now):
    """Groups of one total of which some went on and some did not, or which reach the podium.
    Where tables decide, a group is at one table."""
    stage = open_stage(before)
    total = {player: tally.total for player, tally in tallies(before, stage).items()}
    if settings(now).closed:
        top = [ranked.player for ranked in final_ranking(now)[:4]]
        return [{a, b} for a, b in pairwise(top) if total[a] == total[b]]
    on, code = set(lineup(now, stage + 1)[0]), stage_codes(before, stage)[-1]
    fields = lineup(before, stage)
    if len(on) == 4:
        fields = [s.players for s in before[Seating].values() if s.round == code]
    groups = [{p for p in field if total[p] == total[q]} for field in fields for q in field]
    return [group for group in groups if group & on and group - on]


@pytest.mark.parametrize("plan", ["rotation", "bands", "by table"])
def test_whenever_level_players_are_parted_the_step_names_them(plan):
    start, met = after(entered(plan, 16), FinishDraw("x")), 0
    for seed in range(8):
        dice, facts = Random(seed), start
        while not settings(facts).closed:
            facts = played_on(facts, lambda _, d=dice: d.sample(d.choice(FEW_SCORES), 4))
            outcome = Advance("x").run(facts)
            is_seating = open_stage(outcome.facts) == open_stage(facts)
            closes = settings(outcome.facts).closed
            for group in (
                [] if is_seating and not closes else parted_though_level(facts, outcome.facts)
            ):
                met += 1
                named = [
                    sum(facts[Player][p].name in note for p in group) for note in outcome.notes
                ]
                assert max(named, default=0) >= 2, (seed, group, outcome.notes)
            facts = outcome.facts
    assert met >= 8


def level_final():
    """Its first two end on +40.0 each."""
    facts = after(drawn(16, rounds=1, cut=4), Play("Q1", _apart), Advance("x"))
    return after(facts, Play("FINAL", lambda _: FEW_SCORES[0]))


def _apart(seating):
    lead = 1000 * seating.table_no
    return 45_000 + lead, 35_000 + lead, 25_000 - lead, 15_000 - lead


def paper(facts, key):
    return " | ".join(texts_in(compose(WRC, facts, key, Scope()).sheets))


def test_a_level_final_is_told_on_paper_and_wall_and_closing_ends_provisional():
    facts = level_final()
    assert contents(WRC, facts)["podium"].badges == ("Provisional",)
    closed = after(facts, Advance("x"))
    for key in ("ranking", "results", "bracket"):
        assert "Better in qualifying" in paper(closed, key), key
    scenes = contents(WRC, closed)
    for key in ("podium", "ranking", "results"):
        assert "tie" in scenes[key].footnote.lower() and not scenes[key].badges, key


def open_on(organizer, facts):
    class Given:
        def run(self, _):
            return Enter(0).run(facts)

    organizer.open_new("wrc", {}, [Given()])


def test_the_closing_dialog_asks_to_confirm_or_rule(organizer):
    open_on(organizer, facts := level_final())
    first, second = facts[Seating]["FINAL", 1, 1].players[:2]
    organizer.next_step()
    assert "wrcdesk's own" in organizer.reads() and "+40.0" in organizer.reads()
    organizer.press("Return")
    assert not settings(organizer.facts).closed
    organizer.next_step()
    organizer.dialog.title.method.setFocus()
    organizer.press("Down")
    organizer.choose("Place 1", f"({second})")
    organizer.click("Confirm and close")
    assert "Type a reason" in organizer.reads() and not settings(organizer.facts).closed
    organizer.type("Won the play-off\n")
    assert [ranked.player for ranked in final_ranking(organizer.facts)[:2]] == [second, first]
    assert "By ruling" in organizer.reads()
    organizer.session.invert("undo")
    assert organizer.facts == facts


def test_no_line_is_drawn_between_players_whom_a_lot_has_yet_to_part(organizer):
    facts = after(drawn(12, rounds=1, cut=4), Play("Q1"))
    scene = contents(WRC, facts)["standings"]
    assert scene.body.cut_after == 3 and "4–6 are level on everything" in scene.footnote
    assert "4–6 are level on everything" in paper(facts, "standings")
    scene = contents(WRC, after(facts, Advance("x")))["standings"]
    assert scene.body.cut_after == 4 and "By lot" in scene.footnote
    open_on(organizer, facts)
    organizer.next_step()
    assert "Places 4–6 · decides who qualifies" in organizer.reads()
    assert "Best hanchan\n+10.0" in organizer.reads()


def test_a_tie_break_at_the_cut_can_be_set_aside():
    scores = {1: (50_000, 30_000, 25_000, 15_000), 2: (40_000, 35_000, 30_000, 15_000)}
    scores[3] = (45_000, 40_000, 20_000, 15_000)
    facts = after(drawn(12, rounds=1, cut=4), Play("Q1", lambda s: scores[s.table_no]))
    third, fourth = (facts[Seating]["Q1", n, 1].players[at] for n, at in ((2, 1), (3, 1)))

    facts = after(facts, GivePenalties([Charge("Q1", fourth, 5000, "Late")]))
    ((tie,),) = ties_to_confirm(facts, 1)
    assert (tie.ahead, tie.behind, str(tie.why)) == (fourth, third, "Higher best hanchan")
    outcome = RuleAndAdvance([[third, fourth]], "Play-off", Advance("x")).run(facts)
    assert third in outcome.facts[Seating]["FINAL", 1, 1].players
    assert f"goes to {facts[Player][third].name} (no. {third}). By ruling." in outcome.notes[-1]


def test_the_dialog_does_not_give_away_a_lot_between_teams(organizer):
    facts = after(entered("teams", 16), FinishDraw("x"), Play("Q1", lambda _: FEW_SCORES[2]))
    open_on(organizer, facts)
    organizer.next_step()
    assert "The app draws their order" in organizer.reads()
    assert "Champion" not in organizer.reads() and "ordered by lot" not in organizer.reads()
    organizer.click("Confirm and close")
    podium = contents(WRC, organizer.facts)["podium"]
    assert podium.body.entries[0].name.text == organizer.page.champion.text()
    assert "By lot" in paper(organizer.facts, "ranking")


def test_a_fourth_no_show_is_previewed_and_a_fourth_substitute_keeps_the_table(organizer):
    open_on(organizer, facts := drawn(37, rounds=3, cut=0))
    organizer.go_to("draw")
    organizer.session.go_to("draw", "finish")
    organizer.page.finish.list.select_players([9])
    organizer.click("Will not come")
    last = [p.name for p in facts[Player].values() if p.seat == 10 and p.status == "active"]
    assert "10 tables become 9" in organizer.reads() and last[0] in organizer.reads()
    assert organizer.facts == facts
    organizer.choose("Substitutes", "4: 1 more")
    organizer.wait_for(lambda: "Newly seated" in organizer.reads())
    organizer.click("Mark as a no-show")
    assert organizer.facts[Seating].keys() == facts[Seating].keys()
    assert organizer.session.desk.check() == []
    # The next change to the field does not drop the table after all.
    assert after(organizer.facts, RemovePlayers([9]))[Seating].keys() == facts[Seating].keys()
    assert not after(organizer.facts, NoShow([10]))[Seating]


def test_round_one_is_queried_only_while_some_but_not_all_are_checked_in():
    facts = drawn(8, rounds=2, cut=0)
    for here, queried in (([], False), ([1, 2, 3, 4, 5, 6, 7], True), (range(1, 9), False)):
        checked = after(facts, CheckIn(here))
        for action in (WRC.start_round("Q1"), Play("Q1")):
            queries = action.run(checked).queries
            assert ["Player 008" in query.text for query in queries] == [True] * queried


def test_the_clock_asks_too(organizer):
    open_on(organizer, after(drawn(8, rounds=2, cut=0), CheckIn([1])))
    organizer.press("Ctrl+T")
    assert "7 players are not checked in" in organizer.reads()
    organizer.click("Go back")
    assert WRC.rounds(organizer.facts)[0].state == "seated"
    assert not organizer.session.desk.room.get("clock")


def test_dropping_a_round_after_looking_at_adding_one_drops_it(organizer):
    open_on(organizer, after(drawn(20, rounds=4, cut=0), Play("Q1")))
    organizer.go_to("incidents")
    organizer.click("Add or drop a round")
    organizer.wait_for(lambda: "Added a qualifying round" in organizer.reads())
    organizer.choose("Change", "Drop Round 4")
    organizer.fill("Reason", "Out of time\n")
    assert len(WRC.rounds(organizer.facts)) == 3 and len(organizer.facts[Result]) == 5
