"""Step 1: which schedule, and then its slots or its pots."""

from PySide6.QtCore import Signal

from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.games.riichi.rules.seating.draw.schedule import draw_warnings
from wrcdesk.gui.riichi.draw.pots_view import PotsView
from wrcdesk.gui.riichi.draw.schedule_choice import ScheduleChoice
from wrcdesk.gui.riichi.draw.slots_view import SlotsView
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Notice, column
from wrcdesk.gui.widgets.page import View


class ScheduleStep(View):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.choice, self.warnings = ScheduleChoice(session), Notice()
        self.slots, self.pots = SlotsView(session), PotsView(session)
        self.setLayout(column(self.choice, self.warnings, (self.slots, 1), (self.pots, 1)))
        self.slots.finished.connect(self.finished)
        self.pots.finished.connect(self.finished)

    def refresh(self) -> None:
        facts, optimised = self.facts, settings(self.facts).optimised
        self.choice.setVisible(not facts[Begun])
        self.warnings.say("" if facts[Begun] else "\n".join(draw_warnings(facts)), "warning")
        shown, hidden = (self.pots, self.slots) if optimised else (self.slots, self.pots)
        hidden.hide()
        shown.catch_up()
        shown.show()
        self.setFocusProxy(shown)
