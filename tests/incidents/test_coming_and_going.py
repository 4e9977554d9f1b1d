"""Nobody gains or pays by the desk's guess about who was there."""

import pytest

from tests.incidents.events import cut_made, qualifying_totals, table, with_points
from tests.incidents.test_window import Become
from tests.plans.playing import exported, planned
from tests.support.wrc_events import Play, after, drawn, entered, with_scores
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import AllotSlots, DrawSeat, DrawThoseHere, FinishDraw
from wrcdesk.games.riichi.actions.names import AddNames
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.players import CheckIn, NoShow
from wrcdesk.games.riichi.actions.reseating import Reseat
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.returns import Return
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.roster import entrants, ever_seated, substitutes
from wrcdesk.games.riichi.rules.attendance.turns import waiting_in
from wrcdesk.games.riichi.rules.invariants import faults
from wrcdesk.games.riichi.rules.plan.rounds import whereabouts
from wrcdesk.games.riichi.rules.rows import Player, Seating, TableChange
from wrcdesk.games.riichi.rules.scoring.points import POINT
from wrcdesk.games.riichi.rules.scoring.standings import standings
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.views.player_record import entries
from wrcdesk.games.riichi.views.remarks import stepped_in
from wrcdesk.gui.riichi.incidents.no_show import mark_no_show


def standing(facts, player):
    found = next(each for each in standings(facts) if each.player == player)
    return found.total / POINT, found.lasts


def club_day(players, **settings):
    facts = after(planned("club-day", players, **settings), FinishDraw("x"))
    return after(facts, Play("Q1"), Play("Q2"), Play("Q3"))


@pytest.mark.parametrize(("answer", "is_hers"), [("they played", True), ("did not play", False)])
def test_the_window_asks_whether_a_leaver_played_the_hanchan_that_is_not_typed(
    organizer, answer, is_hers
):
    organizer.open_new(play=[Become(after(drawn(16, seated=True, cut=0), StartRound("Q1")))])
    organizer.press("Ctrl+K")
    organizer.type("withdraw a player\n")
    organizer.type("5")
    before = organizer.facts
    organizer.click("Withdraw")
    assert "Round 1, table 2 has no result yet. Did they play it?" in organizer.reads()
    assert organizer.facts is before
    organizer.choose("From", answer)
    organizer.click("Withdraw")
    assert (5 in whereabouts(organizer.facts, "Q1")) == is_hers
    assert 5 not in whereabouts(organizer.facts, "Q2")


@pytest.mark.parametrize("players", [12, 13])
def test_it_asks_too_in_a_round_that_the_hall_played_and_nobody_started(organizer, players):
    facts = after(planned("club-day", players), FinishDraw("x"), Play("Q1"))
    leaver = min(whereabouts(facts, "Q2"))
    organizer.open_new(play=[Become(facts)])
    organizer.press("Ctrl+K")
    organizer.type(f"withdraw a player\n{leaver}")
    assert "Did they play it?" in organizer.reads()
    organizer.choose("From", "they played")
    organizer.wait_for(lambda: "Will be recorded" in organizer.reads())
    organizer.click("Withdraw")
    assert whereabouts(organizer.facts, "Q2") == whereabouts(facts, "Q2")
    assert leaver not in whereabouts(organizer.facts, "Q3")


def test_the_command_line_says_whose_the_untyped_score_will_not_be():
    facts = after(drawn(16, seated=True, cut=0), StartRound("Q1"))
    told = "Round 1, table 2: the score in the chair of Player 005 (no. 5) will not be theirs."
    assert told in Withdraw([5]).run(facts).notes


@pytest.mark.parametrize("players", [12, 13])
@pytest.mark.parametrize("has_begun", [False, True])
def test_leaving_a_club_day_is_free(players, has_begun):
    facts = club_day(players)
    before = standing(facts, 1)
    facts = after(facts, *[StartRound("Q4")] if has_begun else [], Withdraw([1]), Play("Q4"))
    assert standing(facts, 1) == before
    assert list(faults(facts)) == []


