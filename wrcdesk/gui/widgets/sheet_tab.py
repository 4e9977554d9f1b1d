"""A searchable table as a tab of a page."""

from collections.abc import Callable

from wrcdesk.content.table import Cell, Table
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, column, row
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in


class SheetTab(View):
    """It builds its widgets when first shown. Enter on a row opens its first player."""

    def __init__(
        self, session: Session, table: Callable[[], Table], placeholder: str, document: str = ""
    ) -> None:
        super().__init__(session)
        self.table, self._placeholder, self.document = table, placeholder, document

    def refresh(self) -> None:
        table = self.table()
        if self.layout() is None:
            self.list = SheetView(table.title)
            self.list.opened.connect(self._open)
            search = self.list.search_field(self._placeholder)
            search.setFixedWidth(260)
            self.setLayout(column(row(search, STRETCH), self.list))
            self.setFocusProxy(search)
        self.list.show_table(table)

    def _open(self, cells: list[Cell]) -> None:
        if player := player_in(cells):
            self.session.player_requested.emit(player)
