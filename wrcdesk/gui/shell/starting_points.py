"""The wizard's first page: a template, or an earlier event, for the new one to start from."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFileDialog, QGridLayout, QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import Text, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.upgrade import read_event
from wrcdesk.games.registry import FORMAT_KEYS, format_named
from wrcdesk.games.shared.protocol import Format
from wrcdesk.gui import laptop
from wrcdesk.gui.protocol import Template
from wrcdesk.gui.registry import pages_of
from wrcdesk.gui.safety.guard import keep_the_room_going
from wrcdesk.gui.widgets.basics import STRETCH, Button, Card, Label, OneLine, column, row
from wrcdesk.gui.widgets.dialogs import ask, inform
from wrcdesk.gui.widgets.ticks import check_box
from wrcdesk.store.event_file import SUFFIX

_COLUMNS = 3


class Start(NamedTuple):
    format: Format
    settings: Mapping[str, str]
    play: Sequence[Action] = ()


class _Card(Card):
    def __init__(self, title: Text, detail: Text, wrap: bool) -> None:
        super().__init__()
        self.setAccessibleName(str(title))
        self.setAccessibleDescription(str(detail))
        self.setFixedHeight(77 if wrap else 58)
        below = Label(detail, "muted", wrap=True) if wrap else OneLine(detail, "muted")
        below.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        lines = column(OneLine(title, "heading"), (below, 1), spacing=0)
        lines.setContentsMargins(12, 9, 12, 4)
        self.setLayout(lines)


class StartingPoints(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = QButtonGroup(self)
        self.cards.buttonToggled.connect(lambda card, on: self.setFocusProxy(card) if on else None)

    def start(self) -> Start:
        """From the one that is chosen; or a Refusal."""
        raise NotImplementedError

    def _card(self, title: Text, detail: Text, wrap: bool) -> _Card:
        card = _Card(title, detail, wrap)
        self.cards.addButton(card, len(self.cards.buttons()))
        card.setChecked(len(self.cards.buttons()) == 1)
        return card


class Templates(StartingPoints):
    def __init__(self) -> None:
        super().__init__()
        self._listed: list[tuple[str, Template]] = []
        offered = [(key, t) for key in FORMAT_KEYS for t in pages_of(key).templates]
        groups = {
            str(format_named(key).title): [(k, t) for k, t in offered if k == key and not t.file]
            for key in FORMAT_KEYS
        } | {tr("Your own"): [(key, template) for key, template in offered if template.file]}
        self._remove = Button(tr("Remove this template"), self._ask_to_remove, "trash-2", "quiet")
        self._remove.hide()
        lines = column(spacing=4)
        for title, templates in groups.items():
            if templates:
                lines.addWidget(Label(title, "muted"))
                lines.addLayout(self._grid(templates))
        self.setLayout(column(lines, row(self._remove, STRETCH), STRETCH, spacing=4))
        self.cards.idToggled.connect(lambda: self._remove.setVisible(bool(self._chosen.file)))

    def _grid(self, templates: Sequence[tuple[str, Template]]) -> QGridLayout:
        grid, rows = QGridLayout(), -(-len(templates) // _COLUMNS)
        grid.setSpacing(6)
        for side in range(_COLUMNS):
            grid.setColumnStretch(side, 1)
        for at, (key, template) in enumerate(templates):
            self._listed.append((key, template))
            card = self._card(template.title, template.description, wrap=not template.file)
            grid.addWidget(card, at % rows, at // rows)
        for side in range(-(-len(templates) // rows), _COLUMNS):
            # An empty column would lose its gap, and the cards their line.
            grid.addWidget(QWidget(), 0, side)
        return grid

    @property
    def _chosen(self) -> Template:
        return self._listed[self.cards.checkedId()][1]

    def start(self) -> Start:
        return Start(format_named(self._listed[self.cards.checkedId()][0]), self._chosen.settings)

    def _ask_to_remove(self) -> None:
        text = tr("“{name}” is removed. Events made from it stay.", name=self._chosen.title)
        ask(self, tr("Remove the template?"), text, tr("Remove it"), self._remove_chosen)

    def _remove_chosen(self) -> None:
        try:
            if file := self._chosen.file:
                file.unlink(missing_ok=True)
        except OSError as error:
            inform(self, tr("The template cannot be removed"), str(error))
            return
        self.cards.buttons()[self.cards.checkedId()].hide()
        self.cards.button(0).setChecked(True)
        self.setFocus()


class EarlierEvents(StartingPoints):
    def __init__(self) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self._list = column(spacing=6)
        self._players = check_box(tr("Take the players too"))
        other = Button(tr("Another file…"), self._browse, "folder-open")
        self.setFocusProxy(other)
        for path, name in laptop.recent_events():
            self._offer(path, name)
        note = tr("Everybody starts afresh: no withdrawals, substitutes, draw or results.")
        top = row(self._players, 6, (OneLine(note, "muted"), 1), other)
        self.setLayout(column(top, self._list, STRETCH))

    def _offer(self, path: Path, name: str) -> _Card:
        self._paths.append(path)
        self._list.addWidget(card := self._card(name, str(path), wrap=False))
        return card

    def _browse(self) -> None:
        kinds = tr("wrcdesk events (*{suffix});;All files (*)", suffix=SUFFIX)
        folder = str(laptop.documents_folder())
        if path := QFileDialog.getOpenFileName(self, tr("An earlier event"), folder, kinds)[0]:
            self._offer(Path(path), Path(path).stem).setChecked(True)
            self.setFocus()

    def start(self) -> Start:
        if not self._paths:
            raise Refusal(tr("Choose the file of an earlier event."))
        event_format, facts = read_event(self._paths[self.cards.checkedId()], keep_the_room_going)
        settings, entry = event_format.like(facts)
        return Start(event_format, settings, [entry] if self._players.isChecked() else [])
