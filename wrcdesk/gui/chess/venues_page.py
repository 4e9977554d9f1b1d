"""The halls of a hybrid event: their times, their packs, and the slips that come back."""

from functools import partial

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.progress import current_round
from wrcdesk.games.chess.rules.rows import Match, Player
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.venues import named_venues, venues, zone_at
from wrcdesk.games.chess.views.game_lines import game_in_play, slips_to_come
from wrcdesk.games.chess.views.pairings import due_games, game_heading
from wrcdesk.games.chess.views.tables import game_label
from wrcdesk.games.chess.views.venues import venues_table
from wrcdesk.games.shared.documents import NO_VENUE, Scope
from wrcdesk.gui.chess.venues_dialog import VenuesDialog
from wrcdesk.gui.printing.parts import rest_of_day
from wrcdesk.gui.printing.targets import EACH_VENUE, NEXT_ROUND, PAGE, WHOLE_DAY, Wanted
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Notice, OneLine, Part, enable, row
from wrcdesk.gui.widgets.dialogs import choose
from wrcdesk.gui.widgets.page import Page
from wrcdesk.gui.widgets.sheet_view import SheetView


class VenuesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._game, self._notice = OneLine(role="muted"), Notice()
        self._code, self._number = "", 1
        self.list = SheetView(tr("Venues"), sortable=False)
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        describe = Button(
            tr("Time zones and arbiters…"), lambda: VenuesDialog(session).open(), "pencil"
        )
        self._all = Button(tr("All packs…"), lambda: self._packs(EACH_VENUE), "download", "primary")
        self._for_one = (
            Button(tr("Type its slips"), self._type_slips, "layout-grid"),
            Button(tr("Its pack…"), lambda: self._packs(self._chosen), "printer"),
            Button(tr("Keep the wall to it"), self._show_on_the_wall, "presentation"),
        )
        tools: list[Part] = [(self._game, 1), describe, self._all]
        self.lay_out(
            tr("Venues"), tools, self._notice, row(*self._for_one, STRETCH), (self.list, 1)
        )
        self.setFocusProxy(self.list)
        self.list.opened.connect(self._type_slips)

    @property
    def _chosen(self) -> str:
        return venues(self.facts)[max(self.list.currentIndex().row(), 0)]

    def refresh(self) -> None:
        facts, self._code = self.facts, current_round(self.facts)
        self._number = min(due_games(facts, self._code), default=game_in_play(facts, self._code))
        self._game.setText(game_heading(facts, self._code, self._number))
        self.list.show_table(venues_table(facts, self._code, self._number))
        if not self.list.selected_rows():
            self.list.selectRow(0)
        doubts = []
        if NO_VENUE in venues(facts):
            without = (
                p.name
                for p in facts[Player].values()
                if not p.venue and p.number not in gone(facts)
            )
            doubts.append(
                tr("Without a venue, and so in a pack of their own: {who}.", who=listed(without, 4))
            )
        if unzoned := [name for name in named_venues(facts) if not zone_at(facts, name)]:
            text = tr("Without a time zone, and so told the organizer's time: {venues}.")
            doubts.append(text.format(venues=listed(unzoned, 6)))
        self._notice.say("\n".join(doubts), "warning")
        for button in (self._all, *self._for_one[:2]):
            enable(
                button, "" if facts[Match] else tr("Nothing is paired yet: make the draw first.")
            )

    def _packs(self, venue: str) -> None:
        """On a day of tie-breaks, for all of its games that are due."""
        pack = WHOLE_DAY if rest_of_day(self.session.desk, self._code)[1:] else NEXT_ROUND
        self.session.go_to(PAGE, Wanted(pack, self._code, venue))

    def _type_slips(self) -> None:
        """Of the game that it owes. If there are several, only the pile can tell."""
        facts, scope = self.facts, Scope(self._code, self._chosen, self._number)
        owed = slips_to_come(facts, scope.round, scope.venue) or {scope.game: 0}
        choose(
            self.session.window,
            tr("Which game's slips?"),
            [
                (
                    game_label(facts, scope.round, number),
                    trn("{n} slip to come", "{n} slips to come", count),
                    partial(self.session.go_to, "results", scope._replace(game=number)),
                )
                for number, count in owed.items()
            ],
        )

    def _show_on_the_wall(self) -> None:
        room_of(self.session).director.change(venue=self._chosen)
        self.session.go_to("projector")
