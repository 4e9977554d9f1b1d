"""Seeded days on which anything can happen, in every shape of first stage."""

import os
import random
from contextlib import suppress

import pytest

from tests.projector.test_public_view import public
from tests.support.first_stages import PLAYED, PlayRounds, by_lot, swiss, trf_of
from tests.support.hybrid_events import Play, entered, lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.core.lots import lot_faults
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.byes import SetByes
from wrcdesk.games.chess.actions.cut import EndNow
from wrcdesk.games.chess.actions.draw import Draw, TakeBackDraw
from wrcdesk.games.chess.actions.fair_play import Disqualify
from wrcdesk.games.chess.actions.pairing import PairByHand, PairRound
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.results import EnterGames, VoidGame
from wrcdesk.games.chess.actions.rulings import RuleFor
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.rules.first_stage.outings import game_on, outings
from wrcdesk.games.chess.rules.ladder import HALF_POINTS
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Annulment, Game, Match, Player
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.views.audit import audit
from wrcdesk.games.chess.views.game_lines import game_lines, lines_table
from wrcdesk.games.chess.views.player_record import player_record, whereabouts
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room_state import BY_HAND, Publishing

FORMAT = ChessFormat()
SHAPES = (
    {"bracket": "swiss", "rounds": 3},
    {"bracket": "swiss", "rounds": 2, "cut": 4, "third_place": "yes", "colours": "alternate"},
    {"bracket": "swiss", "rounds": 2, "cut": 5, "places": 2, "seeding": "lot", "bye_points": 0},
    {"bracket": "round-robin"},
    {"bracket": "round-robin", "pools": 2, "cut": 3, "colours": "seed"},
    {"bracket": "round-robin", "pools": 3, "cycles": 2},
)


def something_that_happens(facts, lot):
    player, code = lot.choice([*facts[Player]]), lot.choice(round_codes(facts))
    games = [game for game in facts[Game].values() if game.result]
    field = lot.sample([*seeds(facts)], len(seeds(facts)))
    ways = [
        *[(Advance if facts[Match] else Draw)(str(lot.random()))] * 7,
        *(
            Play(c, by_lot(lot.random(), 0.15))
            for c in round_codes(facts) * 7
            if open_matches(facts, c)
        ),
        Withdraw([player], plays_on=lot.random() < 0.3),
        Reinstate([player]),
        Disqualify([player], comes_back=lot.random() < 0.5, annul=lot.random() < 0.5),
        AddPlayer({"name": f"Late {len(facts[Player])}", "rating": lot.choice(("", "2797"))}),
        SetByes({(code, player): lot.choice((0, 1, None))}),
        PairByHand(code, list(zip(field[::2], [*field[1::2], 0])), "Why", "x"),
        TakeBackDraw(),
        PairRound("x"),
        RuleFor(player, "Why"),
        ChangeSettings({lot.choice(("rounds", "cut")): lot.choice("234")}),
    ]
    for game in lot.sample(games, min(len(games), 1)):
        ways.append(
            EnterGames([game._replace(result=lot.choice(PLAYED))], "Why", lot.random() < 0.5)
        )
        ways.append(VoidGame(game.match, game.game_no, "Why"))
    return EndNow() if lot.random() < 0.01 else lot.choice(ways)


def show_everything(facts):
    for key in FORMAT.exports_of(facts):
        with suppress(Refusal):
            table = FORMAT.exports[key](facts, None)
            assert all(len(row) == len(table.columns) for row in table.rows)
    for key in FORMAT.documents:
        with suppress(Refusal):
            compose(FORMAT, facts, key, Scope())
    for key in FORMAT.reports:
        with suppress(Refusal):
            trf_of(facts, key)
    for code in round_codes(facts):
        audit(facts, code)
        for game in FORMAT.sheets.unplayed(facts, code):
            assert FORMAT.sheets.unplayed_as(facts, game.key) == game
            FORMAT.sheets.form(facts, game)
        list(lines_table(facts, code, game_lines(facts, code, None)).rows)
    for player in facts[Player]:
        whereabouts(facts, player), player_record(facts, player)
    public(FORMAT, facts)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WRCDESK_EXAMPLES", "24"))))
def test_the_event_stays_sound_and_all_of_it_can_be_shown(seed):
    lot = random.Random(seed)
    facts = entered(lot.randint(6, 9), **SHAPES[seed % len(SHAPES)])
    for step in range(45):
        with suppress(Refusal):
            facts = after(facts, something_that_happens(facts, lot))
        assert [*FORMAT.faults(facts), *lot_faults(facts)] == []
        given = sum(
            sum(HALF_POINTS[g.result])
            for g in facts[Game].values()
            if g.result and is_first_stage(g.round)
        )
        scored = sum(
            each.halves for own in outings(facts).values() for each in own if each.opponent
        )
        assert scored == given or facts[Annulment]
        if step % 9 == 8:
            show_everything(facts)


def public_standings(facts, **publishing):
    view = PublicView(FORMAT, facts, Publishing(**publishing))
    (scene,) = (scene for scene in FORMAT.room.scenes if scene.key == "standings")
    tabs = {tab.key: tab for tab in view.pages().tabs}
    record = view.pages().roll.whole(1)
    return view.content(scene), tabs["standings"], tabs["crosstable"], record.rank, record.figures


def test_public_standings_leave_out_a_round_in_play_and_the_last_until_the_event_is_closed():
    facts = after(swiss(9, rounds=3), PlayRounds(lower_number_wins, 2))
    before, facts = public_standings(facts), after(facts, Advance("test"))
    assert before[0].subtitle == "After Round 2"
    assert before[1].parts[0].placings[0].remark.endswith("WIN 2")
    game = game_on(facts, matches_of(facts, "Q3")[0])._replace(result="0-1")
    for step in (EnterGames([game]), Play("Q3")):
        facts = after(facts, step)
        assert public_standings(facts) == before
    assert public_standings(after(facts, Advance("test")), winners_wait=True) == before
    assert public_standings(after(facts, Advance("test")))[0].subtitle == "After Round 3"


@pytest.mark.parametrize("shape", SHAPES[:2] + SHAPES[4:5])
def test_two_events_that_part_after_the_published_round_look_the_same(shape):
    def played(result_for):
        facts = after(entered(8, **shape), PlayRounds(lower_number_wins, 1), PlayRounds(result_for))
        return after(facts, Advance("test"))

    one, other = played(lower_number_wins), played(lambda _: "1/2-1/2")
    assert public(FORMAT, one, mode=BY_HAND, through="Q1") == public(
        FORMAT, other, mode=BY_HAND, through="Q1"
    )
    assert public(FORMAT, one) != public(FORMAT, other)
