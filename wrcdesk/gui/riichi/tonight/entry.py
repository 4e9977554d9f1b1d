"""The score sheet of a night: for a game in play, one that is stored, or one that is only named."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import Signal

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.open_play import RecordGame, with_game_named
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.gui.phones.reports import inbox_if_any
from wrcdesk.gui.riichi.results_grid import FirstPass
from wrcdesk.gui.riichi.sheet_entry import Stop
from wrcdesk.gui.riichi.tonight.names import meant_by
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button


class GameEntry(FirstPass):
    recorded = Signal()
    """A game that was only named is saved."""

    def __init__(self, session: Session, *tools: Button) -> None:
        self._as_if: tuple[Facts, Facts, Seating] | None = None
        """The stored facts, those with the named game, and that game."""
        self._was_named, self._tools = False, tools
        super().__init__(session, *tools, word=tr("Game", context="riichi"))

    @property
    def facts(self) -> Facts:
        return self._as_if[1] if self._as_if else self.session.facts

    @property
    def named_players(self) -> list[int]:
        """Of the open sheet, while its game is not stored."""
        return list(self._as_if[2].players) if self._as_if else []

    def checked_reason(self, reason: str) -> str:
        """Somebody who types on without looking begins the next game with a name."""
        if reason[:1].isalpha() and meant_by(self.facts, reason):
            raise Refusal(tr("“{text}” is a name. Type the reason.", text=reason), "reason")
        return reason

    def _name(self, players: Sequence[int]) -> Seating | None:
        facts = self.session.facts
        self._as_if = (facts, *with_game_named(facts, self.code, players)) if players else None
        return self._as_if[2] if self._as_if else None

    def open_named(self, players: Sequence[int], texts: Sequence[str] = ()) -> None:
        """Raises a Refusal."""
        self._open(self._name(players))
        if any(texts):
            self.sheet.fill(texts)
            self.sheet.follow(self.facts, self.sheet.seating)

    def _show(self, seating: Seating | None) -> None:
        if self._as_if and seating is not self._as_if[2]:
            self._name(())
        super()._show(seating)

    def put_away(self) -> None:
        """The named game, while the cursor stays where it is."""
        self._name(())
        self.table.setText("")
        self.sheet.load(self.facts, None)
        self.set_round(self.code)

    def reopened(self, seating: Seating) -> Seating | None:
        return super().reopened(seating) or self._name(seating.players)

    def follow(self) -> None:
        if not self._as_if:
            self._keep_typed_scores()
        if not self._as_if:
            super().follow()
            return
        before, _, game = self._as_if
        if before is (facts := self.session.facts):
            return
        stored = facts[Seating].get(game.key)
        if stored and stored.players == game.players and game.key in facts[Result]:
            self._was_named, self._as_if = True, None
            return
        try:
            moved = self._name(self.named_players)
            self.sheet.follow(self.facts, moved)
        except Refusal as refusal:
            self.clear()
            self.stop(Stop(str(refusal), None))

    def _keep_typed_scores(self) -> None:
        """Of a game whose start was undone. It stays open as one that is only named."""
        game = self.sheet.seating
        if game and game.key not in self.facts[Seating] and self.sheet.is_dirty():
            with suppress(Refusal):
                self.open_named(game.players, self.sheet.texts())
                self.stop(Stop(tr("This table's start was undone. What you typed is still here.")))

    def stop(self, stop: Stop) -> None:
        """The tools make room for the button that goes on."""
        for tool in self._tools:
            tool.setVisible(not stop.confirm)
        super().stop(stop)

    def go_on(self) -> None:
        super().go_on()
        for tool in self._tools:
            tool.show()

    def accept_new_names(self) -> None:
        """The organizer has changed them, and need not check them."""
        self.follow()
        if game := self.sheet.seating:
            self.go_on()
            self.greet(game)
            self.sheet.focus(0)

    def greet(self, seating: Seating | None) -> None:
        if self._as_if:
            self.message.say(
                tr("Type the four scores if this game is over, or start the table."), "info"
            )
        elif seating is None:
            text = tr("Type a game's number, or four names above (F3), and then four scores.")
            self.message.say(text, "info")
        elif self.is_done(seating) or inbox_if_any(self.session, seating.round):
            super().greet(seating)
        else:
            self.message.say(tr("Type the four scores, with Enter after each."), "info")

    def action(self) -> EnterResults | RecordGame:
        typed = self.sheet.action()
        if not self.named_players:
            return typed
        (result,) = typed.results
        return RecordGame(self.named_players, result, typed.winds.get(result.key, ""))

    def finish(
        self, text: str, tone: str = "good", take_back: Callable[[], bool] | None = None
    ) -> None:
        was_named, self._was_named = self._was_named, False
        super().finish(text, tone, take_back)
        if was_named:
            self.recorded.emit()
