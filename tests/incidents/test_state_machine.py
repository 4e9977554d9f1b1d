"""Any mix of results, corrections, withdrawals, rulings, undo, redo and reopening the file."""

import os
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support.wrc_events import Enter, Play
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.absences import AddSubstitute, Late, Miss
from wrcdesk.games.riichi.actions.advance import Advance, Reopen
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, CorrectPenalty, GivePenalties
from wrcdesk.games.riichi.actions.reseating import Keep, Reseat
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.returns import LateEntry, Return
from wrcdesk.games.riichi.actions.round_count import AddRound, DropRound
from wrcdesk.games.riichi.actions.rulings import Overrule, RuleFor, SetRanked
from wrcdesk.games.riichi.actions.table_rulings import MovePlayer, SwapPlayers
from wrcdesk.games.riichi.actions.voiding import VoidTable
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.given_up import schedule_of
from wrcdesk.games.riichi.rules.plan.rounds import (
    is_a_date,
    planned_rounds,
    round_of,
    rounds,
    seatings_of,
    stage_codes,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Penalty, Player, Result, Seating, Seed, Voided
from wrcdesk.games.riichi.rules.scoring.audit import audit
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking
from wrcdesk.games.riichi.rules.stages.bands import is_knockout_table
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes, in_bracket
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreements
from wrcdesk.games.riichi.rules.stages.corrections.kept import is_kept
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.games.riichi.views.incidents import record_table

PICK = st.integers(0, 999)
SHEETS = st.sampled_from(
    [(45, 35, 25, 15), (60, 30, 30, 0), (30, 30, 30, 30), (91, 41, 3, -15), (33, 31, 29, 27)]
).flatmap(st.permutations)
WHY = "Because"


def first_unfinished(facts):
    seated = [info for info in rounds(facts) if info.state != "unseated"]
    return next((info for info in seated if info.state != "complete"), seated[-1]).code


def one_of(items, pick):
    items = list(items)
    if not items:
        raise Refusal("There is none.")
    return items[pick % len(items)]


def step(**strategies):
    """A rule that makes an action. The invariant sees to it that a refusal changes nothing."""

    def declare(make):
        def run(self, **drawn):
            with suppress(Refusal):
                self.apply(make(self, **drawn))

        run.__name__ = make.__name__
        return rule(**strategies)(run)

    return declare


class BadDay(RuleBasedStateMachine):
    @initialize(
        players=st.integers(9, 22),
        cut=st.sampled_from([16, 8, 8, 4, 0]),
        rules=st.sampled_from(["wrc2022", "ema"]),
        stages=st.sampled_from([3, 2, 1, 2, 0, 4]),
    )
    def begin(self, players, cut, rules, stages):
        self.folder = Path(tempfile.mkdtemp())
        values = {"rounds": "2", "cut": str(cut), "rules": rules}
        self.desk = Desk.create(self.folder / "event.wrcdesk", "wrc", values)
        self.past, self.future = [self.facts], []
        self.apply(Enter(max(players, cut + players % 5)))
        self.apply(FinishDraw("s"))
        for _ in range(stages):
            self.finish_round()
            self.advance()

    @property
    def facts(self):
        return self.desk.facts

    def apply(self, action):
        before, foreseen = self.facts, self.desk.preview(action)
        self.desk.apply(action)
        assert self.facts == foreseen.facts
        if self.facts != before:
            self.past.append(self.facts)
            self.future.clear()
            self.check_step(before, action)

    def check_step(self, before, action):
        facts = self.facts
        voided = [row for n, row in facts[Voided].items() if n not in before[Voided]]
        corrected = {result.key for result in getattr(action, "results", ())}
        # A stage's only round has another code than the first of several.
        codes = {(r.stage, r.number): code for code, r in planned_rounds(facts).items()}
        for key, result in before[Result].items():
            code = key[0] if is_a_date(key[0]) else codes.get(round_of(before, key[0])[2:4], key[0])
            kept = any((row.key, row.scores) == (key, result.scores) for row in voided)
            is_the_same = facts[Result].get((code, *key[1:])) == result._replace(round=code)
            assert is_the_same or key in corrected or kept
        if isinstance(action, EnterResults | GivePenalties | CorrectPenalty | Keep | RuleFor):
            assert facts[Seating] == before[Seating]
        if isinstance(action, Withdraw | Miss | Return | LateEntry | Late):
            for code in before[Begun]:
                old, new = whereabouts(before, code), whereabouts(facts, code)
                entrants = [p for p in old.keys() & new.keys() if p < 9000]
                assert all(old[p] == new[p] for p in entrants)
        if isinstance(action, Withdraw) and action.start is None:
            for seating in (s for p in action.players for s in schedule_of(facts, p)):
                if not (is_knockout_table(facts, seating) or is_a_date(seating.round)):
                    assert seating.key in facts[Result]
        if isinstance(action, Advance):
            for seating in (s for key, s in facts[Seating].items() if key not in before[Seating]):
                assert {facts[Player][p].status for p in seating.players} <= {
                    "active",
                    "substitute",
                }
        if isinstance(action, Reseat | Keep):
            assert all(is_kept(facts, d) for d in disagreements(facts) if d.round == action.round)

    def code(self, pick=None):
        seated = [info.code for info in rounds(self.facts) if info.state != "unseated"]
        return (
            one_of(seated, pick) if pick is not None or not seated else first_unfinished(self.facts)
        )

    def player(self, pick, code=None):
        return one_of(whereabouts(self.facts, code or self.code()), pick)

    @step()
    def finish_round(self):
        return Play(self.code())

    @step()
    def finish_first_hanchan(self):
        return Play(self.code(), hanchan=(1,))

    @step()
    def advance(self):
        return Advance("s")

    @step(pick=PICK, sheet=SHEETS)
    def enter(self, pick, sheet):
        seating = one_of(seatings_of(self.facts, self.code()), pick)
        return EnterResults([Result(*seating.key, *(1000 * score for score in sheet))], WHY)

    @step(pick=PICK, sheet=SHEETS)
    def correct(self, pick, sheet):
        key = one_of(self.facts[Result], pick)
        return EnterResults([Result(*key, *(1000 * score for score in sheet))], WHY)

    @step(pick=PICK, at=PICK, amount=st.sampled_from([1000, 30_000, 99_000, -60_000]))
    def penalise(self, pick, at, amount):
        return GivePenalties([Charge(self.code(at), self.player(pick, self.code(at)), amount, WHY)])

    @step(pick=PICK, amount=st.sampled_from([0, 5000]))
    def correct_penalty(self, pick, amount):
        return CorrectPenalty(one_of(self.facts[Penalty], pick), amount, WHY)

    @step(picks=st.lists(PICK, min_size=1, max_size=4), disqualify=st.booleans())
    def withdraw(self, picks, disqualify):
        return Withdraw([self.player(pick) for pick in picks], disqualify, seed="s")

    @step(pick=PICK, since=PICK, heir=st.none() | PICK, midway=st.booleans())
    def withdraw_on_terms(self, pick, since, heir, midway):
        player = self.player(pick)
        seating = one_of(schedule_of(self.facts, player), since)
        heir = heir and one_of(self.facts[Player], heir)
        start = (seating.round, seating.hanchan)
        return Withdraw([player], False, heir, "s", start, midway, reason=WHY)

    @step(pick=PICK, at=PICK, midway=st.booleans())
    def miss(self, pick, at, midway):
        return Miss([self.player(pick)], [self.code(at)], "s", midway, reason=WHY)

    @step(pick=PICK, minutes=st.sampled_from([3, 11]))
    def be_late(self, pick, minutes):
        return Late(self.player(pick), self.code(), minutes, "s")

    @step(pick=PICK)
    def come_back(self, pick):
        away = self.facts[Player].keys() - whereabouts(self.facts, self.code()).keys()
        return Return(one_of(sorted(away), pick), seed="s")

    @step(
        action=st.sampled_from(
            [
                LateEntry(Player(0, "Late Comer"), seed="s"),
                AddSubstitute(),
                AddRound(WHY),
                DropRound(WHY),
                Reopen(WHY),
            ]
        )
    )
    def change_the_event(self, action):
        return action

    @step(at=PICK, one=PICK, other=PICK, move=st.booleans())
    def swap_or_move(self, at, one, other, move):
        code = self.code(at)
        if move:
            return MovePlayer(self.player(one, code), [code], other % 3 + 1, WHY)
        return SwapPlayers(code, self.player(one, code), self.player(other, code), WHY)

    @step(pick=PICK)
    def void(self, pick):
        return VoidTable(one_of(self.facts[Result], pick), WHY)

    @step(pick=PICK, chair=PICK)
    def overrule(self, pick, chair):
        seating = self.facts[Seating][one_of(self.facts[Result], pick)]
        code = seating.round if in_bracket(self.facts, seating.round) else "CUT"
        return Overrule(code, one_of(seating.players, chair), min(seating.players), WHY)

    @step(pick=PICK, ranked=st.sampled_from([True, False, None]))
    def rule_on_a_player(self, pick, ranked):
        player = self.player(pick)
        return RuleFor(player, WHY) if ranked is None else SetRanked(player, ranked, WHY)

    @precondition(lambda self: self.facts[Seed])
    @step(pick=PICK, reseat=st.sampled_from([True, True, False]))
    def penalise_a_winner_and_settle(self, pick, reseat):
        code = one_of(
            reversed([c for c in bracket_codes(self.facts) if whereabouts(self.facts, c)]), pick
        )
        before = stage_codes(self.facts, round_of(self.facts, code).stage - 1)[0]
        self.apply(GivePenalties([Charge(before, self.player(pick, code), 99_000, WHY)]))
        return Reseat(code, "s", WHY) if reseat else Keep(code, WHY)

    @precondition(lambda self: disagreements(self.facts))
    @step(pick=PICK, reseat=st.sampled_from([True, True, False]))
    def settle(self, pick, reseat):
        code = one_of(disagreements(self.facts), pick).round
        return Reseat(code, "s", WHY) if reseat else Keep(code, WHY)

    @precondition(lambda self: len(self.past) > 3)
    @rule()
    def undo(self):
        self.desk.undo()
        self.future.append(self.past.pop())

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.desk.redo()
        self.past.append(self.future.pop())

    @rule()
    def reopen_the_file(self):
        self.desk.close()
        self.desk = Desk.open(self.folder / "event.wrcdesk")
        assert self.desk.check() == []

    def has_taken_part(self, player):
        return True

    @invariant()
    def the_event_is_sound(self):
        facts = self.facts
        assert facts == self.past[-1]
        assert list(self.desk.format.faults(facts)) == []
        for code, _, state, _ in rounds(facts):
            if state != "unseated" and not is_a_date(code):
                assert all("has a penalty" in fault for fault in audit(facts, code).faults)
        ranked = Counter(row.player for row in final_ranking(facts))
        out = (
            {"substitute"} if settings(facts).disqualified_last else {"substitute", "disqualified"}
        )
        due = [p.number for p in facts[Player].values() if p.ranked and p.status not in out]
        assert ranked == Counter(filter(self.has_taken_part, due))
        assert all(is_kept(facts, d) for d in disagreements(facts) if d.round in facts[Begun])
        record_table(facts)
        knockout_bracket(facts)

    def teardown(self):
        if not hasattr(self, "desk"):
            return
        try:
            while self.desk.pending("undo"):
                self.desk.undo()
            self.reopen_the_file()
            assert self.facts == self.past[0]
        finally:
            self.desk.close()
            shutil.rmtree(self.folder)


TestBadDay = BadDay.TestCase
TestBadDay.settings = hypothesis_settings(
    max_examples=int(os.environ.get("WRCDESK_EXAMPLES", 40)), stateful_step_count=40
)
