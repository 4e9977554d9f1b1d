"""A change to something already played or published: consequences first, new sheets after."""

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from wrcdesk.content.table import without_columns
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.views.tables import seeding_table
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.dialogs import ReasonedDialog
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.widgets.ticks import radio_button


class ChangeDialog(ReasonedDialog):
    def __init__(self, session: Session, title: str, verb: str, needs_reason: bool = True) -> None:
        self.needs_reason = needs_reason
        super().__init__(session, title, verb)
        self.setMinimumWidth(620)

    def choices(self, *titles: str, first_is_usual: bool = True) -> list[QRadioButton]:
        """Exclusive. Choosing one previews it."""
        group, buttons = QButtonGroup(self), []
        for title in titles:
            buttons.append(button := radio_button(title))
            group.addButton(button)
        buttons[0].setChecked(first_is_usual)
        group.buttonToggled.connect(lambda _, checked: self.preview() if checked else None)
        return buttons

    def player_chooser(self, chosen: Callable[[], object]) -> tuple[LineEdit, SheetView]:
        players, table = SheetView(tr("Players")), seeding_table(self.session.facts)
        players.setFixedHeight(200)
        others = {c.key for c in table.columns} - {"seed", "name", "country", "rating", "status"}
        players.show_table(without_columns(table, others))
        players.selection_changed.connect(chosen)
        search = self.fields["player"] = players.search_field(tr("Name or number"))
        return search, players

    def submit(self) -> None:
        session, before = self.session, self.session.facts
        super().submit()
        if self.outcome and session.facts != before:
            session.reprint_requested.emit(before)