def test_but_a_hanchan_that_is_given_up_in_the_middle_is_missed():
    facts = club_day(12)
    total, lasts = standing(facts, 1)
    facts = after(facts, StartRound("Q4"), Withdraw([1], midway=True), Play("Q4"))
    assert standing(facts, 1) == (total - 30, lasts + 1)


def test_one_win_in_the_league_stays_the_average_also_after_coming_back():
    facts = after(planned("league", 9), FinishDraw("x"))
    winner, *others = table(facts, "Q1", 1)
    scores = dict(zip((winner, *others), (42_100, 32_900, 25_000, 20_000)))
    facts = after(with_scores(facts, ("Q1", 1, 1), scores), Play("Q1"), Withdraw([winner]))
    facts = after(facts, Advance("x"), Play("Q2"), Advance("x"), Play("Q3"))
    for each in (facts, after(facts, Return(winner))):
        row = next(row for row in exported(each, "standings") if row["player"] == winner)
        assert (str(row["total"]), str(row["average"])[:4], row["lasts"]) == ("27.1", "27.1", 0)


@pytest.mark.parametrize("absence", [Withdraw, lambda who: Miss(who, ["Q4"])])
def test_nobody_pays_for_a_round_that_they_were_drawn_to_sit_out(absence):
    facts = club_day(13, leaving="missed")
    (player,) = waiting_in(facts, "Q4")
    later = after(facts, absence([player]), Play("Q4"))
    assert standing(later, player) == standing(facts, player)


def test_nor_for_one_whose_pattern_leaves_their_seed_out(tmp_path):
    plan = tmp_path / "plan.toml"
    plan.write_text(
        '[[stage]]\n[[stage]]\ncode = "F"\nrounds = 3\ntakes = 5\n'
        'seating = ["1 2 3 4", "1 2 3 5", "1 2 4 5"]\n[[stage]]\ntakes = 4\n'
    )
    facts = after(planned(str(plan), 8), FinishDraw("x"), Play("Q1"), Advance("x"))
    seeds = {row["seed"]: row["player"] for row in exported(facts, "stage", "F1")}
    fourth = seeds[4]
    facts = after(facts, Play("F1"))
    total = tallies(facts, 2)[fourth].total
    facts = after(facts, Withdraw([fourth]), Advance("x"), Play("F2"))
    assert tallies(facts, 2)[fourth].total == total
    facts = after(facts, Advance("x"), Play("F3"))
    assert tallies(facts, 2)[fourth].total == total - 30 * POINT


@pytest.mark.parametrize(
    ("answer", "seated"), [("Draw the 9 who are here", 9), ("Draw all 12", 12)]
)
def test_the_draw_asks_about_those_who_are_not_checked_in(organizer, answer, seated):
    organizer.open_new(play=[Become(after(planned("club-day", 12), CheckIn(range(1, 10))))])
    organizer.next_step()
    assert "3 players are not checked in: Player 010, Player 011, Player 012" in organizer.reads()
    assert not organizer.facts[Seating]
    organizer.click(answer)
    organizer.wait_for(lambda: organizer.facts[Seating])
    assert ever_seated(organizer.facts) == set(range(1, seated + 1))


def test_the_command_line_names_them():
    facts = after(planned("club-day", 12), CheckIn(range(1, 12)))
    assert "Drawn, but not checked in: Player 012 (no. 12)." in FinishDraw("x").run(facts).notes


@pytest.mark.parametrize("plan", ["club-day", "ema-weekend", "wrc"])
@pytest.mark.parametrize("comes", [CheckIn([12]), AddNames("player 012")])
def test_a_no_show_who_turns_up_is_a_late_entry(plan, comes):
    facts = after(planned(plan, 44), CheckIn(range(13, 45)), CheckIn(range(1, 11)))
    outcome = comes.run(after(facts, DrawThoseHere("x")))
    assert "not yet seated: Player 012" in outcome.notes[0]
    facts = after(outcome.facts, FinishDraw("x"))
    assert 12 in ever_seated(facts) and 11 not in ever_seated(facts)
    assert list(faults(facts)) == []


