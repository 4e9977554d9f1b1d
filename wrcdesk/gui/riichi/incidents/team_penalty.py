"""A team's own penalty."""

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import fold
from wrcdesk.games.riichi.actions.penalties import PenaliseTeam, typed_penalty
from wrcdesk.games.riichi.rules.plan.rounds import (
    qualifying_codes,
    rounds,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit


class TeamPenaltyDialog(IncidentDialog):
    needs_reason = True

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Record it"))
        facts = self.facts
        self.team = self.add(
            tr("Team"),
            Options(tr("Team"), [(t, t) for t in sorted(groups(facts), key=fold)]),
            "team",
        )
        self.round = self.add(tr("Round"), Options(tr("Round")), "round")
        counted = (
            i
            for i in rounds(facts)
            if settings(facts).team_contest or i.code in qualifying_codes(facts)
        )
        seated = [(info.title, info.code) for info in counted if info.state != "unseated"]
        self.round.offer(seated, next((c for _, c in seated[::-1] if c in facts[Begun]), None))
        ways = [(tr("Points taken off"), False), (tr("Points given back"), True)]
        self.gives_back = self.add(tr("Kind"), Options(tr("Kind"), ways))
        self.points = self.add(tr("Points"), LineEdit(tr("Points")), "points")

    def make(self, reason: str) -> Action:
        if not self.points.text().strip(" -−"):
            raise Unfinished(tr("Type the points."), "points")
        amount = typed_penalty(self.points.text(), self.gives_back.value)
        return PenaliseTeam(self.round.value, self.team.value, amount, reason)
