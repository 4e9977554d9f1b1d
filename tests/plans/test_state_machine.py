"""The bad day of tests/incidents, on random plans."""

import os
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant

from tests.incidents import test_state_machine as bad_day
from tests.incidents.test_state_machine import PICK, WHY, one_of, step
from tests.plans.playing import FORMAT, by_hand, toml
from tests.support.wrc_events import Enter, Play, after
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.actions.rulings import Overrule
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.plan.rounds import is_complete, round_of, seatings_of, stage_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.plan.toml_file import PlanFile
from wrcdesk.games.riichi.rules.rows import Player, Rest, Seating
from wrcdesk.games.riichi.rules.stages.bands import band_numbers, lineup, open_stage, ruling_key
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

BY_RANKS = ["swiss", "rank", "snake", "interval 2"]


@st.composite
def plans(draw):
    def band(orders, methods):
        first = draw(st.sampled_from(["fixed", *methods]))
        second = draw(st.sampled_from([first, *methods]))
        return f'order = "{draw(st.sampled_from(orders))}"; seating = ["{first}", "{second}"]'

    def rounds():
        return (
            f"rounds = {draw(st.integers(1, 3))}; hanchan = {draw(st.sampled_from([1, 1, 2, 3]))}"
        )

    stages = [f"{rounds()}; {band(['total', 'total', 'table'], [*BY_RANKS, 'manual'])}"]
    for takes in draw(st.sampled_from([[8, 4], [8], [5, 4], [4], []])):
        methods = (
            BY_RANKS + {8: ["bracket", "1 2 7 8 / 3 4 5 6"], 5: ["1 2 3 5"], 4: ["manual"]}[takes]
        )
        carry = draw(st.sampled_from(["none", "1/2", "all"]))
        top = f'takes = {takes}; carry = "{carry}"; {band(["total", "table", "knockout"], methods)}'
        rest = draw(st.sampled_from(["", f'| carry = "all"; {band(["total"], BY_RANKS)}']))
        stages.append(f"{rounds()} | {top} {rest}")
    chosen = {
        "short": ["substitutes", "sit-out"],
        "schedule": ["optimised", "rotation"],
        "rules": ["wrc2022", "ema", "jpml-a"],
        "rank_by": ["total", "total", "average"],
        "sit_out_points": [0, 5],
    }
    return toml(*stages, **{key: draw(st.sampled_from(values)) for key, values in chosen.items()})


TEAMS = toml(
    "rounds = 2", 'rounds = 2; takes = 2; carry = "1/2"; seating = "swiss"', contest="teams"
)


def _played_to_the_close(facts):
    """As far as anybody is left to play. A stage that the field cannot fill is given up."""
    while not settings(facts).closed:
        stage, plan = open_stage(facts), plan_of(facts)
        left = [[p for p in b if facts[Player][p].status == "active"] for b in lineup(facts, stage)]
        so_far = (c for number in plan.numbers[:stage] for c in stage_codes(facts, number))
        code = next((c for c in so_far if not is_complete(facts, c)), None)
        if code and seatings_of(facts, code):
            facts = after(facts, Play(code))
        elif code and (
            all((code, p) in facts[Rest] for band in left for p in band)
            or (len(left[0]) < 4 and not facts[Seating])
        ):
            break
        elif code and round_of(facts, code).is_manual:
            facts = after(facts, by_hand(code, [[*max(left, key=len), 0, 0, 0][:4]]))
        else:
            try:
                facts = after(facts, FORMAT.advance("s"))
            except Refusal as refusal:
                assert not code and str(refusal).startswith(f"Stage {stage + 1}"), refusal
                shorter = PlanFile(plan._replace(stages=plan.stages[:stage]), {})
                facts = after(facts, ChangeSettings({}, shorter), FORMAT.advance("s"))
    return facts


