"""The page of a stage that is not of the bracket."""

from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.plan.rounds import round_of, stage_codes
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.stages.bands import open_stage
from wrcdesk.gui.riichi.board import rounds_to_seat, seat_by_hand
from wrcdesk.gui.riichi.page_keys import stage_page
from wrcdesk.gui.riichi.rounds_page import RoundsPage
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button


class StagePage(RoundsPage):
    def __init__(self, session: Session, stage: int) -> None:
        facts = session.facts
        by_hand = Button(tr("Seat by hand…"), self._seat, "pencil")
        super().__init__(
            session, stage_name(plan_of(facts), stage), stage_page(facts, stage), by_hand
        )
        self._stage, self.by_hand = stage, by_hand

    def _seat(self) -> None:
        seat_by_hand(self.session)

    def refresh(self) -> None:
        super().refresh()
        facts = self.facts
        is_open = self._stage == open_stage(facts)
        self.by_hand.setVisible(is_open and bool(rounds_to_seat(facts)))
        if is_open and round_of(facts, stage_codes(facts, self._stage)[0]).is_manual:
            text = tr("Seat its first round by hand, or import a seating.")
        elif self._stage == FIRST:
            text = tr("The draw seats its first rounds.")
        else:
            text = tr("This stage opens when the one before it is complete.")
        self.empty.stand_in(self.tabs, "" if self.picker.code else tr("Nobody is seated yet"), text)
