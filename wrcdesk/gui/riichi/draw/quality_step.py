"""How fair the seating is: the figures against their bounds, and each player's own."""

from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QFrame

from wrcdesk.core.i18n import figure, tr
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.riichi.views.quality_report import Measure, by_importance, by_player
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, card, column, row
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.sheet_view import SheetView

_HEADLINES = 4


class _Headline:
    def __init__(self) -> None:
        self._title, self._figure = Label(role="heading", wrap=True), Label(role="display")
        self._verdict = Label(role="muted", wrap=True)
        self.frame: QFrame = card(self._title, self._figure, self._verdict, STRETCH, spacing=2)

    def show(self, finding: Measure) -> None:
        self._title.setText(finding.title)
        self._figure.setText("–" if finding.figure is None else figure(f"{finding.figure:,}"))
        self._verdict.setText(finding.verdict)


class QualityStep(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._headlines = [_Headline() for _ in range(_HEADLINES)]
        self._others, self.list = Label(wrap=True), SheetView(tr("Players"))
        search = self.list.search_field(tr("Find a player"))
        export = session.export_requested.emit
        tools = row(
            (search, 1),
            Button(
                tr("Print…"),
                partial(session.print_requested.emit, "seating-quality", ""),
                "printer",
            ),
            Button(tr("Export by player…"), lambda: export(by_player(self.facts)), "download"),
        )
        headlines = row(*((headline.frame, 1) for headline in self._headlines), spacing=10)
        self.setLayout(column(headlines, self._others, tools, (self.list, 1)))
        self.setFocusProxy(search)

    def refresh(self) -> None:
        if not self.facts[Seating]:
            return
        found = by_importance(self.facts)
        shown = [finding for finding in found[:_HEADLINES] if finding.place]
        for headline, finding in zip_longest(self._headlines, shown):
            headline.frame.setVisible(bool(finding))
            if finding:
                headline.show(finding)
        others = [_in_brief(finding) for finding in found[len(shown) :]]
        self._others.setText("   ·   ".join(others))
        self._others.setVisible(bool(others))
        self.list.show_table(by_player(self.facts, in_full=False))


def _in_brief(finding: Measure) -> str:
    text = tr("{title}: {figure} (lower bound {bound})") if finding.bound else "{title}: {figure}"
    return text.format(**finding._asdict())
