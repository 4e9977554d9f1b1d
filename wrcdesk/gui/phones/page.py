"""Opening the hall's network to phones: the codes that lead in, and who has come."""

from ipaddress import IPv4Address

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QTabWidget

from wrcdesk.content.documents import Document, Sheet
from wrcdesk.content.table import Column, Table
from wrcdesk.core.i18n import said_in, tr
from wrcdesk.core.keys import ADDRESS
from wrcdesk.core.settings import event_language
from wrcdesk.gui.phones.advice import GETTING_A_NETWORK, NOT_GETTING_THROUGH, laid_out
from wrcdesk.gui.phones.assistants import AssistantsTab
from wrcdesk.gui.phones.codes import CodeView
from wrcdesk.gui.phones.networks import THIS_LAPTOP, networks
from wrcdesk.gui.phones.phones import phones_of
from wrcdesk.gui.phones.reports import sheets_due
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    Notice,
    card,
    column,
    enable,
    panel,
    row,
    scrolling,
    set_role,
)
from wrcdesk.gui.widgets.page import Page
from wrcdesk.gui.widgets.sheet_view import SheetView

_TABS_WIDTH, _LOOK_MILLISECONDS = 400, 3000
_LONGEST_WIFI_NAME, _SHORTEST_PASSWORD, _LONGEST_PASSWORD = 32, 8, 63


class PhonesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.service = service = phones_of(session).service
        self._networks = QComboBox()
        self._found: list[tuple[str, str]] | None = None
        self._networks.setAccessibleName(tr("Network"))
        self._networks.setMinimumWidth(260)
        self._switch = Button("", self._toggle, "phone", "primary")
        self._state, self._due = Notice(), Notice()
        self._wifi = LineEdit(tr("The Wi-Fi's name"), tr("The Wi-Fi's name"))
        self._password = LineEdit(tr("Its password"), tr("Its password"))
        for field, text, most in zip(
            (self._wifi, self._password), service.wifi, (_LONGEST_WIFI_NAME, _LONGEST_PASSWORD)
        ):
            field.setMaxLength(most)
            field.setText(text)
            field.editingFinished.connect(self._keep_the_wifi)
        self._codes = (CodeView(), CodeView())
        self._poster = Button(tr("Print a poster…"), self._print_poster, "printer")
        hint = Label(
            tr("For a code that joins the Wi-Fi. The wall and the poster show both."), "muted", True
        )
        self._way_in = card(
            (row(*self._codes, spacing=16), 1),
            hint,
            row(self._wifi, self._password, self._poster),
            spacing=6,
        )
        self._on_paper = Label(role="muted", wrap=True)
        forget = Button(tr("Print without them"), lambda: session.set_room(ADDRESS, ""))
        self._old_codes = panel(row((self._on_paper, 1), forget))
        self._advice = card((scrolling(panel(laid_out(GETTING_A_NETWORK))), 1), self._old_codes)
        self._visitors = SheetView(tr("Connected"), sortable=False)
        tabs = QTabWidget()
        tabs.setFixedWidth(_TABS_WIDTH)
        tabs.setUsesScrollButtons(False)
        tabs.addTab(self._visitors, tr("Connected"))
        tabs.addTab(AssistantsTab(session, service), tr("Assistants"))
        tabs.addTab(scrolling(panel(laid_out(NOT_GETTING_THROUGH))), tr("Trouble"))
        left = column(self._state, self._due, (self._advice, 1), (self._way_in, 1), spacing=8)
        body = row((left, 1), tabs, spacing=18)
        self.lay_out(tr("Phones"), [STRETCH, self._networks, self._switch], (body, 1))
        self.setFocusProxy(self._switch)
        service.changed.connect(self.invalidate)
        session.room_changed.connect(self.invalidate)
        self._looking = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._looking.timeout.connect(self._look_again)
        self._looking.start()

    def _look_again(self) -> None:
        """A router may be plugged in while the page is open."""
        if not self.service.host:
            self.invalidate()

    def _offer_networks(self) -> None:
        if not self.service.host and (found := networks()) != self._found:
            self._found = found
            self._networks.clear()
            for host, name in found:
                self._networks.addItem(f"{name}: {host}", host)
            self._networks.addItem(tr("Only this laptop, to try it out"), THIS_LAPTOP)
        elif host := self.service.host:
            if self._networks.findData(host) < 0:
                self._networks.addItem(host, host)
            self._networks.setCurrentIndex(self._networks.findData(host))
        enable(self._networks, self.service.host and tr("Close to phones first."))

    def refresh(self) -> None:
        service = self.service
        self._offer_networks()
        self._switch.set_title(tr("Close to phones") if service.host else tr("Open to phones"))
        set_role(self._switch, "" if service.host else "primary")
        self._state.say(*self._how_things_stand())
        self._due.say(sheets_due(self.session), "warning")
        posters = [*service.invitation.posters(), None] if service.invitation else [None, None]
        for view, poster in zip(self._codes, posters):
            view.show_poster(poster)
        last = self.session.desk.room.get(ADDRESS, "")
        self._on_paper.setText(tr("Sheets are printed with QR codes for {address}.", address=last))
        self._old_codes.setVisible(bool(last))
        self._advice.setHidden(bool(service.address))
        self._way_in.setVisible(bool(service.address))
        enable(
            self._poster,
            tr("No phone can reach this address.") if service.host == THIS_LAPTOP else "",
        )
        kinds = {
            "phone": tr("Phone", context="a device"),
            "assistant": tr("Assistant"),
            "screen": tr("Screen"),
        }
        columns = [
            Column("kind", tr("What")),
            Column("address", tr("Address")),
            Column("who", tr("Name")),
        ]
        visitors = sorted(service.visitors, key=lambda each: (each[1], IPv4Address(each[0])))
        rows = [
            (tr("This laptop") if address == service.host else kinds[kind], address, name)
            for address, kind, name in visitors
        ]
        self._visitors.show_table(Table(tr("Connected"), columns, rows))

    def _how_things_stand(self) -> tuple[str, str]:
        service = self.service
        if service.fault:
            return service.fault, "error"
        if not service.host:
            if self._found:
                return tr("Closed. Choose the hall's network above, and open it."), "info"
            return tr("This laptop is on no private network yet."), "info"
        if not service.address:
            return tr("Opening…"), "info"
        if service.is_cut_off:
            text = tr("This laptop has lost its address. Join the Wi-Fi again, or close and open.")
            return text, "error"
        if service.host == THIS_LAPTOP:
            return tr("A trial: type the address into a browser on this laptop."), "info"
        lines = []
        if service.old_address:
            lines.append(tr("The address is new: on older paper the keys work, the QR codes not."))
        if 0 < len(service.wifi[1]) < _SHORTEST_PASSWORD:
            lines.append(tr("A Wi-Fi's password has at least {n} letters.", n=_SHORTEST_PASSWORD))
        if not service.was_reached:
            lines.append(tr("No phone has come yet. Try your own. If the firewall asks, allow it."))
        if lines:
            return "\n".join(lines), "warning"
        return tr("Open. A round's tables can report once you have started it."), "good"

    def _toggle(self) -> None:
        if self.service.host:
            self.service.close()
        else:
            self.service.open(self._networks.currentData())

    def _keep_the_wifi(self) -> None:
        self.service.set_wifi(self._wifi.text().strip(), self._password.text())

    def _print_poster(self) -> None:
        from wrcdesk.gui.printing.job import PrintDialog

        self._keep_the_wifi()
        if invitation := self.service.invitation:
            title = said_in(event_language(self.facts), tr("On your phone"))
            poster = Document(title, "", [Sheet(invitation)])
            PrintDialog(self.session, tr("Poster"), [poster]).ask_for_printer()
