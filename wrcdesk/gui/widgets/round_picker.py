"""A choice among rounds, which survives a refresh."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from wrcdesk.core.i18n import tr
from wrcdesk.games.shared.naming import RoundInfo


class RoundPicker(QComboBox):
    picked = Signal(str)
    """The organizer chose this round's code."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Round"))
        self.setMinimumWidth(170)
        self.setMaxVisibleItems(16)
        self._offered: Sequence[RoundInfo] = ()
        self.activated.connect(lambda: self.picked.emit(self.code))

    @property
    def code(self) -> str:
        return str(self.currentData() or "")

    def offer(self, rounds: Sequence[RoundInfo]) -> None:
        """Keeps the choice; failing that, takes the first round that is not complete."""
        if rounds == self._offered:
            return
        chosen, self._offered = self.code, rounds
        self.clear()
        for info in rounds:
            self.addItem(f"{info.title}  ✓" if info.state == "complete" else info.title, info.code)
        still_open = [info.code for info in rounds if info.state != "complete"]
        self.setCurrentIndex(len(rounds) - 1)
        for code in (*still_open[:1], chosen):
            self.choose(code)

    def choose(self, code: str) -> None:
        if (at := self.findData(code)) >= 0:
            self.setCurrentIndex(at)
