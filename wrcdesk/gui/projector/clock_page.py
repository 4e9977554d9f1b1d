"""The Clock page: start, pause and adjust the round's clock, give extra time, choose sounds."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSpinBox

from wrcdesk.core.clock import Sounds
from wrcdesk.core.i18n import tr
from wrcdesk.core.number_lists import number_parts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.shared.room import CLOCK_SCENE
from wrcdesk.games.shared.room_state import SOUNDS
from wrcdesk.gui.projector import sound
from wrcdesk.gui.projector.late_dialog import run_late
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.session import TIMETABLE, Session
from wrcdesk.gui.widgets.basics import (
    CENTRE,
    STRETCH,
    Button,
    Label,
    LineEdit,
    Notice,
    card,
    column,
    enable,
    row,
)
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.page import Page
from wrcdesk.gui.widgets.round_picker import RoundPicker
from wrcdesk.gui.widgets.ticks import check_box

_MOST_MINUTES = 600


def _minutes_box(name: str, zero_means: str) -> QSpinBox:
    box = QSpinBox(maximum=_MOST_MINUTES, suffix=tr(" min"))
    box.setSpecialValueText(zero_means)
    box.setAccessibleName(name)
    box.setMinimumWidth(120)
    return box


class ClockPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._room = room_of(session)
        self._keeper = keeper = self._room.keeper
        self._title, self._time = Label(role="title"), Label()
        self._caption = Label(role="muted", wrap=True)
        self._time.setFont(font(104, bold=True))
        for label in (self._title, self._time, self._caption):
            label.setAlignment(CENTRE)
        self._pause = Button("", keeper.toggle)
        self._stop = Button(tr("Stop"), self._ask_to_stop, "square")
        self._nudges = [
            Button(title, partial(keeper.adjust, seconds))
            for title, seconds in (
                (tr("−1 min"), -60),
                (tr("−10 s"), -10),
                (tr("+10 s"), 10),
                (tr("+1 min"), 60),
            )
        ]
        controls = row(STRETCH, *self._nudges, 16, self._pause, self._stop, STRETCH)
        face = card(STRETCH, self._title, self._time, self._caption, 14, controls, STRETCH)

        self._round, self._offered = RoundPicker(), ""
        self._round.picked.connect(self._round_picked)
        self._minutes = _minutes_box(tr("Minutes"), tr("Count up"))
        self._start = Button(tr("Start round"), self._ask_to_start, "play", "primary")
        starting = card(
            Label(tr("Round and minutes"), "heading"),
            row((self._round, 1), self._minutes),
            self._start,
        )

        self._table, self._tables = QComboBox(), list[str]()
        self._table.setAccessibleName(tr("Table"))
        self._extra = _minutes_box(tr("Extra minutes"), tr("None"))
        self._extra.setValue(5)
        self._give = Button(tr("Set"), self._give_extra)
        self._given = Label(role="muted", wrap=True)
        extra = card(
            Label(tr("Extra time for one table"), "heading"),
            row((self._table, 1), self._extra, self._give),
            self._given,
        )

        self._at_start, self._at_end = check_box(tr("At the start")), check_box(tr("At the end"))
        self._points, self._problem = LineEdit(tr("Minutes left"), tr("such as 15, 5")), Notice()
        for box in (self._at_start, self._at_end):
            box.clicked.connect(self._save_sounds)
        self._points.editingFinished.connect(self._save_sounds)
        test = Button(tr("Try it"), self._try_sound, "volume-2")
        sounds = card(
            Label(tr("Sounds"), "heading"),
            row(self._at_start, 8, self._at_end, STRETCH, test),
            row(Label(tr("With minutes left")), self._points),
            self._problem,
        )
        for each in (starting, extra, sounds):
            each.setFixedWidth(390)
        on_wall = Button(tr("Show on the projector"), self._show_on_wall, "presentation")
        late = Button(tr("Running late…"), partial(run_late, session, keeper), "history")
        times = Button(tr("Timetable…"), partial(session.open_settings, TIMETABLE), "pencil")
        side = column(starting, extra, sounds, STRETCH)
        self.lay_out(
            tr("Clock"), [STRETCH, late, times, on_wall], (row((face, 1), side, spacing=14), 1)
        )
        self._show_sounds()
        keeper.ticked.connect(self.invalidate)

    def reveal(self, target: object) -> None:
        self._show_sounds()
        self._round_picked()
        (self._pause if self._keeper.clock else self._start).setFocus(
            Qt.FocusReason.OtherFocusReason
        )

    def refresh(self) -> None:
        keeper = self._keeper
        face, clock = keeper.face(), keeper.clock
        self._title.setText(face.title)
        self._time.setText(face.time)
        self._time.setFont(font(104 if len(face.time) < 9 else 64, bold=True))
        self._caption.setText("  ·  ".join(filter(None, [face.caption, face.later])))
        self._pause.set_title(tr("Resume") if clock and not clock.is_running else tr("Pause"))
        idle = "" if clock else tr("The clock is not running.")
        enable(self._stop, idle)
        for button in (self._pause, *self._nudges):
            enable(button, idle or keeper.why_not_toggle())

        playable = [info for info in keeper.rounds.values() if info.state in ("seated", "begun")]
        self._round.offer(playable)
        due = keeper.next_to_start()
        if due and due.code != self._offered:
            self._offered = due.code
            self._round.choose(due.code)
            self._round_picked()
        enable(self._start, "" if playable else tr("No round is seated and waiting to be played."))

        source = self.session.desk.format.room
        tables = list(source.tables(self.facts, clock.round)) if clock else []
        if tables != self._tables:
            self._tables = tables
            self._table.clear()
            self._table.addItems(tables)
        no_limit = tr("This round has no time limit.") if clock and not clock.length else ""
        for widget in (self._table, self._extra, self._give):
            enable(widget, idle or no_limit)
        given = [
            tr("{table}: +{n} min", table=table, n=seconds // 60)
            for table, seconds in (clock.extra if clock else ())
        ]
        self._given.setText(", ".join(given))
        self._given.setVisible(bool(given))

    def _round_picked(self) -> None:
        if code := self._round.code:
            timing = self._keeper.timing(code)
            self._minutes.setSpecialValueText(
                tr("No limit") if timing.unlimited else tr("Count up")
            )
            self._minutes.setValue(timing.minutes)
            enable(self._minutes, tr("This round has no time limit.") if timing.unlimited else "")

    def _ask_to_start(self) -> None:
        start = partial(self._keeper.start, self._round.code, self._minutes.value())
        clock = self._keeper.clock
        if clock and (not clock.length or clock.left(self._keeper.now()) > 0):
            text = tr("The clock of {round} shows {time}. That time would be lost.")
            face = self._keeper.face()
            text = text.format(round=face.title, time=face.time)
            ask(self, tr("Start afresh?"), text, tr("Start afresh"), start)
        else:
            start()

    def _ask_to_stop(self) -> None:
        text = tr("Its time is forgotten. For a break, pause it instead.")
        ask(self, tr("Stop the clock?"), text, tr("Stop the clock"), self._keeper.stop)

    def _give_extra(self) -> None:
        self._keeper.give_extra(self._table.currentText(), self._extra.value())

    def _show_sounds(self) -> None:
        sounds = self._keeper.sounds
        self._at_start.setChecked(sounds.at_start)
        self._at_end.setChecked(0 in sounds.minutes_left)
        self._points.setText(", ".join(str(minutes) for minutes in sounds.minutes_left if minutes))
        self._problem.say("")

    def _save_sounds(self) -> None:
        try:
            words = number_parts(self._points.text())
            points = {whole_number(word, 1, _MOST_MINUTES) for word in words}
        except Refusal as refusal:
            self._problem.say(tr("{why} The sounds stay as they were.", why=refusal))
            return
        minutes = tuple(sorted(points, reverse=True))
        if self._at_end.isChecked():
            minutes += (0,)
        if (sounds := Sounds(self._at_start.isChecked(), minutes)) != self._keeper.sounds:
            self.session.set_room(SOUNDS, sounds._asdict())
        self._show_sounds()

    def _try_sound(self) -> None:
        self._problem.say(sound.play("warning"), "warning")

    def _show_on_wall(self) -> None:
        self._room.director.show_only(CLOCK_SCENE)
        if not self._room.output.window:
            self._room.output.open()
