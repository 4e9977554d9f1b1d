from itertools import product

import pytest

from tests.support.hybrid_events import Play, drawn, finished, scored, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.chess.actions.advance import Advance, MoveOn
from wrcdesk.games.chess.actions.results import EnterGames, SwapColours
from wrcdesk.games.chess.actions.rulings import PlayOn, RuleFor, RuleMatch, candidates
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.rules import matches
from wrcdesk.games.chess.rules.ladder import read_result, with_colours_swapped
from wrcdesk.games.chess.rules.matches import game_of, state_of
from wrcdesk.games.chess.rules.progress import progress, qualifiers, rounds
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Game, Match
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.views.game_lines import standing_in_words
from wrcdesk.games.chess.views.tables import results_table

TOP, SEMI, FINAL = ("QF", 1, 1), ("SF", 1, 1), ("FINAL", 1, 1)
EIGHT = drawn(8, groups=1)
OPPONENT = EIGHT[Match][TOP].lower


def white_in(facts, number):
    return game_of(facts, facts[Match][TOP], number).white


def entering(facts, number, result):
    return after(
        facts, EnterGames([game_of(facts, facts[Match][TOP], number)._replace(result=result)])
    )


def test_every_course_of_a_match_ends_as_the_ladder_says():
    value = {"1": 1, "=": 0, "0": -1}
    for course in map("".join, product("1=0", repeat=5)):
        length = next((n for n in (2, 4) if sum(value[s] for s in course[:n])), 5)
        facts = with_games(EIGHT, TOP, course[: length - 1])
        assert state_of(facts, TOP)[1:3] == ("playing", None)
        facts = with_games(facts, TOP, course[:length])
        lead = sum(value[score] for score in course[:length])
        black = OPPONENT if white_in(facts, 5) == 1 else 1
        state = state_of(facts, TOP)
        assert (state.winner, state.due) == (1 if lead > 0 else OPPONENT if lead else black, ())


@pytest.mark.parametrize(
    ("course", "due"), [("", (1, 2)), ("1", (2,)), ("10", (3, 4)), ("==1", (4,)), ("==10", (5,))]
)
def test_tie_breaks_become_due_only_when_the_match_is_level(course, due):
    assert state_of(with_games(EIGHT, TOP, course), TOP).due == due


@pytest.mark.parametrize(
    ("course", "number"), [("", 3), ("1", 3), ("1=", 3), ("==", 5), ("====", 6)]
)
def test_a_game_that_is_not_due_is_refused(course, number):
    with pytest.raises(Refusal, match=f"game {number} is not due"):
        after(with_games(EIGHT, TOP, course), EnterGames([Game(*TOP, number, 1, OPPONENT, "1-0")]))


def test_a_game_against_the_wrong_opponent_is_refused():
    with pytest.raises(Refusal, match="not the players"):
        after(EIGHT, EnterGames([Game(*TOP, 1, 1, 2, "1-0")]))


def test_a_forfeit_scores_like_a_win_and_a_double_forfeit_for_nobody():
    facts = entering(entering(EIGHT, 1, "+-"), 2, "--")
    assert state_of(facts, TOP).winner == white_in(EIGHT, 1)
    assert state_of(entering(entering(EIGHT, 1, "--"), 2, "1/2-1/2"), TOP).due == (3, 4)


def test_two_double_forfeits_call_for_a_ruling_and_not_for_tie_breaks():
    half = entering(EIGHT, 1, "--")
    assert state_of(half, TOP).due == (2,)
    outcome = EnterGames([game_of(half, half[Match][TOP], 2)._replace(result="--")]).run(half)
    deserted = outcome.facts
    assert (state_of(deserted, TOP).how, state_of(deserted, TOP).due) == ("stuck", ())
    assert "Make a ruling" in outcome.notes[0]
    assert state_of(after(deserted, RuleFor(1, "Came at last")), TOP).winner == 1
    assert state_of(after(deserted, PlayOn(TOP, "Both were stuck in a train")), TOP).due == (3, 4)
    assert state_of(entering(deserted, 3, "1-0"), TOP).due == (4,)


