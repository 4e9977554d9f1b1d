"""Choosing the scenes, writing an announcement, and the wall's look."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit, QSpinBox, QWidget

from wrcdesk.core.i18n import Text, tr
from wrcdesk.core.steps import UNCOUNTED, Steps
from wrcdesk.core.text import tidy
from wrcdesk.games.shared.documents import venue_title
from wrcdesk.games.shared.room import ANNOUNCEMENT, PHONES, PRIZES, TIMETABLE
from wrcdesk.games.shared.room_state import FOLLOW
from wrcdesk.gui import laptop
from wrcdesk.gui.projector.director import Director
from wrcdesk.gui.projector.output import CLICKER, Output
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, enable, row, set_tip
from wrcdesk.gui.widgets.dialogs import form_layout
from wrcdesk.gui.widgets.fonts import load_fonts_for
from wrcdesk.gui.widgets.logo_picker import LogoPicker
from wrcdesk.gui.widgets.task import Task
from wrcdesk.gui.widgets.ticks import check_box


class ScenesTab(QWidget):
    def __init__(self, session: Session, director: Director) -> None:
        super().__init__()
        self._session, self._director = session, director
        self._rows: dict[str, tuple[QCheckBox, Button, Label]] = {}
        scenes = column(spacing=0)
        for key, title in director.titles.items():
            tick = QCheckBox()
            tick.setAccessibleName(tr("Rotate: {scene}", scene=title))
            set_tip(tick, tr("Ticked scenes take turns"))
            tick.clicked.connect(partial(self._tick, key, tick))
            if key == PRIZES:
                enable(tick, tr("The prizes are revealed by hand, and never take turns"))
            button = Button(title, partial(director.show_only, key), role="stage")
            button.setCheckable(True)
            button.setFixedHeight(30)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            note = Label(role="muted")
            button.setLayout(row(STRETCH, note, 8))
            self._rows[key] = tick, button, note
            scenes.addLayout(row(tick, (button, 1), spacing=0))
        self._round = QComboBox()
        self._round.setAccessibleName(tr("Round shown"))
        self._round.activated.connect(lambda: director.look_back(self._round.currentData()))
        self._venue = QComboBox()
        self._venue.setAccessibleName(tr("Venue shown"))
        self._venue.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._venue.activated.connect(lambda: director.change(venue=self._venue.currentData()))
        self._strip = check_box(tr("Clock as a strip"))
        self._strip.clicked.connect(lambda on: director.change(strip=on))
        hint = Label(tr("Click a scene to show it. Tick several to rotate."), "muted")
        options = row((self._round, 1), 6, self._strip)
        self.setLayout(column(options, self._venue, hint, scenes, STRETCH, spacing=6))
        director.refreshed.connect(self._refresh)
        self._noting = Task(self)
        director.changed.connect(self._mark)

    def _tick(self, key: str, tick: QCheckBox) -> None:
        self._director.include(key, tick.isChecked())

    def _mark(self) -> None:
        for key, (_, button, _) in self._rows.items():
            is_following = key == FOLLOW and self._director.is_following
            button.setChecked(is_following or key == self._director.scene)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        director, show = self._director, self._director.show
        waits = {scene.key: scene.waits_for for scene in director.view.source.scenes}
        waits[ANNOUNCEMENT] = tr("a text")
        waits[TIMETABLE] = tr("a first start")
        unused = {s.key for s in director.view.source.scenes if not s.offered(self._session.facts)}
        waits[PHONES] = tr("the phones")
        unused |= set() if director.invitation else {PHONES}
        unused |= {TIMETABLE} if director.view.is_open_ended else set()
        for key, (tick, button, _) in self._rows.items():
            tick.setChecked(key in show.scenes)
            for widget in (tick, button):
                widget.setVisible(key not in unused or key in show.scenes)
        self._noting.start(self._note_what_is_needed(waits, {FOLLOW, *unused}))
        self._strip.setChecked(show.strip)
        venues = director.view.source.venues(self._session.facts)
        self._venue.clear()
        self._venue.addItem(tr("All venues"), "")
        for venue in venues:
            self._venue.addItem(tr("Only {venue}", venue=venue_title(venue)), venue)
        self._venue.setCurrentIndex(max(self._venue.findData(show.venue), 0))
        self._venue.setVisible(bool(venues))
        self._round.clear()
        self._round.addItem(tr("The current round"), "")
        for info in self._session.desk.format.rounds(self._session.facts):
            if info.state != "unseated":
                self._round.addItem(info.title, info.code)
        self._round.setCurrentIndex(max(self._round.findData(show.round), 0))

    def _note_what_is_needed(self, waits: Mapping[str, Text], skipped: Collection[str]) -> Steps:
        """A scene is known to be ready only once it is made."""
        for key, (_, _, note) in self._rows.items():
            is_ready = key in skipped or self._director.content(key)
            note.setText("" if is_ready else tr("needs {what}", what=waits[key]))
            yield UNCOUNTED

    def showEvent(self, event: object) -> None:
        self._refresh()


class AnnouncementTab(QWidget):
    """Nothing goes up while it is being typed."""

    def __init__(self, director: Director) -> None:
        super().__init__()
        self._director = director
        load_fonts_for(director.show.announcement)
        self._text = QPlainTextEdit()
        self._text.setPlainText(director.show.announcement)
        self._text.setAccessibleName(tr("Announcement text"))
        self._text.setPlaceholderText(tr("Lunch is served in the foyer until 14:00."))
        self._text.setTabChangesFocus(True)
        self._text.textChanged.connect(self._typed)
        self._alone = Button(tr("Show it now"), partial(self._announce, True), "megaphone")
        self._among = Button(tr("Add to the rotation"), partial(self._announce, False))
        hint = Label(tr("The room sees nothing until you show it."), "muted")
        self.setLayout(column(hint, (self._text, 1), row(self._alone, self._among, STRETCH)))
        self._typed()

    def _typed(self) -> None:
        text = self._text.toPlainText()
        load_fonts_for(text)
        for button in (self._alone, self._among):
            enable(button, "" if tidy(text) else tr("Type the announcement first."))

    def _announce(self, alone: bool) -> None:
        lines = map(tidy, self._text.toPlainText().splitlines())
        self._director.change(announcement="\n".join(lines).strip())
        if alone:
            self._director.show_only(ANNOUNCEMENT)
        else:
            self._director.include(ANNOUNCEMENT, True)


class LookTab(QWidget):
    def __init__(self, session: Session, director: Director, output: Output) -> None:
        super().__init__()
        theme = QComboBox()
        theme.setAccessibleName(tr("Theme"))
        theme.addItem(tr("Dark"), "dark")
        theme.addItem(tr("Light, for a bright hall"), "light")
        theme.setCurrentIndex(theme.findData(director.show.theme))
        theme.activated.connect(lambda: director.change(theme=theme.currentData()))
        seconds = QSpinBox(minimum=3, maximum=600, value=director.show.seconds)
        seconds.setAccessibleName(tr("Seconds a page"))
        seconds.setKeyboardTracking(False)
        seconds.valueChanged.connect(lambda value: director.change(seconds=value))
        clicker = check_box(tr("The clicker works on every page"))
        clicker.setChecked(laptop.recall(CLICKER, False))
        clicker.clicked.connect(output.take_clicker)
        form = form_layout()
        form.addRow(tr("Theme"), theme)
        form.addRow(tr("Seconds a page"), seconds)
        form.addRow(tr("Logo"), LogoPicker(session))
        keys = tr(
            "While the projector is open, Page Up and Page Down then turn its pages "
            "instead of scrolling the desk's lists."
        )
        self.setLayout(column(form, 6, clicker, Label(keys, "muted", wrap=True), STRETCH))
