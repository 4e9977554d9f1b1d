"""What the formats share about players on screen: the entry list, its form, a player's page."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from wrcdesk.content.table import Cell, Column, Lazy, Name, Table, without_columns
from wrcdesk.core.i18n import Text, joined, msg, tr, trn
from wrcdesk.core.players import PRIVATE_DETAILS, is_east_asian, private_detail
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, name_key
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    Notice,
    OneLine,
    Part,
    enable,
    panel,
    row,
    shortcut,
)
from wrcdesk.gui.widgets.country_field import CountryField
from wrcdesk.gui.widgets.dialogs import ActionDialog, Dialog
from wrcdesk.gui.widgets.figure_row import FigureRow
from wrcdesk.gui.widgets.page import EmptyState, Page, table_tools
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in

_HINTS = {
    "latin_name": msg("If the name is in another script"),
    "short_name": msg("For narrow places; made by the app if empty"),
    "reading": msg("For sorting a Japanese name"),
    "paid": msg("Yes, no, an amount or a date"),
    "email": msg("Never shown in public"),
    "phone": msg("Never shown in public"),
    "tags": msg("For prizes, such as newcomer, senior"),
    "note": msg("Shown at check-in, and never in public"),
}
_OTHER_NAMES = ("latin_name", "reading", "first_name", "last_name", "family_name", "short_name")


class Annotated(Protocol):
    """What the desk keeps on a player of any format."""

    @property
    def name(self) -> str: ...
    @property
    def tags(self) -> str: ...
    @property
    def note(self) -> str: ...


def notes_on(players: Iterable[Annotated]) -> str:
    notes = [tr("Note on {name}: {note}", name=p.name, note=p.note) for p in players if p.note]
    return listed(notes, 3)


def _annotated(table: Table, players: Mapping[int, Annotated]) -> Table:
    """For the screen only: what is exported or printed may be passed on."""
    labels = PRIVATE_DETAILS | {"tags": msg("Tags"), "note": msg("Note")}
    columns = [Column(key, labels[key]) for key in ("paid", "tags", "note", "phone", "email")]
    used = [c for c in columns if any(getattr(player, c.key) for player in players.values())]

    def row_of(cells: Sequence[Cell]) -> list[Cell]:
        return [*cells, *(private_detail(players[player_in(cells) or 0], c.key) for c in used)]

    wider = table._replace(columns=[*table.columns, *used], rows=Lazy(table.rows, row_of))
    return wider if used else table


class EntryListPage(Page):
    """A subclass calls `lay_out_list` once, and `show_list` from `refresh`."""

    def add(self) -> None:
        raise NotImplementedError

    def edit(self, number: int) -> None:
        raise NotImplementedError

    def edit_selected(self) -> None:
        if chosen := self.list.selected_players():
            self.edit(chosen[0])

    def lay_out_list(
        self, *for_selection: Button, sources: Sequence[Button] = (), above: Sequence[QWidget] = ()
    ) -> None:
        session, self._for_selection = self.session, for_selection
        load = partial(session.import_requested.emit, "players")
        self.list, self._count = SheetView(tr("Players")), OneLine(role="muted")
        self.search = self.list.search_field(tr("Name, number or country"))
        self.search.setFixedWidth(260)
        self._table, self._note = Table("", (), ()), Notice()
        self._players: Mapping[int, Annotated] = {}
        self._unsure = Notice()
        self._settle = Button(tr("Settle family names…"), self._settle_families)
        self._asking = panel(row((self._unsure, 1), self._settle))
        self._empty = EmptyState(
            Button(tr("Import a list…"), load, "upload", "primary"),
            Button(tr("Add a player…"), self.add, "plus"),
        )
        tools: list[Part] = [
            (self._count, 1),
            Button(tr("Add…"), self.add, "plus"),
            *sources,
            Button(tr("Import…"), load, "upload"),
            table_tools(session, lambda: self._table, lambda: ("players", "")),
        ]
        bar = row(self.search, STRETCH, *for_selection)
        body = (bar, (self.list, 1), (self._empty, 1), self._note, self._asking)
        self.lay_out(tr("Players"), tools, *above, *body)
        self.setFocusProxy(self.search)
        self.list.opened.connect(lambda cells: session.player_requested.emit(player_in(cells)))
        self.list.selection_changed.connect(self.selection_changed)
        shortcut(self, "F2", self.edit_selected)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def show_list(
        self,
        table: Table,
        counts: Sequence[str],
        players: Mapping[int, Annotated],
        unused: Collection[str] = (),
    ) -> None:
        """The `unused` columns are left off the screen, but stay in an export."""
        self._table, self._players = table, players
        self._count.setText("  ·  ".join(counts))
        self.list.show_table(_annotated(without_columns(table, unused), players))
        text = tr("Import the entry list from a spreadsheet or CSV file, or type it in.")
        self._empty.stand_in(self.list, "" if table.rows else tr("No players yet"), text)
        self._ask_for_families()

    def _unsure_names(self) -> list[Name]:
        return [name for name in self.session.desk.format.names(self.facts).values() if name.guess]

    def _ask_for_families(self) -> None:
        unsure = self._unsure_names()
        self._asking.setVisible(bool(unsure))
        text = trn(
            "Which is the family name? It is not certain for {n} player: {who}.",
            "Which is the family name? It is not certain for {n} players: {who}.",
            len(unsure),
            who=listed((name.latin or name.text for name in unsure), 2),
        )
        self._unsure.say(text, "info")

    def _settle_families(self) -> None:
        from wrcdesk.gui.widgets.family_dialog import FamilyDialog

        FamilyDialog(self.session, [name.number for name in self._unsure_names()]).open()

    def selection_changed(self) -> None:
        why_not = "" if self.list.selected_rows() else tr("Select a player in the list first.")
        for button in self._for_selection:
            enable(button, why_not)
        chosen = (self._players.get(number) for number in self.list.selected_players())
        self._note.say(notes_on(filter(None, chosen)), "warning")


def complete_names(
    editor: LineEdit, session: Session, pick: Callable[[Mapping[str, str]], object]
) -> None:
    """From the people of other events. Nothing is loaded until a name is typed."""

    def begin() -> None:
        from wrcdesk.gui.season.completion import NameCompletion

        editor.textEdited.disconnect(begin)
        NameCompletion(editor, session, pick).offer()

    editor.textEdited.connect(begin)


class PlayerForm(ActionDialog):
    """A text field for each detail, with all names but one out of the way. A subclass makes its
    action from `typed`."""

    def __init__(
        self,
        session: Session,
        labels: Mapping[str, Text],
        stored: Mapping[str, str] | None,
        hints: Mapping[str, Text],
        *more: QWidget,
    ) -> None:
        title, verb = (tr("Edit player"), tr("Save")) if stored else (tr("Add a player"), tr("Add"))
        super().__init__(session, title, verb)
        self.editors = dict[str, LineEdit]()
        self._other_names = [key for key in _OTHER_NAMES if key in labels]
        self._labels: dict[str, Label] = {}
        for key in dict.fromkeys(["name", *self._other_names, *labels]):
            label = labels[key]
            hint = hints.get(key) or _HINTS.get(key, "")
            editor = CountryField(str(label)) if key == "country" else LineEdit(label, hint)
            editor.setText(stored[key] if stored else "")
            self.fields[key] = self.editors[key] = editor
            self._labels[key] = Label(label)
        self._more = Button(tr("More names"), self._offer_all_names, "chevron-down", "quiet")
        self.lay_out(self._in_two_columns(more), STRETCH, self.problem, extra=(self._more,))
        for key in self._other_names:
            self._show_field(key, bool(stored and stored[key]))
        self._ask_for_latin(self.editors["name"].text())
        self.editors["name"].textEdited.connect(self._ask_for_latin)
        self._taken_over: dict[str, str] = {}
        """Details that came with a completed name."""
        if not stored:
            self.editors["name"].textEdited.connect(self._drop_anothers_details)
            complete_names(self.editors["name"], session, self._take_over)
        self.setMinimumWidth(800)
        next(iter(self.editors.values())).setFocus()
        self.accepted.connect(self._tell_notes)

    def _in_two_columns(self, more: Sequence[QWidget]) -> QGridLayout:
        """One column would not fit a laptop's screen. Each name, and the note, has a whole row."""
        grid, at = QGridLayout(), 0
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(8)
        for key, editor in self.editors.items():
            is_wide = key in ("name", "note", *self._other_names)
            line, side = divmod(at + at % 2 if is_wide else at, 2)
            grid.addWidget(self._labels[key], line, 2 * side)
            grid.addWidget(editor, line, 2 * side + 1, 1, 3 if is_wide else 1)
            at = 2 * line + (2 if is_wide else side + 1)
        for widget in more:
            grid.addWidget(widget, grid.rowCount(), 1, 1, 3)
        return grid

    def _show_field(self, key: str, visible: bool = True) -> None:
        self._labels[key].setVisible(visible)
        self.editors[key].setVisible(visible)

    def typed(self) -> dict[str, str]:
        return {key: editor.text() for key, editor in self.editors.items()}

    def _take_over(self, details: Mapping[str, str]) -> None:
        """What the organizer has typed in other fields stays."""
        self._drop_anothers_details("")
        empty = (key for key, text in self.typed().items() if key == "name" or not text)
        self._taken_over = {key: details[key] for key in empty if key in details}
        for key, text in self._taken_over.items():
            self.editors[key].setText(text)
            self._show_field(key)

    def _drop_anothers_details(self, name: str) -> None:
        if name_key(name) != name_key(self._taken_over.get("name", "")):
            for key, text in self._taken_over.items():
                if key != "name" and self.editors[key].text() == text:
                    self.editors[key].clear()
            self._taken_over = {}

    def _offer_all_names(self) -> None:
        for key in self._other_names:
            self._show_field(key)
        self.editors[self._other_names[0]].setFocus()
        self._more.hide()

    def _ask_for_latin(self, name: str) -> None:
        if any(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in name):
            self._show_field("latin_name")
        if is_east_asian(name):
            self._show_field("reading")

    def refused(self, refusal: Refusal) -> None:
        if refusal.field in self._other_names:
            self._offer_all_names()
        super().refused(refusal)

    def _tell_notes(self) -> None:
        if self.outcome and self.outcome.notes:
            self.session.tell("\n".join(self.outcome.notes), "warning")


