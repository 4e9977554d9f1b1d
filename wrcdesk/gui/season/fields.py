"""A season's settings as fields, each of which is stored when it is left."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wrcdesk.content.table import shown
from wrcdesk.core.i18n import Text, tr, trn
from wrcdesk.core.number_lists import shown_numbers, typed_parts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy
from wrcdesk.gui.season.lists import CardList
from wrcdesk.gui.season.table_view import is_numbered
from wrcdesk.gui.widgets.basics import (
    RIGHT,
    STRETCH,
    Label,
    LineEdit,
    Notice,
    OneLine,
    column,
    panel,
    row,
    set_tip,
)
from wrcdesk.season.open_season import SettingsChange
from wrcdesk.season.settings import (
    SCALED,
    Settings,
    plain_number,
    read_counted,
    read_points,
    read_weight,
)
from wrcdesk.season.standings import USUAL_WEIGHT, Season, files_named


class SettingField(LineEdit):
    changed = Signal(object)
    """A SettingsChange."""

    def __init__(
        self, name: Text, placeholder: Text, read: Callable[[str], SettingsChange]
    ) -> None:
        super().__init__(name, placeholder)
        self._read, self.problem = read, Notice()
        self.editingFinished.connect(self.store)
        self.textEdited.connect(lambda: self.problem.say(""))

    def store(self) -> None:
        if not self.isModified():
            return
        try:
            change = self._read(self.text().strip())
        except Refusal as refusal:
            self.problem.say(tr("Not stored. {cause}", cause=refusal))
        else:
            self.setModified(False)
            self.changed.emit(change)

    def show_stored(self, text: str) -> None:
        """Unless the organizer is typing."""
        if not self.isModified() and text != self.text():
            self.setText(text)


def _points(text: str) -> SettingsChange:
    points = read_points(typed_parts(text)) if text and text.lower() != SCALED else ()
    return lambda settings: settings._replace(points=points)


def _counted(text: str) -> SettingsChange:
    counted = read_counted(text) if text else 0
    return lambda settings: settings._replace(counted=counted)


def _weight(file: str, files: Sequence[str]) -> Callable[[str], SettingsChange]:
    def read(text: str) -> SettingsChange:
        weight = read_weight(text) if text else USUAL_WEIGHT

        def change(settings: Settings) -> Settings:
            named = {name: files_named(name, files) for name in settings.weights}
            rest = settings.without_weights(name for name in named if named[name] == [file])
            is_shared = any(file in named[name] for name in rest.weights)
            return rest.with_weights({tidy(file): weight}) if is_shared or weight != 1 else rest

        return change

    return read


class Scoring(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        scaled = tr("1000 to 0, or a list like 25 / 18 / 15")
        self._points = SettingField(tr("Points by rank"), scaled, _points)
        self._counted = SettingField(tr("Best events that count"), tr("All"), _counted)
        self._counted.setFixedWidth(64)
        set_tip(self._points, tr("If this is empty, the first gets 1000 and the last 0."))
        fields = row()
        for field, stretch in ((self._points, 1), (self._counted, 0)):
            fields.addSpacing(10)
            fields.addWidget(Label(field.accessibleName()))
            fields.addWidget(field, stretch)
            field.changed.connect(self.changed)
        self.setLayout(fields)
        self.problems = self._points.problem, self._counted.problem

    def show_settings(self, settings: Settings) -> None:
        self._points.show_stored(shown_numbers(map(plain_number, settings.points)))
        self._counted.show_stored(str(settings.counted or ""))


class Weights(CardList):
    """Each event that counts."""

    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._fields: list[SettingField] = []
        self._shown: tuple[object, ...] = ()

    def show_season(self, season: Season) -> None:
        folder = season.folder
        # Built anew only when it must be, so that the cursor stays in its field.
        if self._shown != (described := (folder.events, season.notes_on_events)):
            self._shown, self._fields = described, []
            heading = row(Label(tr("Event"), "muted"), STRETCH, Label(tr("Weight"), "muted"))
            titles, numbered = enumerate(folder.columns()), is_numbered(folder)
            self.fill(
                *(Label(note, "warning", wrap=True) for note in season.notes_on_events),
                panel(heading),
                *(self._line(season, at, title, numbered) for at, title in titles),
            )
        for field, weight in zip(self._fields, season.weights):
            field.show_stored(_as_typed(weight))

    def _line(self, season: Season, at: int, title: str, numbered: bool) -> QWidget:
        event = season.folder.events[at]
        read = _weight(event.file, season.folder.files)
        field = SettingField(tr("Weight of {event}", event=title), "", read)
        field.setFixedWidth(64)
        field.setAlignment(RIGHT)
        field.changed.connect(self.changed)
        self._fields.append(field)
        name = OneLine(f"{at + 1}  {title}" if numbered else title)
        set_tip(name, event.file)
        players = Label(trn("{n} player", "{n} players", event.field), "muted")
        return panel(column(row((name, 1), players, 4, field), field.problem, spacing=4))


def _as_typed(weight: Decimal) -> str:
    """With the language's own decimal sign, where that cannot be taken for thousands."""
    plain = plain_number(weight)
    return shown(Decimal(plain)) if len(plain) < 5 and "." in plain else plain
