"""Step 3: drawing for those who never came, and fitting in late entries."""

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.text import tidy
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Seating
from wrcdesk.games.riichi.rules.seating.draw.field import in_field
from wrcdesk.gui.riichi.draw.seat_list import seat_list
from wrcdesk.gui.riichi.incidents.no_show import mark_no_show
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, card, enable, row
from wrcdesk.gui.widgets.page import View, go_button
from wrcdesk.gui.widgets.search_dialog import attempt_searching
from wrcdesk.gui.widgets.sheet_view import SheetView


class FinishStep(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = SheetView(tr("Players"))
        self._title, self._text = Label(role="title", wrap=True), Label(role="muted", wrap=True)
        self.seed = LineEdit(tr("Seed"), tr("Seed: any text, or empty for a random one"))
        self._draw = Button(tr("Draw their seats"), self._finish, "dices", "primary")
        self._at_desk = Button(
            tr("They draw at the desk"), lambda: attempt_searching(session, AllotSlots())
        )
        self._pairings = go_button(session, tr("See the pairings"), "qualifying", "pairings")
        self._quality = Button(tr("How fair is it?"), lambda: session.go_to("draw", "quality"))
        self._no_show = Button(tr("Will not come"), self._mark_no_show, "user-x")
        side = card(
            self._title,
            self._text,
            self.seed,
            row(self._draw, self._at_desk, self._pairings, self._quality, STRETCH),
            STRETCH,
            row(self._no_show, STRETCH),
        )
        side.setFixedWidth(440)
        self.setLayout(row((self.list, 1), side, spacing=14))
        self.seed.returnPressed.connect(self._finish)
        self.list.selection_changed.connect(self._selection_changed)

    def refresh(self) -> None:
        facts = self.facts
        late = [] if facts[Begun] else late_entries(facts)
        waiting = late if facts[Seating] else [p for p in entrants(facts) if p.seat is None]
        self.list.show_table(seat_list(facts, waiting or in_field(facts)))
        by_number = settings(facts).optimised
        self._draw.set_title(tr("Draw their tickets") if by_number else tr("Draw their seats"))
        if waiting and by_number:
            title = trn("{n} player has no ticket", "{n} players have no ticket", len(waiting))
            text = tr(
                "The app draws from the tickets left for them; tickets already drawn stand. The "
                "same seed gives the same draw, so anyone can check it."
            )
        elif waiting:
            title = trn("{n} player has no seat", "{n} players have no seat", len(waiting))
            text = tr(
                "The app draws from the seats left to them; seats already drawn stand. The same "
                "seed gives the same draw, so anyone can check it."
            )
        else:
            title, text = tr("Everyone is seated"), tr("The qualifying rounds have their tables.")
        self._title.setText(title)
        self._text.setText(text)
        # A hidden field would pass its focus to “Will not come”, one Enter from a mistake.
        self._pairings.setVisible(not waiting)
        if not waiting and (self.seed.hasFocus() or self._draw.hasFocus()):
            self._pairings.setFocus()
        self.setFocusProxy(self.seed if waiting else self._pairings)
        for widget in (self.seed, self._draw):
            widget.setVisible(bool(waiting))
        self._at_desk.setVisible(bool(late))
        self._quality.setVisible(not waiting)
        self._no_show.setVisible(not facts[Begun])

    def _selection_changed(self) -> None:
        enable(
            self._no_show, "" if self.list.selected_players() else tr("Select who will not come.")
        )

    def _finish(self) -> None:
        attempt_searching(self.session, FinishDraw(tidy(self.seed.text()) or fresh_seed()))

    def _mark_no_show(self) -> None:
        # The button is about to be disabled, which would send the focus off the page.
        self.list.setFocus()
        mark_no_show(self.session, self.list.selected_players())