class BadDayOfAnyPlan(bad_day.BadDay):
    @initialize(
        plan=plans() | plans() | plans() | st.just(TEAMS),
        players=st.integers(9, 15),
        rounds=st.integers(0, 6),
    )
    def begin(self, plan, players, rounds):
        self.folder = Path(tempfile.mkdtemp())
        self.desk = Desk.create(self.folder / "event.wrcdesk", "wrc", {"plan": plan})
        self.past, self.future = [self.facts], []
        self.apply(Enter(players, teams=3 if plan == TEAMS else 0))
        self.apply(FinishDraw("s"))
        for _ in range(rounds):
            self.seat_by_hand()
            self.finish_round()
            self.advance()

    @step()
    def seat_by_hand(self):
        facts, stage = self.facts, open_stage(self.facts)
        code = one_of(
            (
                c
                for c in stage_codes(facts, stage)
                if round_of(facts, c).is_manual and not seatings_of(facts, c)
            ),
            0,
        )
        bands = [
            [p for p in band if facts[Player][p].status == "active"]
            for band in lineup(facts, stage)
        ]
        return by_hand(code, one_of([[band[:4] for band in bands if len(band) > 3]], 0))

    @step(pick=PICK, at=PICK)
    def be_away(self, pick, at):
        code = one_of(stage_codes(self.facts, open_stage(self.facts)), at)
        return Miss([one_of(self.facts[Player], pick)], [code], "s", away=True, reason=WHY)

    @step(pick=PICK, other=PICK)
    def overrule_in_a_band(self, pick, other):
        stage = one_of(range(1, open_stage(self.facts) + 1), pick)
        players = band_numbers(self.facts, stage)
        return Overrule(
            ruling_key(self.facts, stage), one_of(players, pick), one_of(players, other), WHY, "s"
        )

    @step(pick=PICK, method=st.sampled_from(["fixed", "manual", "bracket", "1 2 3 5", *BY_RANKS]))
    def seat_in_another_way(self, pick, method):
        plan, number = plan_of(self.facts), open_stage(self.facts)
        stage = plan.stage(number)
        kept = range(1, pick % (stage.rounds + 1) + 1)
        bands = tuple(
            band._replace(seating=(*(plan.seating(number, band, n) for n in kept), method))
            for band in stage.bands
        )
        stage = stage._replace(rounds=max(stage.rounds, len(kept) + 1), bands=bands)
        return ChangeSettings({}, PlanFile(plan.with_stage(number, stage), {}))

    @step(pick=PICK)
    def import_a_seating(self, pick):
        stage, players = open_stage(self.facts), self.facts[Player]
        bands = [[p for p in b if players[p].status == "active"] for b in lineup(self.facts, stage)]
        tables = [
            (*band[::-1], 0, 0, 0)[at : at + 4]
            for band in bands
            for at in range(0, len(band) - 3 * settings(self.facts).sits_out, 4)
        ]
        return by_hand(one_of(stage_codes(self.facts, stage), pick), tables)

    @step()
    def join(self):
        return AddPlayer(Player(0, "New Comer"))

    @step()
    def draw_again(self):
        return FinishDraw("s")

    def teardown(self):
        try:
            if hasattr(self, "desk"):
                assert list(FORMAT.faults(_played_to_the_close(self.facts))) == []
        finally:
            super().teardown()

    @invariant()
    def every_export_and_document_is_made_or_refused(self):
        event, code = self.desk.format, None
        with suppress(Refusal):
            code = self.code()
        for export in event.exports.values():
            with suppress(Refusal):
                export(self.facts, code)
        for key in ("pairings", "standings", "results", "score-sheets", "rules", "bracket"):
            with suppress(Refusal):
                compose(event, self.facts, key, Scope(code or ""))

    @invariant()
    def only_the_remainder_of_a_band_sits_out(self):
        facts = self.facts
        for code in {key[0] for key in facts[Seating]}:
            planned, bands = round_of(facts, code), band_numbers(facts, round_of(facts, code).stage)
            sitting = Counter(
                bands[r.player]
                for r in facts[Rest].values()
                if (r.round, r.kind) == (code, "sit-out")
            )
            assert max(sitting.values(), default=0) < 4
            assert (
                settings(facts).sits_out
                or not sitting
                or any(m[0].isdigit() for m in planned.seatings)
            )


TestBadDayOfAnyPlan = BadDayOfAnyPlan.TestCase
TestBadDayOfAnyPlan.settings = hypothesis_settings(
    max_examples=int(os.environ.get("WRCDESK_EXAMPLES", 40)), stateful_step_count=30
)
