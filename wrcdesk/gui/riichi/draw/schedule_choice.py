"""The rotation and the optimised schedule side by side, with the figures of each."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtGui import QHideEvent

from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes
from wrcdesk.games.riichi.rules.plan.settings import IMPORTED, settings
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.games.riichi.views.forecast import Forecast, forecast, forecasts
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, OneLine, column, row
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.search_dialog import attempt_searching
from wrcdesk.gui.widgets.searches import Search


class _Card(Button):
    def __init__(self, title: str, text: str) -> None:
        super().__init__("", role="choice")
        self.setAccessibleName(title)
        self.setCheckable(True)
        self.setFixedHeight(86)
        self.figures = OneLine()
        lines = OneLine(title, "heading"), self.figures, OneLine(text, "muted")
        self.setLayout(column(*lines, spacing=0, margin=11))

    def say(self, text: str) -> None:
        self.figures.setText(text)
        self.setAccessibleDescription(text)


class ScheduleChoice(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards = {
            False: _Card(
                tr("WRC rotation"), tr("The regulation's: four slots move on at their own pace.")
            ),
            True: _Card(tr("Optimised"), tr("Made for this field. Each player draws a ticket.")),
        }
        for optimised, card in self.cards.items():
            card.clicked.connect(partial(self._choose, optimised))
        self.setLayout(row(*((card, 1) for card in self.cards.values()), spacing=10))
        self.job = Search(self)
        self.job.finished.connect(self._search_ended)
        self.job.failed.connect(self._show_failure)
        self._asked: Hashable = None
        self._awaited: list[bool] = []

    def refresh(self) -> None:
        facts, rules = self.facts, settings(self.facts)
        self._mark_chosen()
        if facts[Begun] or rules.draw_state == IMPORTED or len(entrants(facts)) < 4:
            return
        if rules.draw_state:
            self._show_found({rules.optimised: forecast(facts, rules.optimised)})
        wanted = [not rules.optimised] if rules.draw_state else [False, True]
        field = members_of(facts, (player.number for player in entrants(facts)))
        question = (*field, len(drawn_codes(facts)), rules.steps, bool(late_entries(facts)))
        if question != self._asked:
            self._asked, self._awaited = question, wanted
            for optimised in wanted:
                self.cards[optimised].say(tr("Working out the figures…"))
            self.job.start(forecasts, facts, wanted)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.job.busy:
            self.job.cancel()
            self._asked = self._shown_facts = None

    def _mark_chosen(self) -> None:
        for optimised, card in self.cards.items():
            card.setChecked(optimised == settings(self.facts).optimised)

    def _search_ended(self, found: dict[bool, Forecast]) -> None:
        """An open draw has its own figures, which are newer."""
        self._show_found(found)
        self.invalidate()

    def _show_found(self, found: dict[bool, Forecast]) -> None:
        for optimised, (repeats, own, certain) in found.items():
            text = trn("{n} repeat opponent", "{n} repeat opponents", repeats)
            meetings = (
                trn(
                    "{n} meeting within a country or organization",
                    "{n} meetings within a country or organization",
                    own,
                )
                if certain
                else trn(
                    "about {n} meeting within a country or organization",
                    "about {n} meetings within a country or organization",
                    own,
                )
            )
            self.cards[optimised].say(f"{text}  ·  {meetings}")

    def _show_failure(self, cause: str) -> None:
        for optimised in self._awaited:
            self.cards[optimised].say(cause)

    def _choose(self, optimised: bool) -> None:
        self._mark_chosen()
        typed = {"schedule": "optimised" if optimised else "rotation"}
        action = self.session.desk.format.change_settings(typed)
        change = partial(attempt_searching, self.session, action)
        if optimised != settings(self.facts).optimised and any(
            p.seat for p in entrants(self.facts)
        ):
            text = (
                tr("Seats already drawn become tickets, and everyone's tables change.")
                if optimised
                else tr("Tickets already drawn are given back, and those players draw again.")
            )
            ask(self.session.window, tr("Change the schedule?"), text, tr("Change it"), change)
        else:
            change()
