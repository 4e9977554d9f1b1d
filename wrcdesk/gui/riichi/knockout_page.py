"""The knockout: its bracket, beside the round-by-round tabs."""

from wrcdesk.content.bracket import Box
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.plan.rounds import round_title, seatings_of
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.gui.riichi.rounds_page import RoundsPage
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import panel
from wrcdesk.gui.widgets.bracket_view import BracketView


class KnockoutPage(RoundsPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Knockout"), "knockout")
        self.bracket = BracketView()
        self.bracket.show_all()
        self.bracket.opened.connect(self._open_box)
        self.tabs.insertTab(0, self.bracket, tr("Bracket"))
        self.tabs.setCurrentIndex(0)
        zoom = panel(self.bracket.tools())
        self.tabs.setCornerWidget(zoom)
        self.tabs.currentChanged.connect(lambda at: zoom.setVisible(at == 0))

    def document(self) -> tuple[str, str]:
        return ("bracket", "") if self.tabs.currentIndex() == 0 else super().document()

    def refresh(self) -> None:
        super().refresh()
        for at in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(at, bool(self.picker.code))
            self.tabs.setTabToolTip(at, "" if self.picker.code else tr("Make the cut first."))
        self.bracket.show_bracket(knockout_bracket(self.facts))

    def reveal(self, target: object) -> None:
        if target == "bracket":
            self.tabs.setCurrentIndex(0)
        super().reveal(target)

    def _open_box(self, box: Box) -> None:
        if seatings_of(self.facts, box.round):
            self.reveal((box.round, box.number))
        else:
            self.session.tell(
                tr("{round} is not seated yet.", round=round_title(self.facts, box.round))
            )
