"""The rotation's proposed slots, the meetings to expect, and moving groups or players."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from wrcdesk.core.i18n import tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.games.riichi.actions.draw import AllotSlots, MoveToSlot
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, settings
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.seating.draw.field import SLOTS, expected_meetings, in_field
from wrcdesk.games.riichi.rules.seating.draw.members import home_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, enable, panel, row, shortcut
from wrcdesk.gui.widgets.page import EmptyState, View
from wrcdesk.gui.widgets.pictures import flag
from wrcdesk.gui.widgets.search_dialog import attempt_searching

_NUMBERS = Qt.ItemDataRole.UserRole


class SlotsView(View):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.expected = Label(wrap=True)
        propose = Button(
            tr("Propose slots"),
            partial(attempt_searching, session, AllotSlots()),
            "shuffle",
            "primary",
        )
        self._empty = EmptyState(
            propose, Button(tr("Settings…"), session.open_settings, "settings")
        )
        self.trees = {slot: self._tree(slot) for slot in SLOTS}
        self._moves = [Button(str(slot), partial(self._move, slot)) for slot in SLOTS]
        self._again = Button(
            tr("Propose again"), partial(attempt_searching, session, AllotSlots(afresh=True))
        )
        tickets = partial(session.print_requested.emit, "draw-tickets", "")
        go_on = Button(tr("On to registration"), self.finished.emit, "arrow-right", "primary")
        tools = row(
            Label(tr("Move the selection to slot")),
            *self._moves,
            self._again,
            Button(tr("Print the tickets…"), tickets, "printer"),
            STRETCH,
            go_on,
        )
        self._content = panel(column(self.expected, (row(*self.trees.values()), 1), tools))
        self.setLayout(column((self._content, 1), (self._empty, 1)))
        self._first_steps = (propose, go_on)

    def _tree(self, slot: int) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setIndentation(14)
        tree.setAccessibleName(tr("Slot {n}", n=slot))
        tree.setHeaderLabel(tr("Slot {n}", n=slot))
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        tree.itemSelectionChanged.connect(partial(self._selected_in, tree))
        for target in SLOTS:
            shortcut(tree, str(target), partial(self._move, target))
        return tree

    def refresh(self) -> None:
        facts, rules = self.facts, settings(self.facts)
        text = tr(
            "Players of one slot never meet, so the app keeps each country and organization in "
            "as few slots as it can.\nAny substitutes go in slot {slot}. You can move groups and "
            "players afterwards.",
            slot=rules.substitute_slot,
        )
        self._empty.stand_in(self._content, "" if rules.draw_state else tr("Four slots"), text)
        self.setFocusProxy(self._first_steps[bool(rules.draw_state)])
        own, regional = expected_meetings(facts)
        text = tr(
            "Meetings to expect: {own:.0f} within a country or organization, "
            "{regional:.0f} within a region."
        )
        self.expected.setText(text.format(own=own, regional=regional))
        groups: dict[tuple[int, str], list[Player]] = defaultdict(list)
        for player in in_field(facts):
            name = tr("Substitutes") if player.status == SUBSTITUTE else home_of(player)
            groups[player.slot or 0, name or tr("No country")].append(player)
        for tree in self.trees.values():
            tree.clear()
        for (slot, name), members in sorted(groups.items(), key=lambda g: (-len(g[1]), g[0])):
            if slot:
                self._add_group(self.trees[slot], name, members)
        self._update_buttons()

    @staticmethod
    def _add_group(tree: QTreeWidget, name: str, members: list[Player]) -> None:
        group = QTreeWidgetItem(tree, [f"{name}  ·  {len(members)}"])
        group.setData(0, _NUMBERS, [player.number for player in members if player.seat is None])
        if picture := flag(name):
            group.setIcon(0, QIcon(picture))
        for player in members:
            seat = tr("  (seat {n})", n=player.seat) if player.seat else ""
            QTreeWidgetItem(group, [player.name + seat]).setData(0, _NUMBERS, [player.number])

    def _selection(self) -> list[int]:
        items = [item for tree in self.trees.values() for item in tree.selectedItems()]
        return sorted({number for item in items for number in item.data(0, _NUMBERS)})

    def _selected_in(self, tree: QTreeWidget) -> None:
        for other in self.trees.values():
            if other is not tree and tree.selectedItems():
                other.clearSelection()
        self._update_buttons()

    def _update_buttons(self) -> None:
        over = "" if settings(self.facts).draw_state == DRAWING else tr("Every seat is drawn.")
        enable(self._again, over)
        for button in self._moves:
            enable(button, over or ("" if self._selection() else tr("Select a group or a player.")))

    def _move(self, slot: int) -> None:
        if numbers := self._selection():
            attempt_searching(self.session, MoveToSlot(numbers, slot))
