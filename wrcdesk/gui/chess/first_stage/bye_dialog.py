"""A player asks to sit out some rounds of a Swiss."""

import re

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.chess.actions.byes import SetByes
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.outings import BYE_TITLES
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, first_stage_codes
from wrcdesk.games.chess.rules.paired import number_of
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.views.player_record import byes_ahead
from wrcdesk.games.shared.imports import column
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, LineEdit, Part, row
from wrcdesk.gui.widgets.sheet_view import SheetView


class ByeDialog(ChangeDialog):
    """With no player given, it offers the list to choose from."""

    def __init__(self, session: Session, player: int | None) -> None:
        super().__init__(session, tr("Byes"), tr("Record"), needs_reason=False)
        self.may_harm, self._player, facts = False, player, session.facts
        self.reason.hide()
        which = tr("Rounds", context="which ones")
        self.rounds = self.fields["round"] = LineEdit(which, tr("Such as 3, or 1-2, 5"))
        self.rounds.setText(str(number_of(code)) if (code := code_to_pair(facts)) else "")
        self._kinds = self.choices(str(BYE_TITLES[1]), str(BYE_TITLES[0]), tr("Plays after all"))
        self._has = Label(role="muted", wrap=True)
        self.rounds.textEdited.connect(self.preview)
        chooser: list[Part] = (
            [Label(called(facts[Player][player]), "heading", wrap=True)]
            if player
            else self._chooser()
        )
        wish = row(Label(which), (self.rounds, 1), 10, *self._kinds, spacing=12)
        self.lay_out(*chooser, wish, self._has, self.consequences, self.problem)
        self.preview()
        if player:
            self._to_the_rounds()
        else:
            self._search.setFocus()

    def _chooser(self) -> list[Part]:
        self._search, self.list = self.player_chooser(self._selected)
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.list.opened.connect(self._to_the_rounds)
        return [self._search, self.list]

    def _selected(self) -> None:
        self._player = next(iter(self.list.selected_players()), None)
        self.preview()

    def _to_the_rounds(self) -> None:
        self.rounds.setFocus()
        self.rounds.selectAll()

    def preview(self) -> None:
        has = self._player and byes_ahead(self.session.facts, self._player)
        self._has.setText(tr("Asked for so far: {byes}", byes=has) if has else "")
        self._has.setVisible(bool(has))
        super().preview()

    def _codes(self) -> list[str]:
        codes, typed = first_stage_codes(self.session.facts), list[str]()
        for part in re.findall(r"[^\s,;]+(?:\s*[-–]\s*[^\s,;]+)?", self.rounds.text()) or [""]:
            with column("round"):
                ends = [whole_number(end, 1, len(codes)) for end in re.split("[-–]", part)]
            typed += codes[min(ends) - 1 : max(ends)]
        return typed

    def action(self) -> Action:
        if not self._player:
            raise Refusal(tr("Choose the player first."), "player")
        halves = next(n for n, kind in zip((1, 0, None), self._kinds) if kind.isChecked())
        return SetByes({(code, self._player): halves for code in self._codes()})
