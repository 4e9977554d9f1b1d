"""Ready for the venue: six lines, each with what was found and a button to try or mend it."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame

from wrcdesk.core.i18n import tr
from wrcdesk.core.keys import ADDRESS
from wrcdesk.core.settings import event_name
from wrcdesk.gui import laptop, projector, safety
from wrcdesk.gui.phones.phones import PAGE, phones_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.venue.findings import (
    VenueFinding,
    about_backups,
    about_names,
    about_phones,
    unprintable_names,
)
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, enable, row
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours
from wrcdesk.gui.widgets.ticks import check_box

_REMEMBERED = "venue-check"


class CheckRow(QFrame):
    def __init__(self, title: str, verb: str, run: Callable[[], object], answer: str = "") -> None:
        """`answer` is for what only the organizer can tell, such as whether a page came out."""
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.finding = VenueFinding("open", "")
        self._mark, self._state = Label(), Label(role="muted")
        self._text = Label(wrap=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.button = Button(verb, run)
        self.button.setMinimumWidth(176)
        self.tick = check_box(answer)
        self.tick.setFixedWidth(170)
        heading = row(Label(title, "heading"), self._state, STRETCH)
        words = column(heading, (self._text, 1), spacing=0)
        self.setLayout(row(self._mark, (words, 1), self.tick, self.button, spacing=14, margin=12))
        self.tick.setVisible(bool(answer))

    def report(self, finding: VenueFinding) -> None:
        self.finding = finding
        word, picture, colour = {
            "open": (tr("Not checked"), "info", colours().muted),
            "unused": (tr("Not in use"), "info", colours().muted),
            "good": (tr("Ready"), "check", colours().accent),
            "warning": (tr("Needs a look"), "triangle-alert", colours().warning),
            "error": (tr("Not ready"), "circle-alert", colours().error),
        }[finding.state]
        self._mark.setPixmap(icon(picture, colour).pixmap(24))
        self._state.setText(word)
        self._text.setText(finding.text)
        self.setAccessibleDescription(f"{word}. {finding.text}")


class VenueDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("Ready for the venue"), tr("Close"))
        self.session = session
        self.setMinimumWidth(940)
        self.names = CheckRow(tr("Names"), tr("Show the player"), self._show_player)
        self.backups = CheckRow(tr("Backups"), tr("Backups…"), self._show_backups)
        self.printer = CheckRow(
            tr("Printer"), tr("Print a test page…"), self._print, tr("The page is whole")
        )
        self.projector = CheckRow(
            tr("Projector"), tr("Show a test pattern"), self._project, tr("The room can read it")
        )
        self.sound = CheckRow(
            tr("Sound"), tr("Play the gong"), self._play, tr("The room can hear it")
        )
        self.phones = CheckRow(tr("Phones"), tr("Go to the page"), self._show_phones)
        self._lines = (
            self.names,
            self.backups,
            self.printer,
            self.projector,
            self.sound,
            self.phones,
        )
        self._by_hand = {"printer": self.printer, "projector": self.projector, "sound": self.sound}
        self._trials = {
            self.printer: VenueFinding("open", tr("Try the printer and paper that you will use.")),
            self.projector: VenueFinding(
                "open", tr("Plug it in, and look from the back of the room.")
            ),
            self.sound: VenueFinding(
                "open", tr("The clock sounds a gong. Try it on the speakers.")
            ),
        }
        """What the last trial of each device said."""
        # Another day may be another room, so ticks are kept until midnight.
        ticked = laptop.recall(_REMEMBERED, {}).get(date.today().isoformat(), [])
        for key, line in self._by_hand.items():
            line.tick.setChecked(key in ticked)
            line.tick.toggled.connect(self._remember_ticks)
        self._summary = Label(role="heading")
        again = Button(tr("Check again"), self._check)
        self.lay_out(column(*self._lines, spacing=8), extra=(self._summary, 8, again))
        self.cancel.hide()
        self._check()
        self.printer.button.setFocus()

    def _check(self) -> None:
        desk = self.session.desk
        names = desk.format.names(desk.facts)
        self._faulty = unprintable_names(names)
        self.names.report(about_names(event_name(desk.facts), names))
        enable(self.names.button, "" if self._faulty else tr("No player's name needs mending."))
        self.backups.report(about_backups(desk.path, safety.backup_folder_faults()))
        service = phones_of(self.session).in_use
        self.phones.report(about_phones(service, bool(desk.room.get(ADDRESS))))
        self._sum_up()

    def _sum_up(self) -> None:
        for line, trial in self._trials.items():
            confirmed = VenueFinding("good", tr("Confirmed by you today."))
            line.report(confirmed if line.tick.isChecked() else trial)
        states = [line.finding.state for line in self._lines if line.finding.state != "unused"]
        so_far = tr("{n} of {all} ready", n=states.count("good"), all=len(states))
        self._summary.setText(tr("All ready") if set(states) == {"good"} else so_far)

    def _remember_ticks(self) -> None:
        ticked = [key for key, line in self._by_hand.items() if line.tick.isChecked()]
        laptop.remember(_REMEMBERED, {date.today().isoformat(): ticked})
        self._sum_up()

    def _tried(self, line: CheckRow, finding: VenueFinding) -> None:
        """A new trial wants a new answer."""
        self._trials[line] = finding
        line.tick.setChecked(False)
        self._sum_up()

    def _show_player(self) -> None:
        self.accept()
        self.session.player_requested.emit(self._faulty[0].number)

    def _show_phones(self) -> None:
        self.accept()
        self.session.go_to(PAGE)

    def _show_backups(self) -> None:
        if isinstance(backups := safety.show_backups(self.session), QDialog):
            backups.finished.connect(self._check)

    def _print(self) -> None:
        from wrcdesk.gui.printing.trial_page import print_trial_page

        text = tr("Look at the page: no letter may be a box, and no line cut off.")
        self._tried(self.printer, VenueFinding("open", text))
        print_trial_page(self.session)

    def _project(self) -> None:
        on_its_own_screen, where = projector.show_test_pattern(self)
        self._tried(self.projector, VenueFinding("open" if on_its_own_screen else "warning", where))

    def _play(self) -> None:
        why_not = projector.play_test_sound()
        played = VenueFinding(
            "open", tr("The gong was played. If it was faint, turn the volume up.")
        )
        self._tried(self.sound, VenueFinding("error", why_not) if why_not else played)
