"""Before each round: who will play it, and the buttons that pair it."""

from collections.abc import Callable, Sequence
from functools import partial

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import status_label
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.draw import TakeBackDraw
from wrcdesk.games.chess.actions.pairing import (
    doubt_of_the_field,
    refuse_until_pairable,
)
from wrcdesk.games.chess.rules.first_stage.outings import BYE_TITLES, outing
from wrcdesk.games.chess.rules.first_stage.schedule import (
    code_to_pair,
    paired_codes,
    pool_by_player,
)
from wrcdesk.games.chess.rules.ladder import shown_points
from wrcdesk.games.chess.rules.progress import is_decided, round_at_hand
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Player, Seed
from wrcdesk.games.chess.rules.seeding import (
    doubt_of_seeding,
    first_stage_is_sealed,
    gone,
    known_seeds,
    names,
    positions,
    seeds,
    shape,
)
from wrcdesk.games.chess.rules.settings import first_stage, settings
from wrcdesk.games.chess.views.player_record import byes_ahead
from wrcdesk.games.chess.views.tables import NAME, POINTS, POOL, SEED, fitted
from wrcdesk.gui.chess.first_stage.commands import ask_for_byes, end_now, pair_by_hand
from wrcdesk.gui.chess.first_stage.pairing import pair_next_round
from wrcdesk.gui.chess.withdrawal_dialog import withdraw
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    Notice,
    card,
    column,
    enable,
    panel,
    row,
)
from wrcdesk.gui.widgets.dialogs import PreviewDialog
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in


def _attendance(facts: Facts) -> Table:
    code, known = code_to_pair(facts), names(facts)
    pool_of = pool_by_player(facts) if known_seeds(facts) else {}

    def cells(player: int) -> list[Cell]:
        bye, status = facts[Bye].get((code, player)), status_label(facts[Player][player].status)
        coming = status or (str(BYE_TITLES[bye.halves]) if bye else "✓" if code else "")
        points = shown_points(sum(outing(facts, c, player).halves for c in paired_codes(facts)))
        who: list[Cell] = [known_seeds(facts).get(player), known[player], pool_of.get(player)]
        return [*who, points, coming, byes_ahead(facts, player)]

    columns = [SEED, NAME, POOL, POINTS]
    columns.append(Column("next", round_title(facts, code) if code else tr("Status")))
    columns.append(Column("byes", tr("Byes asked for")))
    table = Table(tr("Players"), columns, Lazy(list(seeds(facts)), cells))
    return fitted(facts, table, "" if first_stage(facts).is_swiss else "byes")


class PairingPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.words, self.state = Label(role="large", wrap=True), Notice()
        self._pair = Button("", partial(pair_next_round, session), "dices", "primary")
        self._by_hand = Button("", lambda: pair_by_hand(session), "pencil")
        self._back = Button("", self._take_back, "undo-2")
        self._end = Button(tr("End the event now…"), partial(end_now, session), "trophy")
        self._byes = Button(tr("Byes…"), self._ask_for_byes, "timer")
        self.list = SheetView(tr("Players"))
        self._search = self.list.search_field(tr("Name"))
        self._search.setFixedWidth(260)
        leave = Button(tr("Withdraw or reinstate…"), self._withdraw, "user-x")
        change = Button(tr("Change…"), lambda: session.open_settings("bracket"), "settings")
        steps = row(self._pair, self._by_hand, STRETCH, self._back, self._end)
        top = card(row((self.words, 1), change), self.state, steps)
        tools = row(self._search, STRETCH, self._byes, leave)
        self._content = panel(column(top, tools, (self.list, 1)))
        self._empty = EmptyState(
            go_button(session, tr("Go to the players"), "players"),
            Button(tr("Settings…"), lambda: session.open_settings("bracket"), "settings"),
        )
        self.lay_out(tr("Pairing"), [STRETCH], (self._content, 1), (self._empty, 1))
        self.setFocusProxy(self._search)
        self.list.opened.connect(self._open)

    def refresh(self) -> None:
        facts, field = self.facts, shape(self.facts)
        title = tr("This entry count does not fit") if facts[Player] else tr("No players yet")
        self._empty.stand_in(self._content, "" if field.fits else title, field.in_words)
        self.words.setText(field.in_words)
        doubt = "" if facts[Seed] else doubt_of_seeding(facts) or doubt_of_the_field(facts)
        self.state.say(doubt, "warning")
        self.list.show_table(_attendance(facts))
        self._offer_steps()

    def _offer_steps(self) -> None:
        facts, code, paired = self.facts, code_to_pair(self.facts), paired_codes(self.facts)
        is_open = not first_stage_is_sealed(facts)
        self._pair.setVisible(bool(code))
        self._pair.set_title(tr("Pair {round}", round=code and round_title(facts, code)))
        enable(self._pair, _why_not(lambda: refuse_until_pairable(facts)))
        self._by_hand.setVisible(is_open)
        self._by_hand.set_title(
            tr("{round} by hand…", round=round_title(facts, round_at_hand(facts)))
        )
        self._back.setVisible(bool(paired) and not settings(facts).closed)
        if positions(facts):
            self._back.set_title(tr("Take back the cut…"))
        elif paired:
            self._back.set_title(tr("Take back {round}…", round=round_title(facts, paired[-1])))
        enable(self._back, _why_not(lambda: TakeBackDraw().run(facts)))
        self._end.setVisible(is_open and bool(paired) and not is_decided(facts))
        self._byes.setVisible(is_open and first_stage(facts).is_swiss)

    def _open(self, cells: Sequence[Cell]) -> None:
        if self._byes.isVisible() and player_in(cells) not in gone(self.facts):
            self._ask_for_byes()
        else:
            self.session.player_requested.emit(player_in(cells))

    def _ask_for_byes(self) -> None:
        ask_for_byes(self.session, *self.list.selected_players()[:1])
        self._search.selectAll()

    def _withdraw(self) -> None:
        withdraw(self.session, self.list.selected_players())

    def _take_back(self) -> None:
        title = self._back.accessibleName().removesuffix("…")
        PreviewDialog(self.session, title, tr("Take it back"), TakeBackDraw()).open()


def _why_not(step: Callable[[], object]) -> str:
    try:
        step()
    except Refusal as refusal:
        return str(refusal)
    return ""
