"""Every venue's time zone and arbiter, on one form."""

from datetime import datetime

from PySide6.QtCore import Qt, QTimeZone
from PySide6.QtWidgets import QGridLayout

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import setting_values, with_settings
from wrcdesk.core.text import dotted
from wrcdesk.core.times import clock_time, weekday
from wrcdesk.core.timetable import ZONE
from wrcdesk.core.zones import offset_label, place_zones, shown_zone, stored_zone, zone_named
from wrcdesk.games.chess.actions.venues import DescribeVenues
from wrcdesk.games.chess.rules.options import TIME_ZONE
from wrcdesk.games.chess.rules.rows import Venue
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.venues import venue_named, venues
from wrcdesk.games.shared.documents import venue_title
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Label, LineEdit, OneLine, column, panel, scrolling
from wrcdesk.gui.widgets.completing import complete
from wrcdesk.gui.widgets.dialogs import ActionDialog, form_layout


class VenuesDialog(ActionDialog):
    """A venue that is named after a zone's city is offered that zone."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Time zones and arbiters"), tr("Save"))
        facts, self._zones = session.facts, place_zones()
        laptop = zone_named(bytes(QTimeZone.systemTimeZoneId().data()).decode())
        self._own = self._zone_field(
            str(TIME_ZONE.label), setting_values(facts).get(ZONE) or laptop
        )
        self.fields[ZONE] = self._own
        self._rows: dict[str, tuple[LineEdit, LineEdit, Label]] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setColumnMinimumWidth(0, 150)
        for at, title in enumerate(
            (tr("Venue"), tr("Time zone"), tr("First start"), tr("Arbiter"))
        ):
            grid.addWidget(Label(title, "muted"), 0, at)
        for line, name in enumerate(venues(facts), start=1):
            venue, title = venue_named(facts, name), venue_title(name)
            proposed = venue.time_zone if name in facts[Venue] else zone_named(name)
            zone = self._zone_field(tr("Time zone of {venue}", venue=title), proposed)
            arbiter, start = LineEdit(tr("Arbiter of {venue}", venue=title)), Label(role="muted")
            arbiter.setText(venue.arbiter)
            start.setMinimumWidth(150)
            self._rows[name] = zone, arbiter, start
            for at, widget in enumerate((OneLine(title), zone, start, arbiter)):
                grid.addWidget(widget, line, at)
        form = form_layout()
        form.addRow(str(TIME_ZONE.label), self._own)
        hint = tr("Best is a large city's English name, which follows summer time. UTC+4 does not.")
        form.addRow("", Label(hint, "muted", wrap=True))
        self.lay_out(form, (scrolling(panel(column(grid, STRETCH))), 1), self.problem)
        self.resize(860, min(260 + 42 * len(self._rows), 680))
        self._as_opened = self.action()
        self._show_starts()
        self._own.setFocus()

    def _zone_field(self, name: str, text: str) -> LineEdit:
        field = LineEdit(name, tr("A city, or UTC+4"))
        field.setText(shown_zone(text))
        complete(field, self._zones)
        if completer := field.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        field.textChanged.connect(self._show_starts)
        return field

    def _show_starts(self) -> None:
        """By each hall's clocks, so that a wrong zone shows at once."""
        own = {ZONE: zone_named(self._own.text())}
        times = timetable(with_settings(self.session.facts, own))
        for field, _, label in self._rows.values():
            zone = stored_zone(zone_named(field.text()))
            start = times.seen_from(zone).start(times.slots[0].round) if times.zone else None
            when = start and f"{weekday(start)} {clock_time(start)}"
            text = zone and dotted(when, offset_label(start or datetime.now(), zone))
            label.setText(text or (tr("Not a time zone") if field.text().strip() else ""))

    def unsaved(self) -> str:
        return tr("What you typed is not saved.") if self.action() != self._as_opened else ""

    def action(self) -> Action:
        typed = [
            Venue(name, zone.text(), who.text()) for name, (zone, who, _) in self._rows.items()
        ]
        return DescribeVenues(typed, self._own.text())
