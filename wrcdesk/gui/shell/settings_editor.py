"""Settings while they are being typed, across several forms."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import LANGUAGES, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import EVENT_OPTIONS, Option, setting_values
from wrcdesk.core.timetable import BREAK_AFTER, START
from wrcdesk.core.timetable_changes import timetable_options
from wrcdesk.games.shared.protocol import Format
from wrcdesk.gui.protocol import SettingsSection
from wrcdesk.gui.registry import pages_of
from wrcdesk.gui.widgets.fonts import load_fonts_for
from wrcdesk.gui.widgets.searches import unless_searching
from wrcdesk.gui.widgets.settings_forms import OptionsForm, SettingsForm
from wrcdesk.gui.widgets.timetable_form import TimetableForm


class SettingsEditor(QObject):
    edited = Signal()

    def __init__(
        self, event_format: Format, facts: Facts, parent: QObject, left_out: Sequence[Option] = ()
    ) -> None:
        super().__init__(parent)
        self._format, self._facts = event_format, facts
        load_fonts_for("".join(LANGUAGES.values()))
        pages = pages_of(event_format.key)
        self._sections = [SettingsSection(tr("Event"), EVENT_OPTIONS), *pages.sections]
        self.event_form = OptionsForm([o for o in EVENT_OPTIONS if o not in left_out])
        self.timetable = TimetableForm(setting_values(facts))
        self.forms: dict[str, SettingsForm] = {tr("Event"): self.event_form}
        self.forms |= {
            str(s.title): s.form(facts) if s.form else OptionsForm(s.options)
            for s in self._sections[1:]
        }
        self.forms[tr("Timetable")] = self.timetable
        self._stored = dict(setting_values(facts))
        for form in self.forms.values():
            self._stored = {**form.unstored(), **self._stored}
            form.edited.connect(self._edit)
            form.filled.connect(self._fill)
        self.values = dict(self._stored)
        self.plan_rounds(facts)

    def shown(self) -> dict[str, SettingsForm]:
        """The forms that this event needs, as it is typed so far."""
        return {title: form for title, form in self.forms.items() if form.applies(self.values)}

    def shown_after(self, form: SettingsForm) -> SettingsForm | None:
        forms = list(self.forms.values())
        return next((f for f in forms[forms.index(form) + 1 :] if f.applies(self.values)), None)

    def changes(self) -> Mapping[str, str]:
        """Only what was touched, so that nothing written meanwhile is overwritten."""
        for form in self.shown().values():
            form.check()
        touched = {k: v for k, v in self.values.items() if self._stored.get(k, "") != v}
        implied = {k for s in self._sections for k in s.follows(self._stored, touched)}
        changes = self._in_force(touched | {key: self.values[key] for key in implied})
        gone = self._times_of_dropped_rounds(changes)
        return {key: value for key, value in changes.items() if key not in gone}

    @property
    def is_edited(self) -> bool:
        try:
            return bool(self.changes())
        except Refusal:
            return True

    def all_values(self) -> Mapping[str, str]:
        return self._in_force({**self._stored, **self.changes()})

    def _in_force(self, values: Mapping[str, str]) -> dict[str, str]:
        replaced = {key for form in self.forms.values() for key in form.replaces(self.values)}
        return {key: value for key, value in values.items() if key not in replaced}

    def _times_of_dropped_rounds(self, changes: Mapping[str, str]) -> set[str]:
        """Typed for a round that another tab has since taken away."""
        times = {key for key in changes if key.startswith((START, BREAK_AFTER))}
        others = {key: value for key, value in changes.items() if key not in times}
        with suppress(Refusal):
            action = self._format.change_settings(others)
            if times and (foreseen := unless_searching(action, self._facts)):
                slots = self._format.timetable(foreseen.outcome.facts).slots
                return times - {option.key for option in timetable_options(slots, {})}
        return set()

    def plan_rounds(self, facts: Facts) -> None:
        self.timetable.set_slots(self._format.timetable(facts).slots)
        self._load()

    def form_with(self, key: str) -> SettingsForm | None:
        return next((form for form in self.shown().values() if key in form.editors), None)

    def _edit(self, key: str, value: str) -> None:
        for section in self._sections:
            self.values.update(section.follows(self.values, {key: value}))
        self.values[key] = value
        self._load()
        self.edited.emit()

    def _fill(self, values: Mapping[str, str]) -> None:
        self.values.update(values)
        self._load()
        self.edited.emit()

    def _load(self) -> None:
        for form in self.forms.values():
            form.load(self.values)
