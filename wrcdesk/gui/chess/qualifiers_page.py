"""Who has qualified so far, and the final ranking."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers
from wrcdesk.games.chess.rules.settings import has_knockout, settings
from wrcdesk.games.chess.views.tables import qualifiers_table, ranking_table
from wrcdesk.gui.chess.report_choice import export_rating_report
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, OneLine
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button, table_tools
from wrcdesk.gui.widgets.sheet_tab import SheetTab


def last_page_title(facts: Facts) -> str:
    return tr("Ranking") if settings(facts).has_champion else tr("Qualifiers")


class QualifiersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sheet = SheetTab(
            session, lambda: qualifiers_table(self.facts), tr("Name or group"), "qualifiers"
        )
        self.ranking = SheetTab(session, lambda: ranking_table(self.facts), tr("Name"), "ranking")
        self.tabs = QTabWidget()
        self.tabs.addTab(self.sheet, tr("Qualifiers"))
        self.tabs.addTab(self.ranking, tr("Final ranking"))
        self._count = OneLine(role="muted")
        self._empty = EmptyState(go_button(session, tr("Enter results"), "results"))
        report = Button(
            tr("Rating report (TRF)…"), partial(export_rating_report, session), "download"
        )
        site = Button(
            tr("Results site…"), partial(session.report_requested.emit, "site"), "download"
        )
        tools = table_tools(
            session, lambda: self._shown.table(), lambda: (self._shown.document, "")
        )
        self.lay_out(
            last_page_title(session.facts),
            [(self._count, 1), report, site, tools],
            (self.tabs, 1),
            (self._empty, 1),
        )

    @property
    def _shown(self) -> SheetTab:
        return self.ranking if self.tabs.currentIndex() else self.sheet

    def refresh(self) -> None:
        facts, rules = self.facts, settings(self.facts)
        self.heading.setText(last_page_title(facts))
        count, decided = len(qualifiers(facts)), is_decided(facts)
        self.tabs.tabBar().setVisible(decided and not rules.has_champion)
        if rules.has_champion or not decided:
            self.tabs.setCurrentIndex(int(rules.has_champion))
        self.setFocusProxy(self._shown)
        if rules.has_champion:
            self._count.setText("")
            title = tr("The cup is not decided yet") if has_knockout(facts) else tr("Play goes on")
            title = "" if decided else title
            text = tr("The final ranking appears here after the last match.")
        else:
            self._count.setText(
                trn("{done} of {n} group", "{done} of {n} groups", rules.groups, done=count)
            )
            title = "" if count or decided else tr("Nobody has qualified yet")
            text = tr("The winner of each group's last match appears here.")
        self._empty.stand_in(self.tabs, title, text)
