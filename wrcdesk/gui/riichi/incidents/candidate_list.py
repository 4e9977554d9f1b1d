"""The ordered candidates for a knockout chair, of whom any can be passed over."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.stages.candidates import Candidate
from wrcdesk.games.riichi.views.incidents import candidates_table
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, row, shortcut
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
        toggle = Button(tr("Pass over, or take back (Space)"), self._toggle, "user-x")
        head = row(Label(tr("Next in line"), "heading"), STRETCH, toggle)
        self.setLayout(column(head, self.list, spacing=6))
        self.list.doubleClicked.connect(self._toggle)
        shortcut(self.list, "Space", self._toggle)

    def show_line(self, facts: Facts, line: Sequence[Candidate]) -> None:
        self._shown = facts, line
        self.setVisible(bool(line))
        self.list.show_table(candidates_table(facts, line, self.unavailable))
        if line and not self.list.selected_players():
            self.list.selectRow(0)

    def _toggle(self) -> None:
        self.unavailable ^= set(self.list.selected_players())
        self.show_line(*self._shown)
        self.changed.emit()
