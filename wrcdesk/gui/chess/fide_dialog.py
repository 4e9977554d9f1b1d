"""Adding players from FIDE's rating list, one after another, by name or ID."""

from collections.abc import Generator
from functools import lru_cache
from os.path import isfile
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.fide_search import FideIndex
from wrcdesk.games.chess.imports.ratings import AddFromList
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.views.tables import COUNTRY, FIDE_ID, NAME, RATING, TITLE
from wrcdesk.gui import laptop
from wrcdesk.gui.files.file_field import FileField
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, LineEdit, Notice, row, shortcut
from wrcdesk.gui.widgets.dialogs import Dialog, Querier
from wrcdesk.gui.widgets.sheet_view import SheetView

_LAST_LIST = "fide-list"
_MOST_FOUND, _TYPING_PAUSE_MILLISECONDS = 50, 150


class _Reading:
    """It goes on where it stopped if the dialog is closed and opened again."""

    def __init__(self, path: Path) -> None:
        self.index = FideIndex()
        self.steps: Generator[float, None, None] | None = self.index.read(path)


@lru_cache(maxsize=1)
def _reading_of(path: Path, _saved_at: float) -> _Reading:
    return _Reading(path)


class FideDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("Add from the FIDE list"), tr("Add"))
        self._session, self._found = session, list[dict[str, str]]()
        self._reading: _Reading | None = None
        self._querier = Querier(self, lambda doubt: self.notice.say(str(doubt), "warning"))
        self.file = FileField(
            session.desk.path.parent, tr("FIDE's list: TXT or XML, zipped or not")
        )
        self.search = LineEdit(tr("Name or FIDE ID"), tr("Name or FIDE ID"))
        self.list, self.notice = SheetView(tr("Players found"), sortable=False), Notice()
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self._progress, self._count = QProgressBar(), Label(role="muted")
        self._progress.setAccessibleName(tr("Progress"))
        self._stepper = QTimer(self)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self.cancel.set_title(tr("Close"))
        source = row(self.file, self.file.browse)
        self.lay_out(source, self._progress, self.search, (self.list, 1), self._count, self.notice)
        self.resize(820, 560)
        self._stepper.timeout.connect(self._step)
        self._typing.timeout.connect(self._look_up)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.file.textChanged.connect(self._take_file)
        self.list.opened.connect(self.submit)
        shortcut(self.search, "Down", lambda: self._move(1))
        shortcut(self.search, "Up", lambda: self._move(-1))
        self._take_file()
        if isfile(last := laptop.recall(_LAST_LIST, "")):  # noqa: PTH113
            self.file.setText(last)
        (self.search if self._reading else self.file).setFocus()

    def _take_file(self) -> None:
        path, self._reading = self.file.path, None
        self._stepper.stop()
        self._progress.hide()
        self.notice.say("")
        if path and isfile(path):  # noqa: PTH113 (Path.is_file raises on a long name)
            self._reading = _reading_of(path, self.file.saved_at())
            self._stepper.start()
        self._look_up()

    def _step(self) -> None:
        assert self._reading
        try:
            done = next(self._reading.steps, None) if self._reading.steps else None
        except Refusal as refusal:
            _reading_of.cache_clear()
            self._reading, done = None, None
            self.notice.say(str(refusal))
        self._progress.setVisible(done is not None)
        self._progress.setValue(round(100 * (done or 0)))
        if done is None:
            self._stepper.stop()
            if self._reading:
                self._reading.steps = None
                laptop.remember(_LAST_LIST, str(self.file.path))
                self.search.setFocus()
            self._look_up()

    def _look_up(self) -> None:
        self._typing.stop()
        index = self._reading.index if self._reading and not self._reading.steps else None
        self._found = index.find(self.search.text(), _MOST_FOUND) if index else []
        entered = {player.fide_id for player in self._session.facts[Player].values()}
        keys = ("title", "name", "country", "rating", "birth", "fide_id")
        rows: list[list[Cell]] = [
            [*(found[key] for key in keys), tr("Entered") if found["fide_id"] in entered else ""]
            for found in self._found
        ]
        columns = [TITLE, NAME._replace(kind="text"), COUNTRY, RATING, Column("birth", tr("Born"))]
        self.list.show_table(Table("", [*columns, FIDE_ID, Column("status", tr("Status"))], rows))
        self.list.selectRow(0)
        self._count.setText(self._in_words(index))

    def _in_words(self, index: FideIndex | None) -> str:
        if index is None:
            return tr("Reading the list…") if self._reading else tr("Choose the list first.")
        if not self.search.text().strip():
            return trn("The list has {n:,} player.", "The list has {n:,} players.", index.players)
        if len(self._found) == _MOST_FOUND:
            return tr("Only the first are shown. Type more of the name.")
        return trn("{n} player found.", "{n} players found.", len(self._found))

    def _move(self, step: int) -> None:
        self.list.selectRow(
            min(max(self.list.currentIndex().row() + step, 0), len(self._found) - 1)
        )

    def submit(self) -> None:
        """Stays open for the next in the queue."""
        if self._typing.isActive():
            self._look_up()
            # Enter at once after typing must not take one namesake for another, unseen.
            if len(self._found) != 1:
                return
        if not self._found:
            return
        action = AddFromList(self._found[self.list.currentIndex().row()])
        try:
            if not self._querier.clears(action.run(self._session.facts).queries, self.submit):
                return
            outcome = self._session.apply(action)
        except Refusal as refusal:
            self.notice.say(str(refusal))
            return
        lines = [outcome.sentence, *outcome.notes]
        self.notice.say(joined("\n", lines), "warning" if outcome.notes else "good")
        self.search.clear()
        self.search.setFocus()
        self._look_up()
