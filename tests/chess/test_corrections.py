import pytest

from tests.support.hybrid_events import Play, drawn, finished, scored, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.results import EnterGames, VoidGame
from wrcdesk.games.chess.actions.rulings import LiftRuling, RuleMatch
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.rules.matches import state_of
from wrcdesk.games.chess.rules.paired import match_of_player
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.rows import Game, Match, Ruling, VoidedGame
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.views.audit import audit

TOP, SEMI, FINAL = ("QF", 1, 1), ("SF", 1, 1), ("FINAL", 1, 1)
SIXTEEN = drawn(16, groups=2)
OPPONENT = SIXTEEN[Match][TOP].lower
PAIRED = after(SIXTEEN, Play("QF"), Advance("test"))
CLOSED = finished(16, groups=2)


def corrected(facts, key, upper_scores, reseat=False):
    games = [scored(facts, key, n, score) for n, score in enumerate(upper_scores, start=1)]
    outcome = EnterGames(games, "Sheet misread", reseat).run(facts)
    assert list(ChessFormat().faults(outcome.facts)) == []
    return outcome


def test_changing_a_result_needs_a_reason_and_repeating_it_changes_nothing():
    with pytest.raises(NeedsReason):
        after(CLOSED, EnterGames([scored(CLOSED, TOP, 1, "=")]))
    assert after(CLOSED, EnterGames([scored(CLOSED, TOP, 1, "1")])) == CLOSED


def test_a_correction_that_leaves_the_winner_touches_one_game_and_tells_both_values():
    outcome = corrected(CLOSED, TOP, "=")
    assert [change.table for change in CLOSED.changes_to(outcome.facts)] == [Game]
    assert "→" in outcome.sentence and "½–½" in outcome.sentence
    assert outcome.notes == ()


def test_an_unplayed_round_can_be_reseated():
    outcome = corrected(PAIRED, TOP, "00", reseat=True)
    assert outcome.facts[Match][SEMI] == PAIRED[Match][SEMI]._replace(upper=OPPONENT)
    assert f"would now send Player{OPPONENT:04}, Test (entry no. {OPPONENT}) on" in outcome.notes[0]
    assert not outcome.facts[Ruling]


def test_a_later_round_is_kept_by_default_and_the_ruling_recorded():
    facts = corrected(CLOSED, TOP, "00").facts
    assert facts[Ruling] == {TOP: Ruling(*TOP, 1, "Sheet misread", kept=True)}
    assert {change.table for change in CLOSED.changes_to(facts)} == {Game, Ruling}
    assert corrected(facts, TOP, "11").facts == CLOSED


def test_reseating_a_played_round_voids_only_the_games_on_that_path():
    facts = corrected(CLOSED, TOP, "00", reseat=True).facts
    voided = {game[1:8] for game in facts[VoidedGame].values()}
    assert voided == {game for game in CLOSED[Game].values() if game.match in (SEMI, FINAL)}
    assert len(facts[Game]) == len(CLOSED[Game]) - 4
    assert (qualifiers(facts), settings(facts).closed) == ({2: 2}, False)
    facts = after(facts, Play("SF"), Advance("s"), Play("FINAL"), Advance("s"))
    assert qualifiers(facts) == {1: 4, 2: 2}


def test_a_match_made_level_can_play_its_tie_breaks_while_the_next_round_is_kept():
    outcome = corrected(PAIRED, TOP, "10")
    assert "is now undecided" in outcome.notes[0]
    assert state_of(outcome.facts, TOP).due == (3, 4)
    assert not with_games(outcome.facts, TOP, "1011")[Ruling]
    lost = corrected(outcome.facts, TOP, "1000", reseat=True).facts
    assert lost[Match][SEMI].upper == OPPONENT


def test_or_that_pairing_is_taken_back_until_the_match_is_decided():
    facts = corrected(PAIRED, TOP, "10", reseat=True).facts
    assert set(PAIRED[Match]) - set(facts[Match]) == {SEMI}
    assert after(with_games(facts, TOP, "1000"), Advance("s"))[Match][SEMI].upper == OPPONENT


