"""Copies of the open event, written from memory: one to take away, or one to carry on in."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import event_name
from wrcdesk.desk.folders import second_folder
from wrcdesk.gui import laptop
from wrcdesk.gui.safety.new_file_dialog import NewFileDialog, free_name, roomy_folder
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, Notice
from wrcdesk.gui.widgets.blind_typing import BlindTypingGuard
from wrcdesk.store.errors import StorageError


def proposed_file(session: Session, word: str, *preferred: Path) -> Path:
    folder = roomy_folder(len(session.desk.file.memory.image()), *preferred)
    return free_name(folder, event_name(session.facts), word)


class SaveCopyDialog(NewFileDialog):
    is_worked_in = False

    def __init__(self, session: Session) -> None:
        self._session = session
        text = tr(
            "The copy holds the whole event with its history, and opens on any laptop. "
            "You go on working in the present file."
        )
        stick = [second.parent] if (second := second_folder()) else []
        proposed = proposed_file(session, tr("copy"), *stick)
        title = tr("Save a copy")
        super().__init__(session.window, title, title, proposed, Label(text, wrap=True))

    def make(self, path: Path) -> None:
        self._session.desk.save_copy(path)
        self._session.tell(tr("Saved a copy as {path}.", path=path), "good")


class CarryOnDialog(NewFileDialog):
    def __init__(self, session: Session, trouble: StorageError | None, unsaved: bool) -> None:
        self._session, self._unsaved = session, unsaved
        cause = Notice()
        text = tr(
            "Everything saved so far goes into the new file, with its history, and from then on "
            "you work there. What you have typed stays on the screen."
        )
        super().__init__(
            QApplication.activeModalWidget() or session.window,
            tr("The last change was not saved") if unsaved else tr("Carry on in a copy elsewhere"),
            tr("Carry on in this copy"),
            proposed_file(session, tr("continued")),
            cause,
            Label(text, wrap=True),
        )
        cause.say(str(trouble or ""))
        if trouble:
            self.cancel.set_title(tr("Stay and try again"))
        BlindTypingGuard(self.ok)

    def make(self, path: Path) -> None:
        session = self._session
        session.desk.move_to(path)
        laptop.add_recent_event(path, event_name(session.facts))
        text = tr("You now work in {path}. Do not use the old file again.", path=path)
        again = tr("The last change is still to be saved: confirm it once more.")
        # This dialog closes if that change turns up in the old file at the last moment.
        session.tell(f"{text}\n{again}" if self._unsaved and self.isVisible() else text, "warning")
