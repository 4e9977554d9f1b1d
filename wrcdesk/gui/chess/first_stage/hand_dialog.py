"""Making or changing a round's pairing by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from wrcdesk.content.table import Cell, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import fold, listed, tidy
from wrcdesk.games.chess.actions.pairing import PairByHand, pairs_of
from wrcdesk.games.chess.rules.first_stage.engine import Pair
from wrcdesk.games.chess.rules.first_stage.outings import BYE_TITLES, halves_before
from wrcdesk.games.chess.rules.ladder import shown_points
from wrcdesk.games.chess.rules.paired import match_of_player
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import gone, names, seeds
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.chess.views.tables import BLACK, BOARD, POINTS, SEED, WHITE, seed_mark
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, row, shortcut
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in


class HandDialog(ChangeDialog):
    """Two who are put together leave their opponents to each other."""

    def __init__(self, session: Session, code: str, first: int | None = None) -> None:
        facts = session.facts
        title = tr("{round} by hand", round=round_title(facts, code))
        super().__init__(session, title, tr("Save"))
        self._code, self._seed, self._facts = code, fresh_seed(), facts
        asked = (bye for bye in facts[Bye].values() if bye.round == code)
        stored = pairs_of(facts, code)
        self._field = [
            p for p in seeds(facts) if p not in gone(facts) or any(p in x for x in stored)
        ]
        self._byes = {bye.player: bye.halves for bye in asked if bye.player in self._field}
        self._pairs = [pair for pair in stored if pair[0] not in self._byes]
        self._as_opened = list(self._pairs), dict(self._byes)
        self.white, self.black = (
            LineEdit(colour.title, tr("Name or seed")) for colour in (WHITE, BLACK)
        )
        self.list = SheetView(tr("Pairings"), sortable=False)
        self.list.setMinimumHeight(170)
        self.list.opened.connect(self._take_from_the_list)
        for key in ("Return", "Enter"):
            shortcut(self.white, key, self._white_typed)
            shortcut(self.black, key, self._put_together)
        fields = row(
            *(Label(WHITE.title), (self.white, 1), Label(BLACK.title), (self.black, 1)),
            Button(tr("Pair them"), self._put_together, "check"),
        )
        byes = [Button(tr("The pairing's bye"), partial(self._sit_out, None))]
        if first_stage(facts).is_swiss:
            byes += [Button(BYE_TITLES[n], partial(self._sit_out, n)) for n in (1, 0)]
        instead = row(Label(tr("Or give the first of them:"), "muted"), *byes, STRETCH)
        self.lay_out(fields, instead, (self.list, 1), self.consequences, self.reason, self.problem)
        self.resize(860, 660)
        self._show_pairs()
        self.white.setText(facts[Player][first].name if first else "")
        self.white.setFocus()
        self.white.selectAll()

    def _player_in(self, editor: LineEdit) -> int:
        facts, typed = self._facts, tidy(editor.text())
        known, words = names(facts), fold(typed).replace(",", " ").lstrip("#").split()
        found = [p for p in self._field if fold(known[p].text) == fold(typed)]
        if len(words) == 1 and words[0].isdecimal():
            found = [p for p in self._field if str(seeds(facts)[p]) == words[0]]
        elif not found:
            found = [p for p in self._field if all(w in fold(known[p].with_latin) for w in words)]
        if words and len(found) == 1 and found[0] not in gone(facts):
            return found[0]
        editor.setFocus()
        editor.selectAll()
        if words and len(found) == 1:
            raise Refusal(tr("{name} has left the event.", name=known[found[0]]))
        if not (words and found):
            raise Refusal(tr("Type the name or the seed of somebody in this round."))
        who = listed((f"{seed_mark(facts, player)} {known[player]}" for player in found), 4)
        raise Refusal(tr("That could be: {who}.", who=who))

    def _trying(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refusal as refusal:
            self.problem.say(str(refusal))

    def _white_typed(self) -> None:
        if not self.white.text().strip():
            self.reason.setFocus()
            return

        def go_on() -> None:
            player = self._player_in(self.white)
            self.list.select_players([player])
            self.problem.say("")
            self.black.setFocus()

        self._trying(go_on)

    def _take_from_the_list(self, cells: Sequence[Cell]) -> None:
        at = self.list.currentIndex().column()
        if player := player_in(cells[max(at - 1, 0) :]) or player_in(cells):
            editor = self.black if self.white.text().strip() else self.white
            editor.setText(seed_mark(self._facts, player))
            self.black.setFocus()

    def _put_together(self) -> None:
        self._trying(lambda: self._put(self._player_in(self.white), self._player_in(self.black)))

    def _sit_out(self, halves: int | None) -> None:
        self._trying(lambda: self._put(self._player_in(self.white), 0, halves))

    def _put(self, white: int, black: int, halves: int | None = None) -> None:
        if white == black:
            raise Refusal(tr("{name} is paired twice.", name=self._facts[Player][white].name))
        # The pairing's bye is like an opponent: whoever had it is left over too.
        moved = {white, black} if halves is None else {white}
        parted = [pair for pair in self._pairs if moved.intersection(pair)]
        left = sorted((side, p) for pair in parted for side, p in enumerate(pair) if p not in moved)
        pairs = [pair for pair in self._pairs if pair not in parted]
        byes = {player: n for player, n in self._byes.items() if player not in moved}
        if halves is None:
            pairs.append((white, black))
        else:
            byes[white] = halves
        if len(left) == 2 and not gone(self._facts).intersection(p for _, p in left):
            one, other = left[0][1], left[1][1]
            pairs += [(one, other) if one else (other, 0)] if one or other else []
        self._pairs, self._byes = pairs, byes
        self.white.clear()
        self.black.clear()
        self.white.setFocus()
        self._show_pairs()

    def _show_pairs(self) -> None:
        """Whoever is still to be placed comes first, and then what is new."""
        facts, known = self._facts, names(self._facts)
        placed = {player for pair in self._pairs for player in pair} | {*self._byes}
        matches = match_of_player(facts, self._code)

        def side(player: int) -> list[Cell]:
            points = shown_points(halves_before(facts, self._code, player))
            return [seed_mark(facts, player), known[player], points]

        def of_a_pair(pair: Pair) -> list[Cell]:
            is_old = pair in self._as_opened[0]
            if not pair[1]:
                return ["" if is_old else tr("New"), *side(pair[0]), "", tr("Bye"), ""]
            return [
                matches[pair[0]].match_no if is_old else tr("New"),
                *side(pair[0]),
                *side(pair[1]),
            ]

        rows: list[list[Cell]] = [
            ["", *side(player), "", tr("Not paired"), ""]
            for player in self._field
            if player not in placed and player not in gone(facts)
        ]
        rows += map(of_a_pair, sorted(self._pairs, key=self._as_opened[0].__contains__))
        rows += (["", *side(p), "", str(BYE_TITLES[n]), ""] for p, n in self._byes.items())
        columns = [BOARD, SEED, WHITE, POINTS, SEED._replace(key="other"), BLACK, POINTS]
        self.list.show_table(Table("", columns, rows))
        self.list.scrollToTop()
        self.preview()

    def unsaved(self) -> str:
        is_changed = (self._pairs, self._byes) != self._as_opened
        return tr("The pairs that you made are not saved.") if is_changed else ""

    def submit(self) -> None:
        if self.white.text().strip() and self.black.text().strip():
            self._put_together()
        else:
            super().submit()

    def action(self) -> Action:
        if pairs_of(self.session.facts, self._code) != pairs_of(self._facts, self._code):
            raise Refusal(tr("The round has changed meanwhile. Open this again."))
        return PairByHand(self._code, self._pairs, self.why, self._seed, self._byes)
