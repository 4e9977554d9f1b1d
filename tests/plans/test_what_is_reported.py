"""Figures, winds and days as the outputs give them."""

import shutil
from decimal import Decimal

import pytest

from tests.incidents.events import PlayByNumber
from tests.incidents.test_window import Become
from tests.plans.playing import FORMAT, planned
from tests.prizes.events import site_of
from tests.support.wrc_events import Enter, Play, after, drawn, with_scores
from wrcdesk.content.documents import texts_in
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.riichi.rules.scoring.standings import open_ties
from wrcdesk.games.riichi.views.player_record import player_record
from wrcdesk.games.riichi.views.standings import standings_of
from wrcdesk.games.riichi.views.standings_table import standings_table
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

WINDS = {"E": "East", "S": "South", "W": "West", "N": "North"}


def from_toml(tmp_path, text, players, **settings):
    (path := tmp_path / "plan.toml").write_text(text)
    return after(planned(str(path), players, **settings), FinishDraw("x"))


def seats_the_final(organizer):
    organizer.next_step()
    assert "level on every tie-break" in organizer.reads()
    organizer.click(organizer.dialog.ok.accessibleName())
    assert not organizer.dialog, organizer.reads()
    return bool(seatings_of(organizer.facts, "FINAL"))


def test_two_who_are_out_and_level_after_a_correction_do_not_hold_up_the_final(organizer):
    facts = after(drawn(16, seated=True, rounds=1, cut=8, uma="0,0,0,0"), PlayByNumber())
    facts = after(facts, Advance("x"), Play("R8"))
    scores = {13: 58_700, 14: 58_600, 15: 58_600, 16: 58_400}
    facts = with_scores(facts, ("Q1", 4, 1), scores, reason="Misread")
    assert open_ties(facts) == [[14, 15]]
    organizer.open_new(play=[Become(facts)])
    assert seats_the_final(organizer)


def test_nor_in_the_event_that_was_reported(organizer, data):
    path = shutil.copyfile(
        data.parent / "cases" / "351fc06" / "level-after-the-cut.wrcdesk",
        organizer.folder / "case.wrcdesk",
    )
    organizer.window.open_event(path)
    organizer.settle()
    assert seats_the_final(organizer)


def test_cards_and_wall_give_the_winds_of_the_hanchan_that_is_due(tmp_path):
    facts = from_toml(tmp_path, "[[stage]]\nhanchan = 2", 8, winds="assigned")
    scene = next(scene for scene in FORMAT.room.scenes if scene.key == "pairings")
    for hanchan in (1, 2):
        seating = facts[Seating]["Q1", 1, hanchan]
        right = {player: WINDS[wind] for player, wind in zip(seating.players, seating.winds)}
        tent = compose(FORMAT, facts, "table-cards", Scope("Q1")).sheets[0].content
        assert {place.name.number: place.role for place in tent.places} == right
        assert tent.caption == f"Hanchan {hanchan}"
        card = scene.content(facts, "Q1").body.cards[0]
        assert {entry.name.number: entry.lead for entry in card.entries} == right
        facts = after(facts, Play("Q1", hanchan=(hanchan,)))


@pytest.mark.parametrize(("carry", "score"), [("none", "76200"), ("1/2", "29900")])
def test_the_ema_score_is_the_total_as_far_as_it_was_carried_on(cli, carry, score):
    plan = f'[[stage]]\n[[stage]]\ncode = "F"\ntakes = 4\ncarry = "{carry}"'
    facts = from_toml(cli.folder, plan, 4)
    facts = with_scores(facts, ("Q1", 1, 1), {1: 91_200, 2: 20_000, 3: 8_000, 4: 800})
    facts = after(facts, Advance("x"))
    facts = with_scores(facts, ("F", 1, 1), {1: 26_800, 2: 40_000, 3: 33_200, 4: 20_000})
    Desk.create(cli.file, "wrc", {}, [Become(after(facts, Advance("x")))]).close()
    leader = next(row for row in cli.rows("ema") if row["Player's last name"] == "001")
    assert leader["Score"] == score


@pytest.mark.parametrize(
    ("times", "days"),
    [
        ({}, ("", "")),
        ({"start.Q1": "2027-07-03 09:30"}, ("", "")),
        ({"start.Q1": "2027-07-03 09:30", "per-day": "1"}, ("04.07.2027", "3-4 July 2027")),
    ],
)
def test_the_ema_report_has_no_day_that_the_timetable_lacks(cli, times, days):
    play = [Enter(4), FinishDraw("x"), Play("Q1"), Play("Q2"), Advance("x")]
    Desk.create(cli.file, "wrc", {"rounds": "2", "cut": "0", **times}, play).close()
    assert {(row["Date"], row["period"]) for row in cli.rows("ema")} == {days}
    assert ("Last day" in cli.errors) == (not days[0])


def test_a_row_with_half_a_tenth_carried_adds_up(tmp_path):
    plan = '[[stage]]\n[[stage]]\ncode = "F"\nrounds = 2\ntakes = 4\ncarry = "1/2"'
    facts = from_toml(tmp_path, plan, 4)
    facts = with_scores(facts, ("Q1", 1, 1), {1: 106_700, 2: 10_000, 3: 3_000, 4: 300})
    facts = after(facts, Advance("x"))
    for code, last in (("F1", 14_400), ("F2", 12_300)):
        scores = {1: last, 2: 40_000, 3: 35_000, 4: 45_000 - last}
        facts = with_scores(facts, (code, 1, 1), scores)
    standings = standings_table(facts, standings_of(facts))
    rows = (dict(zip((column.key for column in standings.columns), row)) for row in standings.rows)
    row = next(row for row in rows if row["name"].number == 1)
    figures = [str(row[key]) for key in ("carried", "F1", "F2", "total")]
    assert figures == ["45.85", "-30.6", "-32.7", "-17.45"]
    assert Decimal("45.85") in [row[6] for row in player_record(facts, 1).rows]
    site = site_of("wrc", facts)
    assert "Carried in +45.85" in site and "−17.45" in site


def test_asking_to_print_the_countries_stores_nothing(organizer):
    organizer.open_new(settings={"rounds": "1"}, play=[Enter(16), FinishDraw("x"), Play("Q1")])
    organizer.go_to("standings")
    organizer.choose("Standings of", "Countries")
    before = organizer.facts
    organizer.press("Ctrl+P")
    assert organizer.window.view.page_key == "print" and organizer.facts is before
    assert "Japan" in texts_in(organizer.page._chosen[0].document)
