"""Asking which part of each name is the family name, for many players at once."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wrcdesk.content.table import Cell, Column, Name, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.family_names import family_name
from wrcdesk.core.i18n import tr
from wrcdesk.core.names import family_of, name_words, parted, possible_families
from wrcdesk.core.players import spoken_parts
from wrcdesk.games.shared.families import SetFamilyNames
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, row, shortcut
from wrcdesk.gui.widgets.dialogs import ActionDialog
from wrcdesk.gui.widgets.sheet_view import SheetView


def _words(name: Name) -> str:
    return " ".join(name_words(name.latin or name.text))


def _asking_order(name: Name) -> tuple[bool, str]:
    """The doubtful before the usual. Those of one country tend to be written alike, and can be
    selected together."""
    return family_name(name.text, name.latin, name.country).basis == "usual", name.country


class FamilyDialog(ActionDialog):
    def __init__(
        self, session: Session, numbers: Sequence[int], over: QWidget | None = None
    ) -> None:
        super().__init__(session, tr("Which is the family name?"), tr("Save"))
        if over:
            self.setParent(over, self.windowFlags())
        known = session.desk.format.names(session.facts)
        in_order = sorted((known[number] for number in numbers), key=_asking_order)
        self._names = {name.number: name for name in in_order}
        self._families = {number: name.guess for number, name in self._names.items()}
        self.list = SheetView(tr("Family names"), sortable=False)
        turn = partial(self._change, self._next_way)
        first = partial(self._change, lambda name: family_of(_words(name), name.country))
        last = partial(self._change, lambda name: spoken_parts(_words(name))[1])
        tools = row(
            Label(tr("Family name"), "muted"),
            Button(tr("Comes first"), first),
            Button(tr("Comes last"), last),
            Button(tr("Another way"), turn),
            Button(tr("Not known yet"), partial(self._change, lambda _: "")),
            STRETCH,
            Button(tr("Select all"), self._select_all, role="quiet"),
        )
        text = tr(
            "These are guesses, for lists by name and for reports. Select those that are wrong and "
            "change them, then save. Space tries another way."
        )
        self.lay_out(Label(text, "muted", wrap=True), (self.list, 1), tools, self.problem)
        shortcut(self.list, "Space", turn)
        self.list.doubleClicked.connect(lambda _: turn())
        for key in ("Return", "Enter"):
            shortcut(self.list, key, self._go_on)
        self.resize(820, min(300 + 28 * len(numbers), 620))
        self._show()
        self.list.selectRow(0)
        self.list.setFocus()

    def action(self) -> Action:
        settled = {number: family for number, family in self._families.items() if family}
        return SetFamilyNames(self.session.desk.format.tables[0], settled)

    def unsaved(self) -> str:
        is_changed = any(name.guess != self._families[n] for n, name in self._names.items())
        return tr("The family names that you have changed are not saved.") if is_changed else ""

    def _next_way(self, name: Name) -> str:
        ways = list(dict.fromkeys([name.guess, *possible_families(name.latin or name.text)]))
        now = self._families[name.number]
        return ways[(ways.index(now) + 1) % len(ways)] if now in ways else ways[0]

    def _change(self, family_for: Callable[[Name], str]) -> None:
        for number in self.list.selected_players():
            self._families[number] = family_for(self._names[number])
        self._show()
        self.list.setFocus()

    def _select_all(self) -> None:
        self.list.selectAll()
        self.list.setFocus()

    def _go_on(self) -> None:
        """Enter passes one name, so that one Enter too many does not confirm them all."""
        if (following := self.list.currentIndex().row() + 1) < len(self._names):
            self.list.selectRow(following)
        else:
            self.ok.setFocus()

    def _row(self, name: Name) -> list[Cell]:
        chosen = self._families[name.number]
        parts = parted(name.latin or name.text, chosen) if chosen else ("?", "")
        return [name.number, name, name.country, *parts]

    def _show(self) -> None:
        columns = [
            Column("player", tr("No."), "number"),
            Column("name", tr("Name"), "name"),
            Column("country", tr("Country"), "country"),
            # The key of the column that a sheet shows in bold.
            Column("deciding", tr("Family name"), "name"),
            Column("given", tr("First name")),
        ]
        self.list.show_table(Table("", columns, [self._row(n) for n in self._names.values()]))
