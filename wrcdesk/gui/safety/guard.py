"""Watches over the open event: runs its backups, and keeps the status bar truthful."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from wrcdesk.core.errands import Errand
from wrcdesk.core.i18n import tr
from wrcdesk.gui.safety.times import when
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, panel, row, set_tip
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours
from wrcdesk.store.errors import FileBusy, StorageError

if TYPE_CHECKING:
    from wrcdesk.desk.backup_keeper import BackupKeeper

_TICK_MILLISECONDS = 1000
_PATIENCE_SECONDS = 1.5
_CLOSING_SECONDS = 3


def keep_the_room_going() -> None:
    """While a drive is slow, the clock and the wall carry on. Keys and clicks wait their turn."""
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class _StatusButton(Button):
    def say(self, text: str, picture: str, tip: str = "") -> None:
        """A warning shows by its picture as well as by its colour."""
        c = colours()
        colour = {"triangle-alert": c.warning, "circle-alert": c.error}.get(picture, c.muted)
        if self.property("said") != repr((text, colour, tip)):
            self.setProperty("said", repr((text, colour, tip)))
            self.setText(f" {text}")
            self.setAccessibleName(text)
            self.setStyleSheet(f"QPushButton {{ color: {colour}; padding: 2px 8px; }}")
            self.setIcon(icon(picture, colour))
            set_tip(self, tip)
            self.setVisible(bool(text))


class Guard(QObject):
    ticked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        session.desk.patience = _PATIENCE_SECONDS
        session.desk.file.probe.meanwhile = keep_the_room_going
        session.desk.saved_late.append(self._saved_late)
        self.backup_state = _StatusButton(tr("Backups"), self.show_backups, role="quiet")
        self.file_state = _StatusButton("", self.carry_on, role="quiet")
        for button in (self.backup_state, self.file_state):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.status = panel(row(self.file_state, self.backup_state, 6, spacing=0))
        self.file_state.hide()
        self.backup_state.setStyleSheet("QPushButton { padding: 2px 8px; }")
        self._unsaved: StorageError | None = None
        """Why the last save failed, until one succeeds."""
        self._warned: set[str] = set()
        self._announce = False
        self._dialog: QDialog | None = None
        self._opened_with = session.facts
        session.storage_failed.connect(self._not_saved)
        session.changed.connect(self._saved)
        session.room_changed.connect(self._saved)
        session.desk.before_drastic.append(lambda: self.keeper.back_up("drastic"))
        session.desk.listeners.append(lambda: self.keeper.take_note())
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.timeout.connect(self.tick)
        self._timer.start()

    @cached_property
    def keeper(self) -> "BackupKeeper":
        """Not needed until the window has been up for a moment."""
        from wrcdesk.desk.backup_keeper import BackupKeeper

        return BackupKeeper(self.session.desk, self._opened_with)

    @cached_property
    def _place_warning(self) -> tuple[str, str]:
        from wrcdesk.desk.cloud import cloud_warning
        from wrcdesk.store.backups import as_backup

        path = self.session.desk.path
        if as_backup(path):
            text = tr("This is a backup. To change anything, carry on in a copy of it.")
            return tr("A backup: for reading only"), text
        asked = Errand(lambda: cloud_warning(path))
        warning = asked.result() if asked.ends_within(1) else ""
        return warning and tr("In a cloud folder"), warning

    def tick(self) -> None:
        if damage := self.keeper.damage():
            # The first backup, just after opening, is what verifies the file.
            self.session.damage_found.emit(damage)
            return
        self.keeper.tick()
        self._show_backups_state()
        self._show_file_state()
        self.ticked.emit()

    def _show_backups_state(self) -> None:
        places, faults = self.keeper.destinations, self.keeper.faults()
        times = [place.last.time for place in places if place.last]
        idle = self.keeper.wait(0)
        text = tr("No backup yet") if idle else tr("Backing up…")
        if times:
            text = tr("Backed up {time}", time=when(max(times)))
        if faults:
            missed = tr("second folder missed") if not places[0].fault else tr("backup failed")
            text = f"{text}  ·  {missed}"
        elif len(times) > 1:
            text = tr("Backed up {time}, in two places", time=when(min(times)))
        tip = "\n".join(faults) or tr("Backups and restore")
        self.backup_state.say(text, "triangle-alert" if faults else "shield-check", tip)
        failing = {str(place.folder) for place in places if place.fault}
        if idle and (self._announce or failing - self._warned):
            self._announce = False
            failure = tr("A backup failed, but you can go on. {cause}", cause=" ".join(faults))
            self.session.tell(*((failure, "warning") if faults else (text, "good")))
            self._warned |= failing
        self._warned -= {str(place.folder) for place in places if not place.fault}

    def _show_file_state(self) -> None:
        if trouble := self.session.desk.trouble or self._unsaved:
            self.file_state.say(
                tr("Cannot save: carry on elsewhere…"), "circle-alert", str(trouble)
            )
            return
        title, warning = self._place_warning
        self.file_state.say(title, "triangle-alert", warning)
        if warning and warning not in self._warned:
            self._warned.add(warning)
            self.session.tell(warning, "warning")

    def _saved(self) -> None:
        self._unsaved = None

    def _saved_late(self) -> None:
        if self._dialog:
            self._dialog.reject()
        self._show_file_state()
        text = tr("The drive answers again, and the last change was saved after all.")
        self.session.tell(text, "warning")

    def _not_saved(self, error: StorageError) -> None:
        # A file that is merely busy is no reason to split the event in two.
        if not isinstance(error, FileBusy):
            self._unsaved = error
            self._show_file_state()
            # After whatever was refused has shown its own message, so that this is in front.
            QTimer.singleShot(0, self, self.carry_on)

    def back_up_now(self) -> None:
        self._announce = True
        self.keeper.back_up("manual")
        self.keeper.wait(0.3)
        self.tick()

    def show_backups(self) -> QDialog:
        from wrcdesk.gui.safety.backups_dialog import BackupsDialog

        dialog = BackupsDialog(self.session, self.keeper, self.back_up_now, self.ticked)
        self.tick()
        dialog.open()
        return dialog

    def save_copy(self) -> None:
        from wrcdesk.gui.safety.copies import SaveCopyDialog

        SaveCopyDialog(self.session).open()

    def carry_on(self) -> None:
        from wrcdesk.gui.safety.copies import CarryOnDialog

        if self._dialog is None:
            trouble = self._unsaved or self.session.desk.trouble
            self._dialog = CarryOnDialog(self.session, trouble, unsaved=bool(self._unsaved))
            self._dialog.finished.connect(self._carried_on)
            self._dialog.open()

    def _carried_on(self, moved: int) -> None:
        self._dialog = None
        if moved:
            self._unsaved = None
            vars(self).pop("_place_warning", None)
            self.keeper.back_up("timer")
            self._show_file_state()

    def close(self) -> None:
        self._timer.stop()
        self.keeper.back_up("closing")
        self.keeper.wait(_CLOSING_SECONDS)


def guard_of(session: Session) -> Guard:
    guard = session.findChild(Guard)
    assert guard, "the shell calls `feature` for every session"
    return guard