class PlayerCard(Dialog):
    """One player's details, where they stand, and their record. It follows the facts."""

    def __init__(
        self, session: Session, number: int, *buttons: Button, more: Mapping[str, QWidget] = {}
    ) -> None:
        """`more` are tabs beside the record."""
        super().__init__(session.window, tr("Player"), tr("Close"))
        self.session, self.number = session, number
        self._details, self.summary = Label(role="muted", wrap=True), Notice()
        self.record = SheetView(tr("Rounds"), sortable=False)
        self._figures, tabs = FigureRow(), QTabWidget()
        tabs.setTabBarAutoHide(True)
        for title, view in {tr("Results"): self.record, **more}.items():
            tabs.addTab(view, title)
        self.lay_out(self._details, self.summary, self._figures, (tabs, 1), extra=buttons)
        self.cancel.hide()
        self.resize(960, 600)
        session.changed.connect(self._refresh)
        self._refresh()
        self.ok.setFocus()

    def describe(self) -> tuple[Sequence[str], Sequence[str], Table]:
        """Details, the summary's parts, and the record. Empty texts are left out."""
        raise NotImplementedError

    def figures(self) -> Sequence[tuple[str, str]]:
        return ()

    def _refresh(self) -> None:
        name = self.session.desk.format.names(self.session.facts).get(self.number)
        if name is None:
            self.reject()
            return
        details, summary, record = self.describe()
        player: object = self.session.facts[self.session.desk.format.tables[0]][self.number]
        private = ((label, private_detail(player, key)) for key, label in PRIVATE_DETAILS.items())
        details = [*details, *(joined(": ", each) for each in private if each[1])]
        self.heading.setText(name.with_latin)
        self._details.setText("  ·  ".join(filter(None, details)))
        self.summary.say("  ·  ".join(filter(None, summary)), "plain")
        self._figures.show_figures(self.figures())
        self.record.show_table(record)