@pytest.mark.parametrize(
    ("first", "second", "white_first_goes_on"),
    [("1/2-0", "1/2-1/2", True), ("0-1/2", "0-0", False), ("0-1", "0-1/2", False)],
)
def test_an_arbiter_can_award_less_than_a_whole_point(first, second, white_first_goes_on):
    state = state_of(entering(entering(EIGHT, 1, first), 2, second), TOP)
    assert state.how == "games"
    assert (state.winner == white_in(EIGHT, 1)) == white_first_goes_on


def test_swapping_colours_leaves_each_player_an_odd_score():
    assert with_colours_swapped(Game(*TOP, 1, 1, 2, "1/2-0")) == Game(*TOP, 1, 2, 1, "0-1/2")


def test_the_world_cups_ladder_has_two_rapid_and_two_blitz_pairs():
    facts = drawn(
        8,
        groups=1,
        classical_time="40/90, 30+30",
        rapid_time="15+10",
        second_rapid_games=2,
        blitz_games=2,
        blitz_time="5+3",
        second_blitz_games=2,
    )
    assert [(s.title, [*s.games], str(s.clock)) for s in settings(facts).ladder] == [
        ("Classical", [1, 2], "90′/40 + 30′ + 30″"),
        ("Rapid", [3, 4], "15′ + 10″"),
        ("Rapid", [5, 6], "10′ + 10″"),
        ("Blitz", [7, 8], "5′ + 3″"),
        ("Blitz", [9, 10], "3′ + 2″"),
        ("Armageddon", [11], "5′ v 4′"),
    ]
    assert state_of(with_games(facts, TOP, "=" * 10), TOP).due == (11,)
    assert state_of(with_games(facts, TOP, "==10=1"), TOP).winner == 1


@pytest.mark.parametrize(
    ("typed", "title", "as_pgn"),
    [
        ("10+3", "Rapid", "600+3"),
        ("10", "Blitz", "600"),
        ("8+2", "Blitz", "480+2"),
        ("29+30", "Rapid", "1740+30"),
        ("30+30", "Classical", "1800+30"),
        ("40/90+30:30+30", "Classical", "40/5400+30:1800+30"),
        ("40/20,20/20,60", "Rapid", "40/1200:20/1200:3600"),
    ],
)
def test_games_are_called_what_fide_calls_their_time_control(typed, title, as_pgn):
    stage = settings(drawn(8, groups=1, classical_time=typed)).ladder[0]
    assert (stage.title, stage.clock.in_seconds) == (title, as_pgn)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("90/40,30+30", "moves come first"), ("40/90+5,30+30", "One increment"), ("40/90", "like")],
)
def test_a_time_control_that_could_be_misread_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        drawn(8, groups=1, classical_time=typed)


def test_a_double_forfeit_in_the_armageddon_waits_for_the_arbiter():
    facts = after(entering(with_games(EIGHT, TOP, "===="), 5, "--"), Play("QF"))
    with pytest.raises(Refusal, match="ruling is needed on board 1"):
        after(facts, Advance("s"))
    with pytest.raises(NeedsReason):
        after(facts, RuleFor(OPPONENT, " "))
    assert after(facts, RuleFor(OPPONENT, "Lot"), Advance("s"))[Match][SEMI].upper == OPPONENT


def test_a_ruling_for_a_player_needs_an_open_match():
    with pytest.raises(Refusal, match="in no open match"):
        after(with_games(EIGHT, TOP, "11"), RuleFor(OPPONENT, "Why not"))


