"""The ordered candidates for a leaver's place, of whom any can be brought in or passed over."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.stages.candidates import Candidate
from wrcdesk.games.riichi.views.incidents import candidates_table
from wrcdesk.gui.widgets.basics import Button, Label, column, row, set_tip, shortcut
from wrcdesk.gui.widgets.sheet_view import SheetView


class CandidateList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.unavailable: frozenset[int] = frozenset()
        self.list = SheetView(tr("Candidates"), sortable=False)
        self.list.setMinimumHeight(150)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._shown: tuple[Facts, Sequence[Candidate]] = (Facts(), ())
        search = self.list.search_field(tr("Name or number"))
        search.setMinimumWidth(140)
        bring_in = Button(tr("Bring in"), self._bring_in, "user-check")
        set_tip(bring_in, tr("Everybody ahead of them is passed over."))
        toggle = Button(tr("Pass over"), self._toggle, "user-x")
        set_tip(toggle, tr("Pass over, or take back (Space)"))
        head = row(Label(tr("Next in line"), "heading"), 8, (search, 1), bring_in, toggle)
        self.setLayout(column(head, (self.list, 1), spacing=6))
        self.list.opened.connect(self._bring_in)
        shortcut(self.list, "Space", self._toggle)

    def show_line(self, facts: Facts, line: Sequence[Candidate]) -> None:
        self._shown = facts, line
        self.setVisible(bool(line))
        self.list.show_table(candidates_table(facts, line, self.unavailable))
        if line and not self.list.selected_players():
            self.list.selectRow(0)

    def _toggle(self) -> None:
        self._pass_over(self.unavailable ^ set(self.list.selected_players()))

    def _bring_in(self) -> None:
        """The order still holds: those ahead go on record as not available."""
        line = [candidate.player for candidate in self._shown[1]]
        if chosen := self.list.selected_players():
            self._pass_over(frozenset(line[: line.index(chosen[-1])]).difference(chosen))

    def _pass_over(self, players: frozenset[int]) -> None:
        self.unavailable = players
        self.show_line(*self._shown)
        self.changed.emit()
