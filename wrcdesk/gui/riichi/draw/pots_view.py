"""The pots of the optimised schedule: who draws from which numbers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Signal

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.games.riichi.actions.draw import AllotSlots
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Place
from wrcdesk.games.riichi.rules.seating.draw.places import open_numbers, pot_title
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, enable, panel, row
from wrcdesk.gui.widgets.page import EmptyState, View
from wrcdesk.gui.widgets.search_dialog import attempt_searching
from wrcdesk.gui.widgets.sheet_view import SheetView


def in_runs(numbers: Sequence[int]) -> str:
    """“1–10, 47”, from numbers in order."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


class PotsView(View):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = SheetView(tr("Who draws which tickets"), sortable=False)
        make = Button(
            tr("Make the schedule"),
            partial(attempt_searching, session, AllotSlots()),
            "shuffle",
            "primary",
        )
        self._empty = EmptyState(make, Button(tr("Settings…"), session.open_settings, "settings"))
        self._again = Button(tr("Search again"), self._search_again, "shuffle")
        tickets = partial(session.print_requested.emit, "draw-tickets", "")
        go_on = Button(tr("On to registration"), self.finished.emit, "arrow-right", "primary")
        tools = row(
            self._again, Button(tr("Print the tickets…"), tickets, "printer"), STRETCH, go_on
        )
        text = tr(
            "Each player draws from the tickets of their own line. All of those are equally fair."
        )
        self._content = panel(column(Label(text, wrap=True), (self.list, 1), tools))
        self.setLayout(column((self._content, 1), (self._empty, 1)))
        self._first_steps = (make, go_on)

    def refresh(self) -> None:
        facts, opened = self.facts, bool(settings(self.facts).draw_state)
        text = tr(
            "The app makes a schedule of numbered tickets, and sets some aside for each country "
            "or organization.\nEach player then draws one of those. Enter any pins and pairs to "
            "keep apart first."
        )
        self._empty.stand_in(self._content, "" if opened else tr("Draw a ticket"), text)
        self.setFocusProxy(self._first_steps[opened])
        enable(self._again, tr("Play has begun.") if facts[Begun] else "")
        numbers = defaultdict(list)
        for place in facts[Place].values():
            numbers[place.pot].append(place.number)
        columns = [
            Column("pot", tr("Set aside for")),
            Column("numbers", tr("Tickets")),
            Column("players", tr("Players"), "number"),
            Column("left", tr("Not drawn yet"), "number"),
        ]
        rows: list[list[Cell]] = [
            [pot_title(facts, pot), in_runs(each), len(each), len(open_numbers(facts).get(pot, ()))]
            for pot, each in sorted(numbers.items(), key=lambda pot: -len(pot[1]))
        ]
        self.list.show_table(Table(tr("Who draws which tickets"), columns, rows))

    def _search_again(self) -> None:
        attempt_searching(self.session, AllotSlots(afresh=True, seed=fresh_seed()))
