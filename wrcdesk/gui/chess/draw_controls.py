"""How the next lots are drawn: by the app from a seed, or by hand in the room."""

import re

from PySide6.QtGui import QShowEvent

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot, fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.games.chess.actions import draw
from wrcdesk.games.chess.rules.draw import POT_C, POT_D
from wrcdesk.games.chess.rules.progress import undrawn_groups
from wrcdesk.games.chess.rules.seeding import awaits_the_lot, shape
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.shapes import span
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, Notice, column, panel, row
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.ticks import check_box, radio_button


def _seeds_in(editor: LineEdit) -> list[int]:
    return [whole_number(word, 1) for word in re.split(r"[\s,;–-]+", editor.text()) if word]


class DrawControls(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.by_app = radio_button(tr("The app draws"))
        self.by_hand = radio_button(tr("Physical lots"))
        self.by_app.setChecked(True)
        self._step, self._hint, self.problem = (
            Label(role="heading"),
            Label(role="muted", wrap=True),
            Notice(),
        )
        self.seed = LineEdit(tr("Lot phrase"), tr("Any text"))
        self._next = Button("", lambda: self._draw(1), "play")
        self._all = Button("", lambda: self._draw(None), "dices", "primary")
        self._app_row = panel(row(Label(tr("Lot phrase")), (self.seed, 1), self._next, self._all))
        self.pairs = LineEdit(tr("Seeds as drawn"), tr("Two by two, such as 281 297  290 284"))
        self.pot_c = LineEdit(tr("Pot C"), tr("Two seeds"))
        self.pot_d = LineEdit(tr("Pot D"), tr("A seed for each player without a bye"))
        self._pots = panel(
            row(Label(tr("Pot C")), (self.pot_c, 1), Label(tr("Pot D")), (self.pot_d, 2))
        )
        self._record = Button("", self._record_lots, "check", "primary")
        self._hand_row = panel(row((self.pairs, 1), (self._pots, 1), self._record))
        self._on_wall = check_box(tr("Reveal it on the wall lot by lot"))
        modes = row(self._step, STRETCH, self._on_wall, self.by_app, self.by_hand, spacing=18)
        self.setLayout(
            column(modes, self._app_row, self._hand_row, self._hint, self.problem, spacing=8)
        )
        self._was_preliminary: bool | None = None
        self.by_hand.toggled.connect(self._mode_changed)
        self.seed.returnPressed.connect(self._go_to_button)
        self.pot_c.returnPressed.connect(self.pot_d.setFocus)
        for editor in (self.pairs, self.pot_d):
            editor.returnPressed.connect(self._record_lots)

    @property
    def _preliminary(self) -> bool:
        return draw.preliminary_is_due(self.facts)

    def refresh(self) -> None:
        preliminary, left = self._preliminary, undrawn_groups(self.facts)
        if not left:
            return
        # A ceremony goes on with its phrase; the groups never reuse that of the preliminary round.
        begun = [lot.seed for lot in self.facts[Lot].values() if lot.purpose == POT_C and lot.seed]
        if preliminary != self._was_preliminary:
            self._was_preliminary = preliminary
            self.seed.setText(begun[-1] if begun else fresh_seed())
        is_cup = settings(self.facts).cup
        has_pots = not (is_cup or awaits_the_lot(self.facts))
        for mode in (self.by_app, self.by_hand):
            mode.setVisible(has_pots)
        by_hand = self.by_hand.isChecked() and has_pots
        self._app_row.setVisible(not by_hand)
        self._hand_row.setVisible(by_hand)
        self.pairs.setVisible(preliminary)
        self._pots.setVisible(not preliminary)
        self._next.setVisible(not (preliminary or is_cup) and settings(self.facts).groups > 1)
        self._next.set_title(tr("Draw group {n}", n=left[0]))
        if is_cup:
            self._step.setText(tr("The seeds decide who meets whom"))
            self._all.set_title(tr("Draw the cup"))
        elif preliminary:
            self._step.setText(tr("Preliminary round"))
            self._all.set_title(tr("Draw the preliminary round"))
            self._record.set_title(tr("Record the pairs"))
        else:
            self._step.setText(tr("Pots C and D"))
            self._all.set_title(tr("Draw the rest") if left[0] > 1 else tr("Draw all groups"))
            self._record.set_title(tr("Record group {n}", n=left[0]))
        repeatable = tr("Any text will do. It is recorded, so that anyone can repeat the draw.")
        if is_cup and not awaits_the_lot(self.facts):
            repeatable = tr(
                "The draw fixes the seeds. The phrase only decides the lots for colours."
            )
        self._hint.setText(self._hand_hint() if by_hand else repeatable)

    def _hand_hint(self) -> str:
        if self._preliminary:
            text = tr(
                "Type the seeds {pot} in the order drawn: the first two meet, then the next two."
            )
            return text.format(pot=span(shape(self.facts).preliminary_seeds))
        c, d = ([*draw.seeds_in_pot(self.facts, pot)] for pot in (POT_C, POT_D))
        text = tr(
            "Type entry seeds, from the top of the tree down. Left in pot C: {c}. In pot D: {d}."
        )
        return text.format(c=_pot_in_words(c), d=_pot_in_words(d))

    def showEvent(self, event: QShowEvent) -> None:
        """The room is watching, unless the projector is closed."""
        self._on_wall.setChecked(room_of(self.session).is_projecting)
        super().showEvent(event)

    def focus(self) -> None:
        typing = self.pairs if self._preliminary else self.pot_c
        (typing if self.by_hand.isChecked() else self.seed).setFocus()

    def unsaved(self) -> bool:
        return any(editor.text().strip() for editor in (self.pairs, self.pot_c, self.pot_d))

    def clear(self) -> None:
        for editor in (self.pairs, self.pot_c, self.pot_d):
            editor.clear()

    def _go_to_button(self) -> None:
        """Enter alone must not draw everything in front of the room."""
        (self._next if self._next.isVisible() else self._all).setFocus()

    def _mode_changed(self) -> None:
        self.problem.say("")
        self.invalidate()
        self.focus()

    def _draw(self, how_many: int | None) -> None:
        if not (seed := tidy(self.seed.text())):
            self.seed.setText(seed := fresh_seed())
        self._apply(draw.DrawGroups(seed, how_many) if how_many else draw.Draw(seed))

    def _record_lots(self) -> None:
        try:
            action: Action = (
                draw.DrawPreliminary(fresh_seed(), _seeds_in(self.pairs))
                if self._preliminary
                else draw.RecordGroup(_seeds_in(self.pot_c), _seeds_in(self.pot_d), fresh_seed())
            )
        except Refusal as refusal:
            self.problem.say(str(refusal))
        else:
            if self._apply(action):
                self.clear()
                self.focus()

    def _apply(self, action: Action) -> bool:
        try:
            if self._on_wall.isChecked():
                room_of(self.session).director.reveal_the_draw()
            self.session.apply(action)
        except Refusal as refusal:
            editor = {POT_C: self.pot_c, POT_D: self.pot_d}.get(refusal.field)
            self.problem.say(f"{editor.accessibleName()}: {refusal}" if editor else str(refusal))
            if editor:
                editor.setFocus()
            return False
        self.problem.say("")
        return True


def _pot_in_words(seeds: list[int]) -> str:
    return tr("{n} of the seeds {span}", n=len(seeds), span=span(seeds)) if seeds else tr("none")
