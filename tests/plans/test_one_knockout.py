"""The WRC's knockout is made of stages like any other, and a bracket is a view of them."""

import pytest

from tests.incidents.events import PlayByNumber, cut_made, table, with_points
from tests.plans.playing import FORMAT, exported, planned, toml
from tests.support.wrc_events import Play, after, drawn
from wrcdesk.content.documents import texts_in
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.reseating import Reseat
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.outputs.site.pages import site_results
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import plan_of, plan_settings
from wrcdesk.games.riichi.rules.plan.toml_file import write_plan
from wrcdesk.games.riichi.rules.rows import BandSeed, Result, Seating, Seed, Voided
from wrcdesk.games.riichi.rules.stages.bracket import has_bracket
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreements
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.games.riichi.views.standings import standings_of
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

BRACKET = ['takes = 8; seating = "bracket"; code = "R8"', 'takes = 4; seating = "bracket"']


def played_to_the_cut(plan, players=16):
    """Player n qualifies in place n."""
    facts = after(planned(plan, players, uma="0,0,0,0", winds="lot"), FinishDraw("x"))
    return after(facts, PlayByNumber(), Advance("x"))


def with_a_head_start(facts):
    text = write_plan(plan_of(facts), plan_settings(facts))
    text = text.replace("takes = 8\n", "takes = 8\nhead-start = [20, 10]\n")
    return after(facts, FORMAT.change_settings({"plan": text}))


def test_every_later_stage_has_band_seeds_and_every_plan_the_order_at_the_cut():
    wrc = after(cut_made(12, 8), Play("R8"), Advance("x"))
    assert [row.stage for row in wrc[BandSeed].values()] == [2] * 8 + [3] * 4
    other = played_to_the_cut(toml("", "| takes = 4 |"))
    assert dict(other[Seed].values()) == {n: n for n in range(1, 17)}


def test_a_head_start_changes_the_totals_and_nothing_else():
    plain = drawn(16, rounds=1, cut=8, uma="0,0,0,0", schedule="optimised")
    plain, ahead = (
        after(f, PlayByNumber(), Advance("x")) for f in (plain, with_a_head_start(plain))
    )
    assert ahead[Seating] == plain[Seating] and settings(ahead) == settings(plain)
    assert {row["wind"] for row in exported(ahead, "pairings", "R8")} == {""}
    opening, _ = knockout_bracket(ahead).tiers
    assert [(box.lines[0].scores, box.lines[0].starred_total) for box in opening.boxes] == [
        (("(+20.0)", "", ""), "+20.0"),
        (("(+10.0)", "", ""), "+10.0"),
    ]
    rules = [set(texts_in(compose(FORMAT, f, "rules", Scope("")))) for f in (plain, ahead)]
    assert "Head starts by seed: 20 / 10." in " ".join(rules[1])
    assert {"The cut", "Replacements"} <= rules[1] and "Being away" not in rules[0] | rules[1]


def test_a_bracket_can_follow_a_middle_stage():
    facts = played_to_the_cut(toml("", 'takes = 12; seating = "rank"; carry = "all"', *BRACKET))
    facts = after(facts, Play("B"), Advance("x"))
    assert [len(tier.boxes) for tier in knockout_bracket(facts).tiers] == [2, 1]
    assert standings_of(facts).stage == 2
    assert site_results(facts, facts).front[0].title == "Stage 3"


def test_a_final_table_after_a_middle_stage_is_no_bracket():
    assert not has_bracket(planned(toml("", "takes = 8", BRACKET[1]), 16))


def test_the_seeds_close_ranks_in_any_plan():
    plan = toml("", 'takes = 8; seating = "bracket"; rounds = 2; carry = "1/2"')
    facts = after(played_to_the_cut(plan), Withdraw([2]))
    seeds = {row["player"]: row["seed"] for row in exported(facts, "pairings", "B1")}
    assert seeds == {1: 1, **{player: player - 1 for player in range(3, 10)}}


def test_reseating_semi_finals_that_have_begun_voids_only_the_table_that_changes():
    facts = played_to_the_cut(
        toml("", 'takes = 8; seating = "snake"; order = "knockout"', "takes = 4")
    )
    assert [table(facts, "B", n) for n in (1, 2)] == [[1, 4, 5, 8], [2, 3, 6, 7]]
    played = after(facts, Play("B"), GivePenalties([Charge("Q1", 8, 90_000, "Chombo")]))
    reseated = after(played, Reseat("B", "x", "By the referee"))
    assert [table(reseated, "B", n) for n in (1, 2)] == [[1, 4, 5, 9], [2, 3, 6, 7]]
    assert [row.key for row in reseated[Voided].values()] == [("B", 1, 1)]
    assert reseated[Result]["B", 2, 1] == played[Result]["B", 2, 1]


@pytest.mark.parametrize("seating", ["snake", "bracket"])
def test_a_disqualified_winner_gives_way_to_the_smallest_gap_in_any_knockout(seating):
    semis = f'takes = 8; seating = "{seating}"; order = "knockout"; carry = "none"'
    facts = played_to_the_cut(toml("", semis, 'takes = 4; seating = "rank"'))
    facts = with_points(facts, ("B", 1, 1), (20, 15, -10, -25))
    facts = with_points(facts, ("B", 2, 1), (20, 1, -21, 0))
    facts = after(facts, Withdraw([1], disqualify=True), Advance("x"))
    assert sorted(table(facts, "C", 1)) == [2, 3, 4, 7]


def test_a_correction_that_swaps_first_and_second_is_seen_in_a_bracket_with_carried_points():
    first = 'takes = 16; seating = "bracket"; carry = "1/2"'
    facts = played_to_the_cut(toml("", first, *BRACKET))
    facts = after(facts, Play("B"), Advance("x"))
    assert not disagreements(facts)
    corrected = with_points(facts, ("B", 1, 1), (5, 15, -5, -15), "Misread")
    assert [found.round for found in disagreements(corrected)] == ["R8"]


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("wrc", (True, False, False)),
        ("ema-weekend", (True, False, True)),
        ("swiss", (False, True, True)),
    ],
)
def test_the_template_says_how_players_draw_enter_and_stay_away(template, expected):
    facts = planned(template, 16)
    for each in (
        facts,
        after(facts, FORMAT.change_settings({"plan": toml("rounds = 3", "takes = 4")})),
    ):
        rules = settings(each)
        assert (rules.draws_at_desk, rules.enters_names, rules.may_be_away) == expected
