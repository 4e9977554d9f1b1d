"""Letting assistants in, and shutting them out again."""

from PySide6.QtWidgets import QWidget

from wrcdesk.content.phones import Poster
from wrcdesk.content.table import Column, Table
from wrcdesk.core.i18n import tr
from wrcdesk.core.keys import in_groups
from wrcdesk.desk.assistants import CODE_MINUTES, JOIN_PATH, assistants, invite, shut_out
from wrcdesk.gui.phones.codes import CodeView
from wrcdesk.gui.phones.service import Service
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, column, enable, row
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView


class CodeDialog(Dialog):
    """It closes by itself once the code is used."""

    def __init__(self, session: Session, address: str, name: str, code: str) -> None:
        super().__init__(session.window, tr("A code for {name}", name=name), tr("Close"))
        self._session, self._name = session, name
        view = CodeView()
        view.setMinimumHeight(300)
        text = tr(
            "Let only them see it. They scan it, or type it as a phone key on the first page. "
            "It works once, within {n} minutes.",
            n=CODE_MINUTES,
        )
        self.lay_out(Label(text, wrap=True), (view, 1))
        view.show_poster(Poster(address + JOIN_PATH + code, "", (in_groups(code),)))
        self.cancel.hide()
        session.room_changed.connect(self._close_if_used)

    def _close_if_used(self) -> None:
        if assistants(self._session.desk).get(self._name):
            self._session.tell(tr("{name} has joined.", name=self._name), "good")
            self.accept()


class AssistantsTab(QWidget):
    def __init__(self, session: Session, service: Service) -> None:
        super().__init__()
        self._session, self._service = session, service
        self._name = LineEdit(tr("The assistant's name"), tr("The assistant's name"))
        self._add = Button(tr("Show a code"), self._invite, "plus")
        self._list = SheetView(tr("Assistants"), sortable=False)
        self._list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self._shut = Button(tr("Shut out"), self._shut_out, "user-x")
        text = tr(
            "An assistant enters sheets that have no result, checks players in and records their "
            "lots. The history names them. They can change nothing that is stored."
        )
        parts = (row((self._name, 1), self._add), (self._list, 1), row(STRETCH, self._shut))
        self.setLayout(column(Label(text, "muted", wrap=True), *parts, spacing=8))
        self._name.returnPressed.connect(self._add.click)
        self._list.selection_changed.connect(self._offer)
        session.room_changed.connect(self._refresh)
        service.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        here = {name for _, kind, name in self._service.visitors if kind == "assistant"}
        rows = [
            (
                name,
                tr("Connected") if name in here else tr("Joined") if joined else tr("Not joined"),
            )
            for name, joined in assistants(self._session.desk).items()
        ]
        if rows != self._list.sheet.table.rows or not rows:
            columns = [Column("who", tr("Name")), Column("state", tr("State"))]
            self._list.clearSelection()
            self._list.show_table(Table(tr("Assistants"), columns, rows))
        enable(self._add, "" if self._service.address else tr("Open to phones first."))

    def _offer(self) -> None:
        enable(self._shut, "" if self._list.selected_rows() else tr("Choose an assistant first."))

    def _invite(self) -> None:
        made: list[str] = []
        if self._session.write(lambda: made.extend(invite(self._session.desk, self._name.text()))):
            self._name.clear()
            CodeDialog(self._session, self._service.address, *made).open()

    def _shut_out(self) -> None:
        name = str(self._list.selected_rows()[0][0])
        if self._session.write(lambda: shut_out(self._session.desk, name)):
            self._session.tell(tr("{name} is shut out. What they entered stands.", name=name))
