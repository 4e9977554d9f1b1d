"""The four names of a game. Each completes as it is typed."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import fold, name_key, tidy
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.gui.riichi.incidents.fields import doubt_in_words, matching
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit, row, shortcut


def meant_by(facts: Facts, typed: str) -> list[int]:
    """Those who can play and whom this may mean: by number, by the whole name, by the beginnings
    of its words, or by any parts of it. One who has left is meant only by the whole name."""
    words, key, players = fold(typed).split(), name_key(typed), facts[Player]
    found = [n for n in matching(facts, typed) if not players[n].enters] if words else []
    if whole := [
        n for n in found if key in map(name_key, (players[n].name, players[n].latin_name))
    ]:
        return whole

    def begins_so(player: Player) -> bool:
        own = fold(f"{player.name} {player.latin_name}").replace("-", " ").split()
        return all(any(each.startswith(word) for each in own) for word in words)

    found = [number for number in found if players[number].status in (ACTIVE, SUBSTITUTE)]
    return [number for number in found if begins_so(players[number])] or found


class UnknownName(Refusal):
    pass


class NameField(LineEdit):
    reached = Signal()

    def __init__(self, session: Session, name: str) -> None:
        super().__init__(name, name)
        self._session, self._typed = session, ""
        self._shown: int | None = None
        self.textEdited.connect(self._complete)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._typed = ""
        self.reached.emit()

    def has_typing(self) -> bool:
        return self._shown is None and super().has_typing()

    def show_player(self, number: int | None) -> None:
        self._shown, self._typed = number, ""
        self.setText(names(self._session.facts)[number].text if number else "")
        self.setCursorPosition(0)
        if self.hasFocus():
            self.selectAll()

    def player(self) -> int:
        facts, typed = self._session.facts, tidy(self.text())
        if self._shown is not None and self._shown in facts[Player]:
            return self._shown
        if not typed:
            raise Refusal(tr("A name is missing."))
        if len(found := meant_by(facts, typed)) != 1:
            raise (Refusal if found else UnknownName)(doubt_in_words(facts, typed, found))
        return found[0]

    def _complete(self, text: str) -> None:
        """What is added stays selected, so that typing on replaces it."""
        is_deleting = len(text) <= len(self._typed) and self._typed.startswith(text)
        self._typed, self._shown, facts = text, None, self._session.facts
        if is_deleting or self.cursorPosition() < len(text):
            return
        if len(found := meant_by(facts, text)) == 1:
            name = names(facts)[found[0]].text
            if len(name) > len(text) and fold(name[: len(text)]) == fold(text):
                self.setText(text + name[len(text) :])
                self.setSelection(len(text), len(name))


class FourNames(QWidget):
    """Enter goes from each name to the next."""

    entered = Signal()
    edited = Signal()
    doubted = Signal(object, object)
    """The field, and the Refusal."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.fields = [NameField(session, tr("Name {n}", n=n)) for n in range(1, 5)]
        self.setLayout(row(*self.fields, spacing=6))
        self.setFocusProxy(self.fields[0])
        for at, field in enumerate(self.fields):
            field.textEdited.connect(self.edited)
            # As shortcuts, so that Enter does not go on to press a dialog's button.
            for key in ("Return", "Enter"):
                shortcut(field, key, partial(self.go_past, at))

    def show_players(self, players: Sequence[int]) -> None:
        for field, number in zip_longest(self.fields, players):
            field.show_player(number)

    def focus(self, at: int = 0) -> None:
        self.fields[at].setFocus()
        self.fields[at].selectAll()

    def players(self, count: int = 4) -> list[int] | None:
        """Of the first so many. None after telling which is in doubt."""
        found: list[int] = []
        for field in self.fields[:count]:
            try:
                field.show_player(number := field.player())
                if number in found:
                    raise Refusal(tr("{name} is seated twice.", name=field.text()))
            except Refusal as refusal:
                self.doubted.emit(field, refusal)
                return None
            found.append(number)
        return found

    def go_past(self, at: int) -> None:
        if not self.players(at + 1):
            return
        if at + 1 < len(self.fields):
            self.focus(at + 1)
        else:
            self.entered.emit()
