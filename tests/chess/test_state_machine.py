"""Any mix of results, corrections, withdrawals, rulings, undo, redo and reopening."""

import os
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.hybrid_events import VENUES, Enter, Play
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.advance import Advance, MoveOn
from wrcdesk.games.chess.actions.draw import Draw, TakeBackDraw
from wrcdesk.games.chess.actions.fair_play import Disqualify
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.results import EnterGames, MarkRated, SwapColours, VoidGame
from wrcdesk.games.chess.actions.rulings import LiftRuling, PlayOn, RuleFor, RuleMatch
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.slips import EnterSecondSlip, EnterSlips
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.rules.matches import game_of, state_of, states
from wrcdesk.games.chess.rules.progress import current_round, progress, qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import (
    Game,
    Match,
    Player,
    Reopened,
    Ruling,
    SecondSlip,
    Seed,
    Unrated,
    VoidedGame,
)
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import settings as event_settings
from wrcdesk.games.chess.rules.tree import groups_by_match
from wrcdesk.games.chess.views import tables
from wrcdesk.games.chess.views.audit import audit_table
from wrcdesk.games.chess.views.bracket import group_brackets
from wrcdesk.games.chess.views.game_lines import game_lines, lines_table
from wrcdesk.games.chess.views.pairings import pairings_table, players_pairings_table
from wrcdesk.games.chess.views.player_record import player_record, whereabouts
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

picks = st.integers(0, 999)
results = st.sampled_from(["1-0", "0-1", "1/2-1/2", "+-", "-+", "--", "1/2-0", "0-0"])
SHAPES = [
    {"groups": "1"},
    {"groups": "2", "seeding": "lot", "colours": "alternate", "boards": "seed"},
    {"bracket": "cup", "third-place": "yes", "colours": "alternate"},
    {"bracket": "cup", "places": "2", "colours": "seed"},
]


def one_of(items, pick):
    items = list(items)
    return items[pick % len(items)] if items else None


def games_on_record(facts):
    return sum(bool(game.result) for game in facts[Game].values()) + len(facts[VoidedGame])