def test_colours_reverse_within_a_stage_and_follow_a_swap():
    assert {white_in(EIGHT, 1), white_in(EIGHT, 2)} == {1, OPPONENT}
    swapped = after(EIGHT, SwapColours(TOP, 1))
    assert (white_in(swapped, 1), white_in(swapped, 2)) == (white_in(EIGHT, 2), white_in(EIGHT, 1))
    assert white_in(swapped, 3) == white_in(EIGHT, 3) != white_in(EIGHT, 4)
    back = after(swapped, SwapColours(TOP, 2))
    assert (white_in(back, 1), white_in(back, 2)) == (white_in(EIGHT, 1), white_in(EIGHT, 2))


def test_colours_do_not_depend_on_which_group_moves_on_first():
    played = after(drawn(16, groups=2), Play("QF"))
    apart = after(played, MoveOn([2], "first"), MoveOn([1], "second"))
    assert apart == after(played, Advance("first"))


def test_a_longer_stage_ends_as_soon_as_the_lead_cannot_be_caught():
    facts = drawn(8, groups=1, classical_games=4)
    assert state_of(with_games(facts, TOP, "11"), TOP).due == (3, 4)
    assert state_of(with_games(facts, TOP, "11="), TOP).winner == 1


def test_the_ladder_can_have_blitz_and_no_armageddon():
    facts = drawn(8, groups=1, blitz_games=2, armageddon_games=0, blitz_time="3′ + 2″")
    assert [str(s.clock) for s in settings(facts).ladder] == ["120′ + 30″", "10′ + 3″", "3′ + 2″"]
    assert state_of(with_games(facts, TOP, "===="), TOP).due == (5, 6)
    assert state_of(with_games(facts, TOP, "======"), TOP).how == "stuck"


def test_only_stages_that_nobody_has_played_can_change():
    facts = after(with_games(EIGHT, TOP, "=="), ChangeSettings({"rapid-games": "0"}))
    assert str(settings(facts).stage_of(*state_of(facts, TOP).due).clock) == "5′ v 4′"
    for key, value in (("classical-games", "4"), ("groups", "2"), ("rapid-time", "fast")):
        with pytest.raises(Refusal) as refusal:
            after(facts, ChangeSettings({key: value}))
        assert refusal.value.field == key


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("½ - ½", "1/2-1/2"),
        ("0.5-0.5", "1/2-1/2"),
        ("1:0", "1-0"),
        ("0–1", "0-1"),
        ("+/-", "+-"),
        ("- : +", "-+"),
        ("--", "--"),
    ],
)
def test_results_are_read_as_people_write_them(typed, stored):
    assert read_result(typed) == stored


def test_byes_block_nothing_and_are_no_games():
    facts = drawn(4, groups=1)
    assert rounds(facts)[0].state == "complete"
    assert boards(facts, "QF") == {}
    assert len(finished(4, groups=1)[Game]) == 2 * 3


def test_a_group_moves_on_alone_and_keeps_its_board_numbers():
    facts = drawn(16, groups=2)
    for number in (1, 2, 3, 4):
        facts = with_games(facts, ("QF", 2, number), "11")
    with pytest.raises(Refusal, match="missing on board 1"):
        after(facts, MoveOn([1], "s"))
    facts = after(facts, MoveOn([2], "s"))
    assert boards(facts, "SF") == {("SF", 2, 1): 3, ("SF", 2, 2): 4}
    assert [(p.stage, p.round, p.open) for p in progress(facts)] == [
        ("playing", "QF", 4),
        ("playing", "SF", 2),
    ]
    # The others follow while its semi-finals are still open.
    assert len(boards(after(facts, Play("QF"), Advance("s")), "SF")) == 4


def test_a_withdrawal_is_a_walkover_and_the_games_stay_on_record():
    facts = after(with_games(EIGHT, TOP, "1"), Withdraw([1]))
    state = state_of(facts, TOP)
    assert (state.how, state.winner, state.due, len(facts[Game])) == ("walkover", OPPONENT, (), 1)
    with pytest.raises(Refusal, match="it is a walkover"):
        after(facts, EnterGames([scored(facts, TOP, 2, "1")]))
    assert state_of(after(facts, Reinstate([1])), TOP).due == (2,)


