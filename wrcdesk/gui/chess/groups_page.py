"""The overview of all groups, and one group's tree."""

from wrcdesk.content.bracket import Box, Bracket
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.text import dotted, fold
from wrcdesk.games.chess.actions.advance import MoveOn
from wrcdesk.games.chess.rules.matches import state_of
from wrcdesk.games.chess.rules.paired import match_of_player
from wrcdesk.games.chess.rules.progress import current_round, left_with_nobody, progress
from wrcdesk.games.chess.rules.rounds import match_title, short_round
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import has_first_stage, settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, opening_matches, tree
from wrcdesk.games.chess.views.bracket import (
    ROUNDS_TO_A_SCREEN,
    TreePart,
    bracket_of,
    parts,
    parts_in_play,
)
from wrcdesk.games.chess.views.tables import disqualified_mark
from wrcdesk.gui.chess.commands import go_to_match, make_ruling
from wrcdesk.gui.chess.group_tiles import GroupTiles, Tile
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    OneLine,
    column,
    enable,
    panel,
    row,
    shortcut,
)
from wrcdesk.gui.widgets.bracket_view import BracketView
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button


def _tile(facts: Facts, part: TreePart, label: str) -> Tile:
    """Of a group, or of one part of a large tree."""
    group, rounds = progress(facts)[part.group - 1], len(part.codes)
    if group.stage == "undrawn":
        return Tile(label, tr("Not drawn"), 0, rounds)
    tiers = [[state_of(facts, key) for key in keys if key in facts[Match]] for keys in part.keys]
    is_last = part.root == tree(facts).finals[part.group]
    if is_last and THIRD_PLACE in facts[Match]:
        tiers[-1].append(state_of(facts, THIRD_PLACE))
    done = sum(bool(tier) and all(state.settled for state in tier) for tier in tiers)
    waiting = [state for tier in tiers for state in tier if not state.settled]
    if any(state.how == "stuck" for state in waiting) or (is_last and group.stage == "vacant"):
        return Tile(label, tr("Ruling due"), done, rounds, "warning")
    if (is_last and group.stage == "done") or (done == rounds and not is_last):
        winner = group.qualifier if is_last else tiers[-1][0].winner
        name = names(facts)[winner].short_form if winner else tr("Nobody")
        if mark := disqualified_mark(facts, winner):
            return Tile(label, dotted(mark, name), rounds, rounds)
        return Tile(label, name, rounds, rounds, "good")
    if not waiting:
        return Tile(label, tr("Ready") if done else tr("To come"), done, rounds)
    waiting = [state for state in waiting if state.match.round == waiting[0].match.round]
    code = short_round(waiting[0].match.round)
    text = trn("{round}: {n} open", "{round}: {n} open", len(waiting), round=code)
    return Tile(label, text, done, rounds)


class GroupsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tiles, self.bracket = GroupTiles(), BracketView()
        self._parts: list[TreePart] = []
        self._round = ""
        self.search = LineEdit(tr("Find a player"), tr("Find a player"))
        self.search.setFixedWidth(220)
        self._title, self._state = Label(role="heading"), OneLine(role="muted")
        self._move = Button(
            tr("Move this group on"), lambda: self._move_on([self.group]), "arrow-right"
        )
        self._move_all = Button("", lambda: self._move_on(self._ready()), "arrow-right")
        self._rule = Button(
            tr("Ruling…"),
            lambda: make_ruling(session, tree(self.facts).finals[self.group]),
            "gavel",
        )
        paper = Button(tr("Print…"), lambda: session.print_requested.emit("bracket", ""), "printer")
        bar = row(self._title, (self._state, 1), self._rule, self._move, self.bracket.tools())
        self._content = panel(column(self.tiles, bar, (self.bracket, 1), spacing=6))
        self._empty = EmptyState(go_button(session, tr("Go to the draw"), "draw"))
        tools = row(self.search, STRETCH, self._move_all, paper)
        self.lay_out(tr("Brackets"), [(tools, 1)], (self._content, 1), (self._empty, 1))
        self.tiles.currentRowChanged.connect(self._show_group)
        self.tiles.itemActivated.connect(lambda _: self.bracket.setFocus())
        self.bracket.opened.connect(self._open_box)
        self.search.textChanged.connect(self._find)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    @property
    def group(self) -> int:
        return self._parts[max(self.tiles.currentRow(), 0)].group

    def refresh(self) -> None:
        facts, ready = self.facts, self._ready()
        title = "" if opening_matches(facts) else tr("There is no bracket yet")
        text = (
            tr("It appears with the cut.")
            if has_first_stage(facts)
            else tr("It appears with the draw.")
        )
        self._empty.stand_in(self._content, title, text)
        self._parts = parts(facts, ROUNDS_TO_A_SCREEN)
        whole = len(self._parts) == len(progress(facts))
        self.tiles.show_tiles(
            [_tile(facts, part, str(part.group) if whole else part.label) for part in self._parts]
        )
        if not whole and self._round != (code := current_round(facts)):
            self._round = code
            self.tiles.setCurrentRow(self._parts.index(parts_in_play(facts, code)[0]))
        several = len(self._parts) > 1
        self.tiles.setVisible(several)
        self.setFocusProxy(self.tiles if several else self.bracket)
        self._move_all.setVisible(len(progress(facts)) > 1 and not title)
        self._move_all.set_title(tr("Move on all that are ready ({n})", n=len(ready)))
        enable(self._move_all, "" if ready else tr("No group has finished its round."))
        self._show_group()

    def reveal(self, target: object) -> None:
        if isinstance(target, int):
            in_play = parts_in_play(self.facts, current_round(self.facts))
            part = next(part for part in in_play if part.group == target)
            self.tiles.setCurrentRow(self._parts.index(part))
        self.setFocus()

    def _ready(self) -> list[int]:
        return [group.group for group in progress(self.facts) if group.stage == "ready"]

    def _show_group(self) -> None:
        if not 0 <= self.tiles.currentRow() < len(self._parts):
            return
        facts, part = self.facts, self._parts[self.tiles.currentRow()]
        now, is_cup = progress(facts)[part.group - 1], settings(facts).has_champion
        drawn = now.stage != "undrawn"
        self.bracket.show_bracket(bracket_of(facts, part) if drawn else Bracket("", ()))
        self._title.setText(part.title)
        winner = names(facts)[now.qualifier].text if now.qualifier else tr("Nobody")
        state = {
            "undrawn": tr("Not drawn yet."),
            "playing": tr("Click a match to enter its results."),
            "stuck": tr("A match waits for the arbiter's ruling: click it."),
            "ready": tr("The round is decided."),
            "vacant": tr("Nobody is left: it waits for the arbiter's ruling."),
            "done": (tr("{name} wins.") if is_cup else tr("{name} qualifies.")).format(name=winner),
        }[now.stage]
        self._state.setText(state)
        self._move.setVisible(drawn and not is_cup and now.round != tree(facts).last)
        enable(
            self._move, "" if now.stage == "ready" else tr("A match of its round is still open.")
        )
        self._rule.setVisible(drawn and left_with_nobody(facts, now.group))

    def _move_on(self, groups: list[int]) -> None:
        self.setFocus()
        self.session.attempt(MoveOn(groups, fresh_seed()))

    def _open_box(self, box: Box) -> None:
        key = (box.round, tree(self.facts).finals[self.group][1], box.number)
        if key in self.facts[Match]:
            go_to_match(self.session, key)
        else:
            self.session.tell(tr("{match} is not paired.", match=match_title(self.facts, key)))

    def _find(self, text: str) -> None:
        words, known, first = fold(text).split(), names(self.facts), tree(self.facts).first
        for player, match in match_of_player(self.facts, first).items() if words else ():
            if all(word in fold(known[player].with_latin) for word in words):
                holders = (at for at, p in enumerate(self._parts) if match.key in p.keys[0])
                self.tiles.setCurrentRow(next(holders))
                self.bracket.highlight(player)
                self.bracket.scroll_to(player)
                return
        self.bracket.highlight(None)
