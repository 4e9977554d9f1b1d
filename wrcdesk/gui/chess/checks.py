"""Two ways to check a round: typing it again, and adding it up. Each is built when first shown."""

from PySide6.QtCore import Signal

from wrcdesk.content.table import Table
from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.views.game_lines import GameLine, lines_found, lines_table, played_lines
from wrcdesk.games.shared.room_state import second_pass_key
from wrcdesk.gui.chess.game_list import GameList, Spelling
from wrcdesk.gui.chess.results_grid import ResultsGrid
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, Notice, column, row, shortcut
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.sheet_view import SheetView


class SecondPassTab(View):
    """What is typed here is room state: it survives a restart, and changes no result."""

    def __init__(self, session: Session, grid: ResultsGrid) -> None:
        super().__init__(session)
        self._grid = grid
        self._differing: list[tuple[Game, str]] = []

    @property
    def _room_key(self) -> str:
        return second_pass_key(self._grid.code)

    def _build(self) -> None:
        self.list, self.verdict = GameList(tr("Games to type again")), Notice()
        self.mismatches = SheetView(tr("Mismatches"), sortable=False)
        self.mismatches.setFixedHeight(130)
        self.jump = LineEdit(tr("Board or name"), tr("Go to a board or name  ( / )"))
        self.jump.setFixedWidth(260)
        bar = row(self.jump, (self.verdict, 1), Button(tr("Start again…"), self._ask_to_restart))
        self.setLayout(column(bar, (self.list, 1), self.mismatches, self.list.key_bar(), spacing=8))
        self.setFocusProxy(self.list)
        self.list.keyed.connect(self._keyed)
        self.list.spelt_out.connect(self._spell_out)
        self.list.jump_asked.connect(self._ask_where)
        self.jump.returnPressed.connect(self._jump)
        shortcut(self.jump, "Esc", self._leave_jump)
        self.mismatches.opened.connect(self._correct)

    def _typed(self) -> dict[GameLine, str]:
        from wrcdesk.games.chess.views.second_pass import typed_again

        return typed_again(self.facts, self._grid.code, self.session.desk.room.get(self._room_key))

    def refresh(self) -> None:
        from wrcdesk.games.chess.views.second_pass import mismatches, mismatches_table

        if self.layout() is None:
            self._build()
        facts, code, typed = self.facts, self._grid.code, self._typed()
        lines = played_lines(facts, code, self._grid.venue)
        self.list.show_lines(lines, lines_table(facts, code, lines, typed))
        self._differing = mismatches(facts, typed)
        self.mismatches.show_table(mismatches_table(facts, self._differing))
        self.mismatches.setVisible(bool(self._differing))
        done = sum(line in typed for line in lines)
        text = tr("{n} of {all} games typed again.", n=done, all=len(lines))
        if self._differing:
            found = trn(
                "{n} mismatch: open it below.",
                "{n} mismatches: open them below.",
                len(self._differing),
            )
            self.verdict.say(f"{text} {found}", "warning")
        elif done:
            self.verdict.say(f"{text} {tr('No mismatch.')}", "good")
        else:
            self.verdict.say(tr("Type the sheets again. The stored results stay hidden."), "info")

    def _keyed(self, result: str) -> None:
        from wrcdesk.games.chess.views.second_pass import with_typed

        if line := self.list.line:
            game = self.facts[Game][(*line[1], line[0])]._replace(result=result)
            saved = self.session.desk.room.get(self._room_key)
            self.session.set_room(self._room_key, with_typed(saved, game))
            self.refresh()
            self.list.go_to(self.list.currentIndex().row() + 1)

    def _spell_out(self, spelling: Spelling) -> None:
        from wrcdesk.gui.chess.spelt_out import SpeltOutDialog

        self.list.go_to(self.list.lines.index(spelling.line))
        SpeltOutDialog(self.session, self.list, spelling).ask()

    def _ask_where(self, first_key: str) -> None:
        self.jump.setFocus()
        self.jump.setText(first_key)

    def _jump(self) -> None:
        found = lines_found(self.facts, self._grid.code, self.list.lines, self.jump.text())
        if not found:
            self.jump.selectAll()
            return
        typed = self._typed()
        self.list.go_to(self.list.lines.index(min(found, key=typed.__contains__)))
        self._leave_jump()

    def _leave_jump(self) -> None:
        self.jump.clear()
        self.list.setFocus()

    def _correct(self) -> None:
        from wrcdesk.gui.chess.correction_dialog import CorrectionDialog

        game, typed = self._differing[self.mismatches.currentIndex().row()]
        CorrectionDialog(self.session, game, typed).open()

    def _ask_to_restart(self) -> None:
        text = tr("What was typed in this second pass is forgotten. No result changes.")
        ask(self, tr("Start again?"), text, tr("Start again"), self._restart)

    def _restart(self) -> None:
        self.session.set_room(self._room_key, None)
        self.refresh()
        self.list.go_to(0)
        self.list.setFocus()


class AuditTab(View):
    match_opened = Signal(object)

    def __init__(self, session: Session, grid: ResultsGrid) -> None:
        super().__init__(session)
        self._grid = grid

    def _build(self) -> None:
        self.verdict, self._sums = Notice(), Label(wrap=True)
        self.list = SheetView(tr("Findings"), sortable=False)
        self.voided = SheetView(tr("Voided games"), sortable=False)
        self._voided_title = Label(tr("Voided games"), "heading")
        self.setLayout(
            column(self.verdict, self._sums, (self.list, 2), self._voided_title, (self.voided, 1))
        )
        self.setFocusProxy(self.list)
        self.list.opened.connect(self._open)

    def table(self) -> Table:
        return self.list.sheet.table

    def refresh(self) -> None:
        from wrcdesk.games.chess.views.audit import audit, audit_table
        from wrcdesk.games.chess.views.tables import voided_table

        if self.layout() is None:
            self._build()
        facts, code = self.facts, self._grid.code
        self._audit = found = audit(facts, code)
        self.verdict.say(found.verdict, "good" if found.adds_up else "warning")
        self._sums.setText("\n".join(found.sums))
        self.list.show_table(audit_table(facts, code))
        self.voided.show_table(voided := voided_table(facts, code))
        for widget in (self._voided_title, self.voided):
            widget.setVisible(bool(voided.rows))

    def _open(self) -> None:
        self.match_opened.emit(self._audit.findings[self.list.currentIndex().row()].match)
