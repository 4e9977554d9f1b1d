"""The Print page's side panel: which round, venue and sheets, on what paper, with what logo."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import Option
from wrcdesk.games.shared.documents import GameChoice
from wrcdesk.gui.printing.setting_field import SettingField
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, LineEdit, column, panel, row
from wrcdesk.gui.widgets.logo_picker import LogoPicker
from wrcdesk.paper.badge_sheets import BACKS, BADGE_BACK, BADGE_SHEETS, BADGE_SIZE, badge_layout
from wrcdesk.paper.edition import paper_of

_TYPING_PAUSE_MILLISECONDS = 250
_ENTRY = Qt.ItemDataRole.UserRole


class Options(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.round, self.venue, paper = QComboBox(), QComboBox(), QComboBox()
        self.game, self.last_round = QComboBox(), QComboBox()
        self._badge_boxes = {BADGE_SIZE: QComboBox(), BADGE_BACK: QComboBox()}
        for key, box in self._badge_boxes.items():
            box.activated.connect(partial(self._keep_choice, key))
        self.only = LineEdit(tr("Only"))
        self.only.setClearButtonEnabled(True)
        self.typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self.only.textChanged.connect(lambda: self.typing.start())
        self.typing.timeout.connect(self.changed)
        self._parts = QListWidget()
        self._parts.setWordWrap(True)
        self._parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._parts.itemChanged.connect(self._tick)
        self.ticks: dict[str, bool] = {}
        """Only those that the organizer has set or cleared."""
        paper.addItem(tr("A4"), "a4")
        paper.addItem(tr("Letter"), "letter")
        paper.setCurrentIndex(paper.findData(paper_of(session.desk.room)))
        paper.activated.connect(lambda: session.set_room("paper", paper.currentData()))
        for box in (
            self.round,
            self.last_round,
            self.game,
            self.venue,
            *self._badge_boxes.values(),
        ):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.activated.connect(self.changed)
        titles: dict[QWidget, str] = {
            self.round: tr("Round"),
            self.last_round: tr("Up to"),
            self.game: tr("Game"),
            self.venue: tr("Venue"),
            self.only: tr("Only"),
            self._parts: tr("Included"),
            paper: tr("Paper"),
            self._badge_boxes[BADGE_SIZE]: tr("Size"),
            self._badge_boxes[BADGE_BACK]: tr("Programme"),
            LogoPicker(session): tr("Logo"),
        }
        self._fields = {}
        layout = column(spacing=8)
        kinds = session.desk.format.documents.values()
        settings = {kind.option.key: kind.option for kind in kinds if kind.option}
        self._settings = {key: SettingField(session, each) for key, each in settings.items()}
        for widget, title in titles.items():
            widget.setAccessibleName(title)
            label = Label(title, "muted")
            # Beside its short value, so that the longest panel still fits a small screen.
            lines = row(label, (widget, 1)) if widget is paper else column(label, widget, spacing=3)
            self._fields[widget] = panel(lines)
            layout.addWidget(self._fields[widget], 100 * (widget is self._parts))
            if widget is self._parts:
                for field in self._settings.values():
                    layout.addWidget(field)
        layout.addStretch(1)
        self.setLayout(layout)

    def offer(self, box: QComboBox, choices: Sequence[tuple[str, str]], wanted: str | None) -> str:
        """Values and titles. Returns the one chosen: as wanted, else as before, else the first."""
        wanted = box.currentData() if wanted is None else wanted
        if choices != [(box.itemData(at), box.itemText(at)) for at in range(box.count())]:
            box.clear()
            for value, title in choices:
                box.addItem(title, value)
        box.setCurrentIndex(max(box.findData(wanted), 0))
        self._fields[box].setVisible(bool(choices))
        return str(box.currentData() or "")

    def offer_games(self, games: Sequence[GameChoice], wanted: int = 0) -> int:
        """Returns the one chosen. Whenever play has moved on, that is the first again."""
        choices = [(str(game.number), game.title) for game in games if game.title]
        unchanged = [self.game.itemData(at) for at in range(self.game.count())]
        kept = None if unchanged == [value for value, _ in choices] else ""
        return int(self.offer(self.game, choices, str(wanted) if wanted else kept) or 0)

    def offer_badges(self, offered: bool) -> None:
        room = self._session.desk.room
        sizes = {key: sheet.title for key, sheet in BADGE_SHEETS[paper_of(room)].items()}
        for box, titles, kept in zip(
            self._badge_boxes.values(), (sizes, BACKS), badge_layout(room)
        ):
            self.offer(
                box, [(key, str(title)) for key, title in titles.items()] if offered else [], kept
            )

    def _keep_choice(self, key: str, _: int) -> None:
        self._session.set_room(key, self._badge_boxes[key].currentData())

    def offer_choice(self, example: str) -> str:
        """Returns what is typed."""
        self.only.setPlaceholderText(example)
        self._fields[self.only].setVisible(bool(example))
        return self.only.text() if example else ""

    def offer_settings(self, offered: Collection[Option | None]) -> None:
        keys = {option.key for option in offered if option}
        for key, field in self._settings.items():
            field.show_stored()
            field.setVisible(key in keys)

    def offer_parts(self, texts: Mapping[str, str], ticked: Collection[str]) -> None:
        at = self._parts.currentRow()
        self._parts.clear()
        for key, text in texts.items():
            item = QListWidgetItem(text)
            item.setData(_ENTRY, key)
            item.setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)
            self._parts.addItem(item)
        self._parts.setCurrentRow(at)
        self._fields[self._parts].setVisible(bool(texts))

    def start_afresh(self) -> None:
        self.ticks.clear()
        self.last_round.setCurrentIndex(0)
        self.only.clear()
        self.typing.stop()

    def _tick(self, item: QListWidgetItem) -> None:
        self.ticks[item.data(_ENTRY)] = item.checkState() == Qt.CheckState.Checked
        # Not at once: the list is rebuilt, and Qt is still busy with this item.
        QTimer.singleShot(0, self, self.changed.emit)
