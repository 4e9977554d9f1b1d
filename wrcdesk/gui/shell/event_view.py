"""An open event: the rail, the line that says what is next, and the pages."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from wrcdesk.core.i18n import LANGUAGES, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_language, event_name
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import is_an_assistants
from wrcdesk.gui import files, phones, printing, prizes, projector, safety, venue
from wrcdesk.gui.protocol import Command, Found, RailItem
from wrcdesk.gui.registry import pages_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.shell.rail import Rail
from wrcdesk.gui.shell.toast import Toast
from wrcdesk.gui.widgets.basics import (
    Button,
    OneLine,
    air,
    column,
    icon_button,
    panel,
    row,
    set_tip,
)
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.fonts import load_fonts_for
from wrcdesk.gui.widgets.page import Page, scrolling_if_cramped

_POLL_MILLISECONDS = 1000


class EventView(QWidget):
    rail_changed = Signal()

    def __init__(self, desk: Desk, menu_commands: Callable[[], Sequence[Command]]) -> None:
        super().__init__()
        self.session = session = Session(desk, self)
        self._menu_commands = menu_commands
        self._format_pages = pages_of(desk.format.key)
        own = self._format_pages.feature(session)
        shared = [
            each.feature(session)
            for each in (files, prizes, printing, projector, phones, safety, venue)
        ]
        self.features = [own, *shared]
        self._items: dict[str, RailItem] = {}
        self._unused: Collection[str] = ()
        self.pages: dict[str, Page] = {}
        self.page_key = ""
        self._names: object = None

        self.rail = Rail(session)
        self.next_text = OneLine(role="large")
        self.next_button = Button("", self._take_next_step, role="primary")
        self._undo = icon_button(tr("Undo"), "undo-2", self._take_back)
        self._redo = icon_button(tr("Redo"), "redo-2", partial(session.invert, "redo"))
        find = icon_button(tr("Find (Ctrl+K)"), "search", self.find_anything)
        tools = row(self._undo, self._redo, find, spacing=0)
        bar = row(12, (self.next_text, 1), self.next_button, 6, tools)
        bar.setContentsMargins(10, air(self, 10, 4), 10, air(self, 10, 4))
        self._stack = QStackedWidget()
        pages = scrolling_if_cramped(self._stack)
        self.setLayout(row(self.rail, column(panel(bar, "bar"), pages, spacing=0), spacing=0))
        self.toast = Toast(self, self.next_text)

        session.changed.connect(self._refresh)
        session.room_changed.connect(self._show_undo)
        session.room_changed.connect(self._show_next_step)
        session.notice.connect(self.toast.say)
        session.page_requested.connect(self.show_page)
        session.player_requested.connect(partial(self._format_pages.show_player, session))
        session.settings_requested.connect(self._edit_settings)
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._take_in_outside_changes)
        self._poll.start()
        self._refresh()
        self.show_page(self._next.page)

    @property
    def page(self) -> Page:
        return self.pages[self.page_key]

    def command_groups(self) -> list[Sequence[Command]]:
        session = self.session
        pages = [
            Command(
                "view",
                item.title,
                partial(session.go_to, key),
                f"Ctrl+{(at + 1) % 10}" if at < 10 else "",
            )
            for at, (key, item) in enumerate(self._items.items())
        ]
        own = [
            Command("edit", tr("Undo"), self._take_back, "Ctrl+Z"),
            Command("edit", tr("Redo"), partial(session.invert, "redo"), "Ctrl+Y; Ctrl+Shift+Z"),
            Command("edit", tr("Find…"), self.find_anything, "Ctrl+K"),
            Command(
                "event", tr("Take the next step"), self._take_next_step, "Ctrl+Return; Ctrl+Enter"
            ),
            Command("event", tr("Settings…"), self.session.open_settings, "Ctrl+,"),
        ]
        offered = (
            [c for c in each.commands if c.key not in self._unused] for each in self.features
        )
        return [own, pages, *offered]

    def after_asking(self, run: Callable[[], object]) -> None:
        """Run at once or, if something typed would be left behind, once the organizer agrees."""
        if not self.page_key or not (unsaved := self.page.unsaved()):
            run()
            return

        def leave() -> None:
            self.page.discard()
            run()

        ask(self, tr("Not saved yet"), unsaved, tr("Discard and leave"), leave, tr("Keep typing"))

    def show_page(self, key: str, target: object = None) -> None:
        self.rail.mark(self.page_key)
        if key == self.page_key:
            self.page.reveal(target)
        else:
            self.after_asking(partial(self._switch_to, key, target))

    def _switch_to(self, key: str, target: object) -> None:
        if key not in self.pages:
            self.pages[key] = self._items[key].make(self.session)
            self._stack.addWidget(self.pages[key])
        # Or the tallest page would make all the others scroll on a small screen.
        for each, page in self.pages.items():
            policy = QSizePolicy.Policy.Preferred if each == key else QSizePolicy.Policy.Ignored
            page.setSizePolicy(policy, policy)
        self.page_key = key
        self.rail.mark(key)
        self.page.catch_up()
        self._stack.setCurrentWidget(self.page)
        self.page.reveal(target)

    def find_anything(self) -> None:
        from wrcdesk.gui.shell.finder import Finder

        session = self.session
        commands = [Found(c.title, _first_keys(c), c.run) for c in self._menu_commands()]
        players = [
            Found(
                name.with_latin,
                tr("Player {n}", n=number) + f"  {name.country}",
                partial(session.player_requested.emit, number),
            )
            for number, name in session.desk.format.names(session.facts).items()
        ]
        Finder(self, [*commands, *self._format_pages.places(session), *players]).open()

    def close_event(self) -> None:
        self._poll.stop()
        for feature in self.features:
            feature.close()
        self.session.desk.close()

    def _take_back(self) -> None:
        """The last entry may have come from a phone, since the one that is meant."""
        desk = self.session.desk
        latest, last = desk.latest, desk.pending("undo")
        if self.session.last_step or not (last and is_an_assistants(last)):
            self.session.invert("undo")
            return

        def undo() -> None:
            if desk.latest == latest:
                self.session.invert("undo")
            else:
                self._take_back()

        ask(self, tr("Undo an assistant's entry?"), last.words, tr("Undo"), undo)

    def _edit_settings(self, key: str) -> None:
        from wrcdesk.gui.shell.settings_dialog import SettingsDialog

        SettingsDialog(self.session, key).open()

    def _take_next_step(self) -> None:
        self.toast.hide()
        step = self._next.run or partial(self.session.go_to, self._next.page)
        if self.page.bears_on_the_next_step:
            self.page.setFocus()
            self.after_asking(step)
        else:
            step()

    def _take_in_outside_changes(self) -> None:
        # A file that cannot be read just now is reported by the next save.
        with suppress(Refusal):
            self.session.desk.refresh()

    def _show_next_step(self) -> None:
        self._next = self._format_pages.next_step(self.session)
        self.next_text.setText(self._next.text)
        self.next_button.set_title(self._next.button)

    def _follow_the_plan(self) -> None:
        """The rail has a page for each stage, and the plan can change."""
        own = self._format_pages.rail(self.session.facts)
        was_unused, self._unused = self._unused, self._format_pages.unused(self.session.facts)
        shared = [
            item for each in self.features for item in each.rail if item.key not in self._unused
        ]
        old, items = self._items, {item.key: item for item in (*own, *shared)}
        is_same = [item[:2] for item in items.values()] == [item[:2] for item in old.values()]
        if is_same and was_unused == self._unused:
            return
        self._items, shown = items, self.page_key
        self.rail.show_items(own, shared)
        for key in [k for k in self.pages if k not in items or items[k].title != old[k].title]:
            page = self.pages.pop(key)
            page.hide()
            self._stack.removeWidget(page)
            page.deleteLater()
        if shown and shown not in self.pages:
            self._switch_to(shown if shown in items else self._next.page, None)
        self.rail.mark(self.page_key)
        self.rail_changed.emit()

    def _refresh(self) -> None:
        desk = self.session.desk
        if (names := desk.format.names(desk.facts)) is not self._names:
            self._names = names
            load_fonts_for("".join(name.text for name in names.values()))
        load_fonts_for(event_name(desk.facts) + LANGUAGES[event_language(desk.facts)])
        self.toast.hide()
        self._show_next_step()
        self._follow_the_plan()
        self.rail.refresh()
        self._show_undo()

    def _show_undo(self) -> None:
        desk = self.session.desk
        for button, entry, verb in (
            (self._undo, self.session.last_step or desk.pending("undo"), tr("Undo")),
            (self._redo, desk.pending("redo"), tr("Redo")),
        ):
            button.setEnabled(entry is not None)
            set_tip(button, f"{verb}: {entry.words if entry else tr('nothing')}")


def _first_keys(command: Command) -> str:
    """As this system and language write them, such as Strg+K."""
    keys = QKeySequence(command.shortcut.split(";")[0])
    return keys.toString(QKeySequence.SequenceFormat.NativeText)
