"""Rulings on who goes on and who is ranked."""

from contextlib import suppress

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.advance import Reopen
from wrcdesk.games.riichi.actions.rulings import Overrule, RuleFor, SetRanked, order_at
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import round_of
from wrcdesk.games.riichi.rules.plan.shape import FIRST, KNOCKOUT
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.stages.bands import cut_after, ruling_key
from wrcdesk.games.riichi.views.incidents import stage_title
from wrcdesk.games.riichi.views.names import numbered
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options
from wrcdesk.gui.session import Session


class OverruleDialog(IncidentDialog):
    needs_reason = True
    size_wanted = (720, 620)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Overrule"))
        self.player = self.add_player(label=tr("Goes on"))
        self.round = self.add(tr("From"), Options(tr("From")), "round")
        self.other = self.add(tr("In place of"), Options(tr("In place of")), "other")

    def offer(self) -> None:
        facts, stages, ahead = self.facts, [CUT], list[int]()
        for player in self.player.known:
            for stage in plan_of(facts).numbers[1:]:
                with suppress(Refusal):
                    order_at(facts, key := ruling_key(facts, stage), player)
                    stages.append(key)
        self.round.offer([(stage_title(facts, code), code) for code in stages], stages[-1])
        code = self.round.value
        for player in self.player.known:
            with suppress(Refusal):
                order = order_at(facts, code, player)
                ahead = order[: order.index(player)] if player in order else []
        stage = FIRST if code == CUT else round_of(facts, code).stage
        last_in = cut_after(facts, stage) or 1
        last_in = (
            2 if last_in > 1 and plan_of(facts).stage(stage).bands[0].order == KNOCKOUT else last_in
        )
        options = [
            (f"{place}. {numbered(facts, player)}", player)
            for place, player in enumerate(ahead, start=1)
        ]
        self.other.offer(options, ahead[:last_in][-1] if ahead else None)

    def make(self, reason: str) -> Action:
        player, code = self.player.number(), self.round.value
        if not self.other.count():
            order_at(self.facts, code, player)
            text = tr("{name} is behind nobody there.", name=names(self.facts)[player])
            raise Refusal(text, "player")
        return Overrule(code, player, self.other.value, reason, self.seed)


class TieDialog(IncidentDialog):
    needs_reason = True

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Rule"))
        self.player = self.add_player(label=tr("In favour of"))

    def make(self, reason: str) -> Action:
        return RuleFor(self.player.number(), reason)


class RankingDialog(IncidentDialog):
    needs_reason = True

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Take out"))
        self.player = self.add_player()

    def _is_out(self) -> bool:
        return any(not self.facts[Player][player].ranked for player in self.player.known)

    def offer(self) -> None:
        self.ok.set_title(tr("Put back") if self._is_out() else tr("Take out"))

    def make(self, reason: str) -> Action:
        return SetRanked(self.player.number(), self._is_out(), reason)


class ReopenDialog(IncidentDialog):
    needs_reason = True
    may_harm = False
    size_wanted = (620, 300)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Reopen"))

    def make(self, reason: str) -> Action:
        return Reopen(reason)