def test_a_kept_pairing_can_still_be_reseated_by_lifting_the_ruling():
    facts = after(corrected(PAIRED, TOP, "00").facts, LiftRuling(TOP, "Appeal upheld"))
    assert facts == corrected(PAIRED, TOP, "00", reseat=True).facts


def test_games_made_needless_stay_on_record_and_count_again_when_called_for():
    level = with_games(SIXTEEN, TOP, "==00")
    outcome = corrected(level, TOP, "1")
    state = state_of(outcome.facts, TOP)
    assert (state.winner, state.play.halves, len(outcome.facts[Game])) == (1, (3, 1), 4)
    assert "games 3, 4 no longer count" in outcome.notes[0]
    assert corrected(outcome.facts, TOP, "=").facts == level


def test_a_voided_game_is_kept_and_due_again_with_its_colours():
    played = with_games(SIXTEEN, TOP, "11")
    facts = after(played, VoidGame(TOP, 2, "Server fault"))
    assert facts[VoidedGame][1] == VoidedGame(1, *played[Game][*TOP, 2], "Server fault")
    assert state_of(facts, TOP).due == (2,)
    assert with_games(facts, TOP, "11")[Game] == played[Game]


def test_a_corrected_final_changes_the_qualifier_of_a_closed_event():
    outcome = corrected(CLOSED, FINAL, "00")
    assert (qualifiers(outcome.facts), settings(outcome.facts).closed) == ({1: 4, 2: 2}, True)
    assert outcome.notes == (
        "Group 1: Player0004, Test (entry no. 4) qualifies in place of "
        "Player0001, Test (entry no. 1).",
    )


def test_the_right_winner_of_a_preliminary_match_takes_over_the_place_without_a_new_draw():
    facts, key = after(drawn(14, groups=1), Play("PRE"), Advance("s")), ("PRE", 0, 1)
    wrong, right = facts[Match][key].sides
    reseated = corrected(facts, key, "00", reseat=True).facts
    place = match_of_player(facts, "QF")[wrong]
    assert reseated[Match][place.key].sides == tuple(
        right if p == wrong else p for p in place.sides
    )
    assert sum(change.table is Match for change in facts.changes_to(reseated)) == 1
    assert corrected(reseated, key, "11", reseat=True).facts == facts
    with pytest.raises(Refusal, match="groups are drawn"):
        after(facts, RuleMatch(key, None, "Both cheated"))


def test_a_return_after_the_walkover_was_used_keeps_the_next_round():
    facts = after(SIXTEEN, Withdraw([1]), Play("QF"), Advance("s"), Reinstate([1], "Mistaken"))
    assert facts[Ruling][TOP] == Ruling(*TOP, OPPONENT, "Mistaken", kept=True)


def test_the_audit_of_a_sound_round_adds_up():
    facts = after(drawn(7, groups=1), Withdraw([2]), Play("QF"))
    found = audit(facts, "QF")
    assert (found.adds_up, found.findings) == (True, [])
    assert found.sums == [
        "Matches: 4 = 2 decided by games + 1 by bye + 1 by walkover + 0 by ruling + 0 open",
        "Points, one a game: 4 = 2 for White + 2 for Black + 0 not awarded. Games forfeited: 0",
        "Players: 7 = 4 through + 3 out + 0 still playing",
    ]


def test_the_audit_names_the_boards_that_do_not_add_up():
    twice_white = [Game(*TOP, number, 1, OPPONENT, "1-0") for number in (1, 2)]
    facts = after(SIXTEEN, EnterGames(twice_white), Play("QF"), VoidGame(("QF", 2, 3), 1, "Lost"))
    found = audit(facts, "QF")
    assert found.verdict == "Quarter-finals: look at boards 1, 7."
    assert [finding.text for finding in found.findings] == [
        "Player0001, Test had White in games 1 and 2.",
        "Game 1 is due.",
    ]