class ChessEvent(RuleBasedStateMachine):
    desk = None

    @initialize(shape=st.sampled_from(SHAPES), size=st.integers(4, 13), rounds=st.integers(0, 4))
    def begin(self, shape, size, rounds):
        groups = int(shape.get("groups", 1))
        self.folder = tempfile.TemporaryDirectory()
        path = Path(self.folder.name) / "event.wrcdesk"
        self.desk = Desk.create(path, "hybrid", shape)
        self.past, self.future = [self.desk.facts], []
        self.attempt(Enter(groups * size, VENUES))
        self.attempt(Draw("s"))
        for _ in range(rounds):
            self.finish_a_round("1-0")

    @property
    def facts(self):
        return self.desk.facts

    def attempt(self, action):
        before = self.facts
        try:
            self.desk.apply(action)
        except Refusal:
            assert self.facts == before
        if self.facts != before:
            self.past, self.future = [*self.past, self.facts], []
            assert games_on_record(self.facts) >= games_on_record(before)

    def due_game(self, pick):
        everything = [s for code in round_codes(self.facts) for s in states(self.facts, code)]
        due = one_of([(s.match, number) for s in everything for number in s.due], pick)
        return due and game_of(self.facts, *due)

    @rule(pick=picks, result=results, reseat=st.booleans())
    def enter_a_result(self, pick, result, reseat):
        if game := self.due_game(pick):
            self.attempt(EnterGames([game._replace(result=result)], "", reseat))
            assert self.facts[Game][game.key].result == result

    @rule(result=results)
    def finish_a_round(self, result):
        self.attempt(
            Play(current_round(self.facts), lambda g: result if g.game_no > 1 else "1/2-1/2")
        )
        self.attempt(Advance("s"))

    @rule(pick=picks)
    def swap_colours(self, pick):
        if game := self.due_game(pick):
            self.attempt(SwapColours(game.match, game.game_no))
            assert self.facts[Game][game.key].white == game.black

    @rule(pick=picks, result=results | st.none(), reseat=st.booleans())
    def correct_or_void(self, pick, result, reseat):
        before = self.facts
        if not (game := one_of((g for g in before[Game].values() if g.result), pick)):
            return
        if result:
            self.attempt(EnterGames([game._replace(result=result)], "Misread", reseat))
        else:
            self.attempt(VoidGame(game.match, game.game_no, "Replay", reseat))
        assert self.facts[Game][game.key].result == (result or "")
        others = [other for other in before[Game].values() if other != game]
        if reseat:
            related = (game.group_no,) if game.group_no else (0, 1, 2)
            others = [g for g in others if g.round == game.round or g.group_no not in related]
        else:
            assert self.facts[Match] == before[Match]
        assert all(self.facts[Game][other.key] == other for other in others)

    @rule(pick=picks, change=st.sampled_from([Withdraw, Reinstate, lambda p: Withdraw(p, True)]))
    def leave_or_return(self, pick, change):
        matches, seeded = self.facts[Match], len(self.facts[Seed])
        self.attempt(change([one_of(self.facts[Player], pick) or 1]))
        assert self.facts[Match] == matches or len(self.facts[Seed]) == seeded + 1

    @rule(pick=picks, comes_back=st.booleans(), annul=st.booleans())
    def disqualify(self, pick, comes_back, annul):
        self.attempt(Disqualify([one_of(self.facts[Player], pick) or 1], "", comes_back, annul))

    @rule()
    def enter_late(self):
        games = self.facts[Game]
        self.attempt(AddPlayer({"name": "Late"}))
        assert all(self.facts[Game][key] == game for key, game in games.items() if game.result)

    @rule(pick=picks, second=results, is_rated=st.booleans())
    def enter_two_slips(self, pick, second, is_rated):
        if game := self.due_game(pick):
            self.attempt(EnterSlips([game._replace(result="1-0")]))
            self.attempt(MarkRated(game.match, game.game_no, is_rated))
            self.attempt(EnterSecondSlip(game._replace(result=second)))
            assert self.facts[Game][game.key].result == "1-0"

    @rule(pick=picks)
    def both_leave(self, pick):
        if match := one_of(self.facts[Match].values(), pick):
            self.attempt(Withdraw(match.players))

    @rule(pick=picks, side=st.integers(0, 2))
    def make_a_ruling(self, pick, side):
        if match := one_of(self.facts[Match].values(), pick):
            self.attempt(RuleMatch(match.key, (*match.sides, None)[side], "Appeal"))

    @rule(pick=picks)
    def rule_for_a_player(self, pick):
        self.attempt(RuleFor(one_of(self.facts[Player], pick) or 1, "Appeal"))

    @rule(pick=picks)
    def lift_a_ruling(self, pick):
        if key := one_of(self.facts[Ruling], pick):
            self.attempt(LiftRuling(key, "Second thoughts"))

    @rule(
        action=st.sampled_from(
            [MoveOn([1], "t"), MoveOn([2], "t"), Advance("t"), Draw("t"), TakeBackDraw()]
        )
    )
    def go_on_or_back(self, action):
        self.attempt(action)

    @rule(stage=st.sampled_from(["rapid", "blitz"]), games=st.sampled_from("024"))
    def change_the_ladder(self, stage, games):
        self.attempt(ChangeSettings({f"{stage}-games": games}))

    @rule(played=st.sampled_from(["yes", "no"]))
    def change_the_third_place(self, played):
        self.attempt(ChangeSettings({"third-place": played}))

    @rule(pick=picks)
    def play_on(self, pick):
        if key := one_of(self.facts[Match], pick):
            self.attempt(PlayOn(key, "Both were delayed"))

    @rule()
    def undo(self):
        if len(self.past) > 1:
            self.desk.undo()
            self.future.append(self.past.pop())

    @rule()
    def redo(self):
        if self.future:
            self.desk.redo()
            self.past.append(self.future.pop())

    @rule()
    def reopen(self):
        self.desk.close()
        self.desk = Desk.open(self.desk.path)

    @invariant()
    def the_event_is_sound(self):
        facts = self.facts
        assert facts == self.past[-1]
        assert list(self.desk.format.faults(facts)) == []
        for code in round_codes(facts):
            assert all(state == state_of(facts, state.match.key) for state in states(facts, code))
        playing = Counter((m.round, p) for m in facts[Match].values() for p in m.players)
        assert set(playing.values()) <= {1}
        assert all(facts[Game][key].result for key in (*facts[Unrated], *facts[SecondSlip]))
        assert facts[Reopened].keys() <= groups_by_match(facts).keys() - facts[Match].keys()
        assert all(facts[Player][p].status == "active" for p in qualifiers(facts).values())
        if event_settings(facts).closed:
            assert {group.stage for group in progress(facts)} == {"done"}

    def everything_can_be_shown(self):
        facts, codes = self.facts, round_codes(self.facts)
        exports = self.desk.format.exports
        shown = [
            exports[key](facts, None) for key in {*self.desk.format.exports_of(facts)} - {"ranking"}
        ]
        shown.append(tables.ranking_table(facts))
        shown += [
            tables.seeding_table(facts),
            tables.qualifiers_table(facts),
            audit_table(facts, *codes),
        ]
        for code in codes:
            shown += [pairings_table(facts, code), tables.results_table(facts, code)]
            shown += [players_pairings_table(facts, code)]
            shown += [lines_table(facts, code, game_lines(facts, code, None))]
        assert all(len(row) == len(table.columns) for table in shown for row in table.rows)
        depth = len([code for code in codes if code != "PRE"])
        assert all(len(bracket.tiers) == depth for bracket in group_brackets(facts))
        ranked = [p for p in seeds(facts) if facts[Player][p].status != "disqualified"]
        assert sorted(player for _, player in ranking(facts)) == sorted(ranked)
        for scene in self.desk.format.room.scenes:
            scene.content(facts, "")
            if scene.at_venue:
                scene.at_venue(facts, "", "Berlin")
        for key in self.desk.format.documents:
            with suppress(Refusal):
                compose(self.desk.format, facts, key, Scope())
                compose(self.desk.format, facts, key, Scope(venue="Berlin"))
        for player in facts[Player]:
            assert bool(whereabouts(facts, player)) >= bool(player_record(facts, player).rows)

    def teardown(self):
        if self.desk is None:
            return
        with self.folder, self.desk:
            self.everything_can_be_shown()
            assert self.desk.check() == []
            while self.desk.pending("undo"):
                self.desk.undo()
            assert self.facts == self.past[0]


TestAnyMixOfActionsKeepsTheEventSoundAndUndoes = ChessEvent.TestCase
TestAnyMixOfActionsKeepsTheEventSoundAndUndoes.settings = settings(
    max_examples=int(os.environ.get("WRCDESK_EXAMPLES", "30")), stateful_step_count=30
)
