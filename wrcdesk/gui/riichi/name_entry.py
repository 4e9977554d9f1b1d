"""The line for entering players by name, with their team where there are teams."""

from collections.abc import Mapping

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy
from wrcdesk.games.riichi.actions.names import AddNames
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.name_entry import NameEntry


class TeamAndNameEntry(NameEntry):
    def __init__(self, session: Session) -> None:
        team = LineEdit(tr("Their team"), tr("Their team"))
        super().__init__(session, tr("Type a name and press Enter, or paste a list"), team)
        self.team = team
        team.setFixedWidth(220)
        team.returnPressed.connect(self.name.setFocus)

    def refresh(self) -> None:
        self.team.setVisible(settings(self.facts).team_contest)
        super().refresh()

    def action(self, text: str, picked: Mapping[str, Mapping[str, str]]) -> Action:
        if self.team.isVisible() and not tidy(self.team.text()):
            self.team.setFocus()
            raise Refusal(tr("Type their team first. It stays for the names that follow."))
        return AddNames(text, self.team.text() if self.team.isVisible() else "", picked)
