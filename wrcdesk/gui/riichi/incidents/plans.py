"""Incidents that some plans have: a player who is away, and a team's own penalty."""

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import fold
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.penalties import PenaliseTeam, typed_penalty
from wrcdesk.games.riichi.rules.plan.rounds import (
    is_complete,
    qualifying_codes,
    round_title,
    rounds,
    stage_codes,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.stages.bands import open_stage
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit


class AwayDialog(IncidentDialog):
    size_wanted = (900, 620)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Record it"))
        self.players = self.add_player(several=True)
        self.round = self.add(tr("From"), Options(tr("From")), "round")
        self.through = self.add(tr("Up to"), Options(tr("Up to")))

    def _to_come(self) -> list[str]:
        codes = stage_codes(self.facts, open_stage(self.facts))
        return [code for code in codes if not is_complete(self.facts, code)]

    def offer(self) -> None:
        titled = [(round_title(self.facts, code), code) for code in self._to_come()]
        self.round.offer(titled, next((c for _, c in titled if c not in self.facts[Begun]), None))
        later = titled[self.round.currentIndex() + 1 :]
        self.through.offer([(tr("That round only"), None), *later])

    def make(self, reason: str) -> Action:
        players, codes = self.players.numbers(), self._to_come()
        first, last = (codes.index(c or self.round.value) for c in (None, self.through.value))
        return Miss(players, codes[first : last + 1], self.seed, reason=reason, away=True)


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
