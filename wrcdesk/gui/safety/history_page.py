"""Everything that was done, newest first, with the values before and after."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QHeaderView, QTableView

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.i18n import msg, tr, trn
from wrcdesk.core.text import fold
from wrcdesk.desk.history import history_table, told
from wrcdesk.desk.history_index import HistoryIndex
from wrcdesk.desk.history_values import values_table
from wrcdesk.games.shared.reasons import shown_reason
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    OneLine,
    column,
    panel,
    row,
    scrolling,
    shortcut,
)
from wrcdesk.gui.widgets.completing import dress_popup
from wrcdesk.gui.widgets.page import EmptyState, Page
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.store.journal import JournalEntry

_COLUMNS = (
    Column("revision", msg("No."), "number"),
    Column("note", msg("Time")),
    Column("action", msg("What was done")),
    Column("reason", msg("Reason")),
)
_LONGEST_LINE, _LONGEST_TEXT = 300, 6000


class HistoryPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index = HistoryIndex(session.desk)
        self._entries: list[JournalEntry] = []
        self._names: object = None
        self.list = SheetView(tr("History"), sortable=False)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.selection_changed.connect(self._show_entry)
        self.player = self._player_box()
        self.round = QComboBox()
        self.round.setAccessibleName(tr("Round"))
        self.round.setMinimumWidth(170)
        self.round.setMaxVisibleItems(16)
        self.round.activated.connect(self.invalidate)
        self.search = LineEdit(tr("Search"), tr("Words in the text"))
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(200)
        self.search.textChanged.connect(self.invalidate)
        self._count = OneLine(role="muted")
        self._empty = EmptyState(Button(tr("Show everything"), self._clear_filters))
        self._when, self._sentence = Label(role="muted"), Label(wrap=True)
        self._sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.values = SheetView(tr("Values before and after"), sortable=False)
        words = scrolling(panel(column(self._when, self._sentence, STRETCH, spacing=4, margin=12)))
        details = row((panel(column(words), "card"), 2), (self.values, 5), spacing=10)
        self._content = panel(column((self.list, 3), (details, 2)))
        export = Button(tr("Export…"), self._export, "download")
        self.lay_out(
            tr("History"),
            [self.player, self.round, self.search, (self._count, 1), export],
            (self._content, 1),
            (self._empty, 1),
        )
        self.setFocusProxy(self.list)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        shortcut(self.search, "Down", self.list.setFocus)

    def _player_box(self) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(tr("Player"))
        field = LineEdit(tr("Player's name"), tr("All players"))
        field.setStyleSheet("QLineEdit { border: none; padding: 0; }")
        field.textChanged.connect(self._player_typed)
        field.returnPressed.connect(self._take_first_match)
        box.setEditable(True)
        box.setLineEdit(field)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setFixedWidth(240)
        box.setMaxVisibleItems(16)
        if completer := box.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            dress_popup(completer)
        box.activated.connect(self.invalidate)
        return box

    def reveal(self, target: object) -> None:
        """A player's number or a round's code."""
        if target is not None:
            self._clear_filters()
            box = self.player if isinstance(target, int) else self.round
            box.setCurrentIndex(box.findData(target))
            self.invalidate()
        self.list.setFocus()

    def refresh(self) -> None:
        self._offer_filters()
        everything = self._index.entries(self.player.currentData(), self.round.currentData())
        if words := fold(self.search.text()).split():
            texts = ((entry, fold(f"{told(entry)} {entry.reason}")) for entry in everything)
            everything = [entry for entry, text in texts if all(word in text for word in words)]
        self._entries = everything[::-1]
        self.list.show_table(Table(tr("History"), _COLUMNS, Lazy(self._entries, self._row)))
        header = self.list.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.list.selectRow(0)
        self._count.setText(trn("{n} entry", "{n} entries", len(self._entries)))
        title = "" if self._entries else tr("Nothing in the history matches")
        self._empty.stand_in(self._content, title)

    def _offer_filters(self) -> None:
        event_format, code = self.session.desk.format, self.round.currentData()
        self.round.clear()
        self.round.addItem(tr("All rounds"))
        for info in event_format.rounds(self.facts):
            self.round.addItem(info.title, info.code)
        self.round.setCurrentIndex(max(self.round.findData(code), 0))
        if (names := event_format.names(self.facts)) is not self._names:
            self._names, chosen = names, self.player.currentData()
            self.player.blockSignals(True)
            self.player.clear()
            for name in sorted(names.values(), key=lambda name: fold(name.latin or name.text)):
                self.player.addItem(f"{name.with_latin}  #{name.number}", name.number)
            self.player.setCurrentIndex(self.player.findData(chosen) if chosen else -1)
            self.player.blockSignals(False)

    def _row(self, entry: JournalEntry) -> list[Cell]:
        text = told(entry)
        if entry.id in self._index.undone:
            text = tr("(later undone)  {what}", what=text)
        line = " ".join(text[:_LONGEST_LINE].splitlines())
        reason = shown_reason(entry.reason)[:_LONGEST_LINE]
        return [entry.id, entry.time[:16].replace("T", "  "), line, reason]

    def _show_entry(self) -> None:
        at = self.list.currentIndex().row()
        if not 0 <= at < len(self._entries):
            return
        entry = self._entries[at]
        time = entry.time[:19].replace("T", " ")
        self._when.setText(tr("No. {n}  ·  {time}", n=entry.id, time=time))
        text = told(entry)
        text = text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"
        reason = tr("Reason: {reason}", reason=shown_reason(entry.reason)) if entry.reason else ""
        self._sentence.setText(f"{text}\n\n{reason}".strip())
        self.values.show_table(values_table(self.session.desk, entry))

    def _player_typed(self, text: str) -> None:
        if not text and self.player.currentIndex() >= 0 and not self.player.signalsBlocked():
            self.player.setCurrentIndex(-1)
            self.invalidate()

    def _take_first_match(self) -> None:
        box, words = self.player, fold(self.player.currentText()).split()
        if words and box.currentText() != box.itemText(box.currentIndex()):
            names = enumerate(fold(box.itemText(at)) for at in range(box.count()))
            matches = (at for at, name in names if all(word in name for word in words))
            box.setCurrentIndex(next(matches, -1))
            self.invalidate()

    def _clear_filters(self) -> None:
        self.player.setCurrentIndex(-1)
        self.round.setCurrentIndex(0)
        self.search.clear()
        self.invalidate()

    def _export(self) -> None:
        """What the filters let through, oldest first."""
        self.session.export_requested.emit(history_table(self.session.desk, self._entries[::-1]))
