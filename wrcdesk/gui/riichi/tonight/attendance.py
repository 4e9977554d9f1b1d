"""Who is here: the members to tick, and a line in which a name is found or joins."""

import time
from collections.abc import Mapping
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTreeWidget, QTreeWidgetItem

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.near_names import near_pairs
from wrcdesk.core.text import fold, name_key, tidy
from wrcdesk.games.riichi.actions.open_play import Arrive, Join, Leave
from wrcdesk.games.riichi.rules.attendance.roster import entrants, names
from wrcdesk.games.riichi.rules.open_play.games import playing_now
from wrcdesk.games.riichi.rules.open_play.queue import games_on, present
from wrcdesk.games.riichi.rules.rows import Player, Presence
from wrcdesk.gui.riichi.tonight.names import meant_by
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit, OneLine, column, shortcut
from wrcdesk.gui.widgets.dialogs import ask_for_f2
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours

_MOST_STRANGERS = 3


class _Newcomer(NamedTuple):
    details: Mapping[str, str]
    as_guest: bool


def join(session: Session, night: str, details: Mapping[str, Any], as_guest: bool) -> bool:
    player = Player(0, "")._replace(**details)
    return session.attempt(Join(night, player, int(time.time()), as_guest))


class _List(QTreeWidget):
    chosen = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)


class Attendance(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.night = ""
        self._rows: list[int | _Newcomer] = []
        self._heading = OneLine(role="heading")
        self.name = LineEdit(tr("Who has come"), tr("Type a name, new or known"))
        self.list = _List(columnCount=2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setUniformRowHeights(True)
        self.list.setAccessibleName(tr("Who is here"))
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(column(self._heading, self.name, (self.list, 1), spacing=6))
        self.setFocusProxy(self.name)
        self.name.textChanged.connect(self.invalidate)
        self.name.returnPressed.connect(self._typed)
        self.list.chosen.connect(self._toggle)
        self.list.itemClicked.connect(self._toggle)
        shortcut(self.name, "Down", partial(self._move, 1))
        shortcut(self.name, "Up", partial(self._move, -1))
        shortcut(self.name, "Esc", self.name.clear)

    def _listed(self) -> list[int | _Newcomer]:
        facts, typed = self.facts, tidy(self.name.text())
        if not typed:
            # A club has had many guests. Those of other nights are found by typing.
            here = present(facts, self.night)
            shown = (p for p in entrants(facts) if p.ranked or p.number in here)
            return [
                player.number
                for player in sorted(shown, key=lambda p: fold(names(facts)[p.number].text))
            ]
        found = meant_by(facts, typed)
        is_known = any(name_key(facts[Player][n].name) == name_key(typed) for n in found)
        if is_known or not any(map(str.isalpha, typed)):
            return [*found]
        near = {
            name
            for pair in near_pairs([typed, *(p.name for p in entrants(facts))])
            if typed in pair
            for name in pair
        }
        found += [p.number for p in entrants(facts) if p.name in near and p.number not in found]
        strangers = self._known_elsewhere(typed)
        if not any(name_key(each["name"]) == name_key(typed) for each in strangers):
            strangers.insert(0, {"name": typed})
        return [*found, *(_Newcomer(each, guest) for each in strangers for guest in (False, True))]

    def _known_elsewhere(self, typed: str) -> list[Mapping[str, str]]:
        from wrcdesk.gui.season.completion import matching
        from wrcdesk.gui.season.people import KnownPeople

        known = KnownPeople.of(self.session)
        known.loaded.connect(self.invalidate, Qt.ConnectionType.UniqueConnection)
        return list(islice(matching(typed, known.people()), _MOST_STRANGERS))

    def refresh(self) -> None:
        here = present(self.facts, self.night)
        self._heading.setText(tr("Here: {n}", n=len(here)))
        if (rows := self._listed()) != self._rows:
            self._rows = rows
            self.list.clear()
            self.list.addTopLevelItems([QTreeWidgetItem() for _ in rows])
            if self.name.text() and (first := self.list.topLevelItem(0)):
                self.list.setCurrentItem(first)
        games, playing = games_on(self.facts, self.night), playing_now(self.facts)
        for at, each in enumerate(rows):
            item = self.list.topLevelItem(at)
            assert item
            if isinstance(each, _Newcomer):
                text = tr("New guest: {name}") if each.as_guest else tr("New member: {name}")
                item.setText(0, text.format(name=each.details["name"]))
                item.setIcon(0, icon("plus"))
                item.setFirstColumnSpanned(True)
                continue
            player = self.facts[Player][each]
            played = games[each] and trn("{n} game", "{n} games", games[each], context="riichi")
            # The row is ticked by the action, and not by the click.
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setCheckState(
                0, Qt.CheckState.Checked if each in here else Qt.CheckState.Unchecked
            )
            item.setText(
                0, player.name if player.ranked else tr("{name} (guest)", name=player.name)
            )
            item.setText(1, tr("playing") if each in playing else played or "")
            item.setForeground(1, QColor(colours().muted))

    def _move(self, rows: int) -> None:
        at = min(max(self.list.currentIndex().row() + rows, 0), len(self._rows) - 1)
        if item := self.list.topLevelItem(at):
            self.list.setCurrentItem(item)

    def _typed(self) -> None:
        """A name that is typed comes, and never goes."""
        typed = self.name.text().strip()
        if typed and not self._rows:
            text = tr("“{text}” is no name. Scores go after their game's number.", text=typed)
            self.session.tell(text, "error")
            self.name.selectAll()
            QApplication.beep()
        else:
            self._toggle(may_leave=not typed)

    def _ask_if_another(self, player: int, newcomer: _Newcomer) -> None:
        """“Ann” may be somebody other than Annabel."""

        def add() -> None:
            if join(self.session, self.night, *newcomer):
                self.name.setText("")

        name, here = newcomer.details["name"], self.facts[Player][player].name
        text = tr("{name} is here already. For a guest, go back and press Down.", name=here)
        verb = tr("{verb} (F2)", verb=tr("New member: {name}", name=name))
        self.name.selectAll()
        ask_for_f2(self, tr("Who is {name}?", name=name), text, verb, add)

    def _toggle(self, *_: object, may_leave: bool = True) -> None:
        if (at := self.list.currentIndex().row()) < 0:
            return
        if isinstance(chosen := self._rows[at], _Newcomer):
            is_done = join(self.session, self.night, *chosen)
        elif (self.night, chosen) not in self.facts[Presence]:
            is_done = self.session.attempt(Arrive(self.night, chosen, int(time.time())))
        elif may_leave:
            is_done = self.session.attempt(Leave(self.night, chosen))
        elif newcomer := next((row for row in self._rows if isinstance(row, _Newcomer)), None):
            self._ask_if_another(chosen, newcomer)
            return
        else:
            is_done = True
        if is_done and self.name.text():
            # Unlike `clear`, this leaves nothing to undo here, so Ctrl+Z takes the step back.
            self.name.setText("")
            self.name.setFocus()