def test_who_turns_up_after_play_began_pays_nothing_on_a_club_day():
    facts = after(planned("club-day", 12), CheckIn(range(1, 12)), DrawThoseHere("x"), Play("Q1"))
    facts = after(facts, CheckIn([12]), FinishDraw("x"))
    assert 12 in whereabouts(facts, "Q2") and standing(facts, 12) == (0, 0)


def test_a_latecomer_who_has_been_seated_is_no_longer_said_to_wait(organizer):
    organizer.open_new(play=[Become(after(planned("club-day", 8), FinishDraw("x")))])
    organizer.go_to("players")
    organizer.fill("New player", "Zoe\n")
    assert "not yet seated: Zoe" in organizer.reads()
    organizer.session.apply(FinishDraw("x"))
    assert "not yet seated" not in organizer.reads()


@pytest.fixture(scope="module")
def registered():
    """All but two of slot 1 have drawn, and so slot 4 has seats for two substitutes."""
    facts = after(entered(62), AllotSlots())
    absent = [player.number for player in entrants(facts) if player.slot == 1][:2]
    draws = (DrawSeat(p.number, seed="x") for p in entrants(facts) if p.number not in absent)
    return after(facts, *draws), absent


def tickets(facts):
    return {player.number: (player.slot, player.seat) for player in entrants(facts)}


def test_substitutes_stay_in_one_slot_and_whoever_makes_room_is_named(organizer, registered):
    facts, absent = registered
    organizer.open_new(play=[Become(after(facts, FinishDraw("x")))])
    for no_show in absent:
        before = tickets(organizer.facts)
        mark_no_show(organizer.session, [no_show])
        organizer.settle()
        if no_show == absent[1]:
            organizer.choose("Substitutes", "1 more has been found")
        told = organizer.reads()
        organizer.click("Mark as a no-show")
        now = tickets(organizer.facts)
        (mover,) = (player for player in now if now[player] != before[player])
        assert now[mover] == before[no_show]
        assert f"Player {mover:03} (no. {mover}) gets slot 1, seat {now[mover][1]}" in told
        assert "pins" not in told
    assert [player.slot for player in substitutes(organizer.facts)] == [4] * 4
    assert organizer.session.desk.check() == []


def test_during_registration_those_who_make_room_draw_again(registered):
    facts, absent = registered
    outcome = NoShow(absent, 1).run(facts)
    again = [player for player in entrants(outcome.facts) if not player.seat]
    assert [player.slot for player in again] == [1, 1]
    assert all(
        f"{player.name} (no. {player.number}) draws from slot 1" in " ".join(outcome.notes)
        for player in again
    )
    facts = after(outcome.facts, FinishDraw("x"))
    assert [player.slot for player in substitutes(facts)] == [4] * 4
    assert not facts[TableChange] and list(faults(facts)) == []


def test_if_every_seat_is_to_stand_no_pins_are_blamed(registered):
    facts, absent = registered
    outcome = NoShow(absent, 1, seats_stand=True).run(facts)
    assert tickets(outcome.facts).items() <= tickets(facts).items()
    assert any(note.startswith("So that no two substitutes meet") for note in outcome.notes)


def test_a_reserve_who_comes_in_twice_is_in_for_the_second_leaver():
    facts = after(cut_made(), Withdraw([5]))
    facts = after(facts, GivePenalties([Charge("Q1", 33, 150, "Found later")]), Reseat("R32", "x"))
    assert 33 not in whereabouts(facts, "R32") and qualifying_totals(facts)[34] > 26.5
    facts = with_points(facts, ("R32", 1, 1), (30, 10, -10, -30))
    leaver = table(facts, "R32", 1)[1]
    facts = after(facts, Withdraw([leaver]))
    assert 33 in table(facts, "R32", 1, 2)
    assert stepped_in(facts, ["R32"], 33).endswith(f"{leaver:03}")
    assert stepped_in(facts, ["R32"], 34).endswith("005")
    assert [entry.what for entry in entries(facts, 5)][-1] == "Replaced by Player 034"
    starts = [entry.points / POINT for entry in entries(facts, 33) if "stepping in" in entry.what]
    assert starts == [-40]
    assert facts[Player][33].status == "active" and list(faults(facts)) == []
