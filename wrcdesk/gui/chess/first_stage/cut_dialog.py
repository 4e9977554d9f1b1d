"""Making the cut, after a ruling or a lot between those who are level at the line."""

from collections.abc import Sequence

from wrcdesk.content.table import Cell, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.cut import MakeCut, RuleTie
from wrcdesk.games.chess.actions.pairing import no_shows
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.first_stage.cut import above_the_cut, ties_at_the_cut
from wrcdesk.games.chess.rules.first_stage.standings import standings
from wrcdesk.games.chess.rules.ladder import shown_points
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import names, positions
from wrcdesk.games.chess.views.standings import rank_labels_after
from wrcdesk.games.chess.views.tables import NAME, POINTS, POOL, RANK, SEED, fitted
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.chess.first_stage.pairing import NoShowDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Label, Part, column, panel, scrolling
from wrcdesk.gui.widgets.sheet_view import SheetView


def make_the_cut(session: Session) -> None:
    def without(leaving: Sequence[int]) -> None:
        if session.attempt(Withdraw(leaving)):
            CutDialog(session).open()

    if absent := no_shows(session.facts):
        NoShowDialog(session, absent, tr("Make the cut") + "…", without).open()
    else:
        CutDialog(session).open()


class CutDialog(ChangeDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Make the cut"), tr("Draw the cup"), needs_reason=False)
        facts, self._seed = session.facts, fresh_seed()
        self._tie = next(iter(ties_at_the_cut(facts)), [])
        self.list = SheetView(tr("Cup"), sortable=False)
        self.list.show_table(self._table())
        self.list.setMinimumHeight(min(28 * len(self.list.sheet.table.rows) + 40, 270))
        body: list[Part] = [(self.list, 1)]
        self._ways = []
        if self._tie:
            rulings = (
                tr("Rule that {name} is ahead", name=facts[Player][p].name) for p in self._tie
            )
            self._ways = self.choices(tr("Draw a lot"), *rulings, first_is_usual=False)
            self.fields["choice"] = self._ways[0]
            who = listed(facts[Player][player].name for player in self._tie)
            text = tr("Level on everything, and not all can go on: {who}.", who=who)
            ways = scrolling(panel(column(*self._ways, STRETCH, spacing=6)))
            ways.setFixedHeight(min(26 * len(self._ways) + 8, 170))
            body += [Label(text, wrap=True), ways]
        self.lay_out(*body, self.reason, self.problem)
        self.accepted.connect(self._go_on)
        self.preview()
        (self._ways[0] if self._ways else self.ok).setFocus()

    def _table(self) -> Table:
        facts = self.session.facts
        level = [player for tie in ties_at_the_cut(facts) for player in tie]
        rows = {row.player: row for row in standings(facts)}
        cells: list[list[Cell]] = [
            [
                "?" if player in level else seed,
                names(facts)[player],
                rows[player].pool,
                rank_labels_after(facts)[player],
                shown_points(rows[player].halves),
            ]
            for seed, player in enumerate(dict.fromkeys([*above_the_cut(facts), *level]), start=1)
        ]
        return fitted(facts, Table("", [SEED, NAME, POOL, RANK, POINTS], cells))

    def _ruled_for(self) -> int | None:
        return next((p for p, way in zip(self._tie, self._ways[1:]) if way.isChecked()), None)

    def preview(self) -> None:
        """Of nothing: a lot that is seen beforehand is no lot."""
        self.needs_reason = bool(self._ruled_for())
        self.reason.setPlaceholderText(tr("Reason, for the record"))
        self.reason.setVisible(self.needs_reason)
        self.ok.set_title(tr("Rule") if self.needs_reason else tr("Draw the cup"))

    def action(self) -> Action:
        if self._ways and not any(way.isChecked() for way in self._ways):
            raise Refusal(tr("Choose the ruling first."), "choice")
        player = self._ruled_for()
        return RuleTie(player, self.why) if player else MakeCut(self._seed)

    def _go_on(self) -> None:
        if not positions(self.session.facts):
            CutDialog(self.session).open()
            return
        self.session.go_to("groups")
        if self.outcome and self.outcome.notes:
            self.session.tell("\n".join(self.outcome.notes), "warning")