def test_a_winner_who_leaves_gives_the_next_opponent_a_walkover():
    facts = after(EIGHT, Play("QF"), Withdraw([1], disqualify=True), Advance("s"))
    assert state_of(facts, TOP).winner == 1
    assert state_of(facts, SEMI)[1:3] == ("walkover", facts[Match][SEMI].lower)


def test_when_both_are_gone_the_next_opponent_has_a_walkover():
    facts = after(EIGHT, Withdraw([1, OPPONENT]), Play("QF"), Advance("s"))
    assert facts[Match][SEMI].upper is None
    assert state_of(facts, SEMI)[1:3] == ("walkover", facts[Match][SEMI].lower)


def test_a_walkover_stands_when_its_winner_leaves_in_a_later_round():
    facts = after(EIGHT, Withdraw([1]), Play("QF"), Advance("s"), Withdraw([OPPONENT]))
    assert state_of(facts, TOP)[1:3] == ("walkover", OPPONENT)
    assert list(ChessFormat().faults(facts)) == []


def test_a_group_left_with_nobody_waits_for_a_ruling():
    facts = after(EIGHT, Play("QF"), Advance("s"), Play("SF"), Advance("s"), Withdraw([1, 2]))
    with pytest.raises(Refusal, match="Nobody is left in group 1"):
        after(facts, Advance("s"))
    with pytest.raises(Refusal, match="gone"):
        after(facts, RuleFor(1, "Favourite"))
    assert qualifiers(after(facts, RuleFor(3, "Best of the rest"), Advance("s"))) == {1: 3}
    empty = after(facts, RuleMatch(FINAL, None, "Place lapses"), Advance("s"))
    assert (qualifiers(empty), settings(empty).closed) == ({}, True)


def test_a_qualifier_disqualified_after_closing_reopens_the_group():
    outcome = Withdraw([1], disqualify=True).run(finished(8, groups=1))
    assert qualifiers(outcome.facts) == {}
    assert "Group 1: nobody qualifies in place of Player0001, Test (entry no. 1)." in outcome.notes
    assert qualifiers(after(outcome.facts, RuleFor(2, "Runner-up"), Advance("s"))) == {1: 2}


def test_a_player_left_out_of_the_draw_cannot_simply_come_back():
    facts = after(drawn(9, groups=1), Withdraw([1]), Play("PRE"), Advance("s"))
    with pytest.raises(Refusal, match="left out of the draw"):
        after(facts, Reinstate([1]))


def test_the_results_say_why_a_level_match_or_an_empty_one_ended():
    facts = with_games(drawn(8, groups=1), ("QF", 1, 1), "=====")
    facts = after(facts, Withdraw(facts[Match]["QF", 1, 2].players))
    notes = [row[-1] for row in results_table(facts, "QF").rows]
    assert notes == ["Black in a drawn armageddon", "Walkover: nobody goes on", "", ""]
    told = standing_in_words(facts, matches.state_of(facts, ("QF", 1, 1)))
    assert told.startswith("Black in a drawn armageddon: Player")


def test_withdrawing_does_not_lift_a_disqualification():
    facts = after(drawn(8, groups=1), Withdraw([1], disqualify=True))
    assert Withdraw([1]).run(facts).facts == facts


def test_a_beaten_player_can_be_ruled_through_only_when_the_group_has_nobody():
    facts, final = (
        after(drawn(4, groups=1), Advance("x"), Play("SF"), Advance("x")),
        ("FINAL", 1, 1),
    )
    assert candidates(facts, final) == [1, 2]
    facts = after(facts, Withdraw([1, 2]), RuleMatch(final, 3, "Best of the rest"))
    assert sorted(candidates(facts, final)) == [3, 4]
