"""The event's backups: where they go, which there are, and the way back to one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QFileDialog, QGridLayout

from wrcdesk.core.i18n import tr
from wrcdesk.core.steps import Steps, aside
from wrcdesk.desk import folders
from wrcdesk.desk.backup_keeper import BackupKeeper
from wrcdesk.gui.safety.backup_list import BackupListDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, OneLine, card, row, set_tip
from wrcdesk.gui.widgets.task import Task
from wrcdesk.store import backups
from wrcdesk.store.backups import Backup


class BackupsDialog(BackupListDialog):
    def __init__(
        self,
        session: Session,
        keeper: BackupKeeper,
        back_up_now: Callable[[], object],
        ticked: SignalInstance,
    ) -> None:
        super().__init__(session.window, tr("Backups"), session.open_requested.emit)
        self._session, self._keeper, self._back_up_now = session, keeper, back_up_now
        self._state: object = None
        self._choosing = Task(self)
        self._choosing.refused.connect(lambda refusal: self.problem.say(str(refusal)))
        self._second = OneLine()
        self._forget = Button(tr("Stop using it"), lambda: self.use_second_folder(None), "x")
        choose = Button(tr("Choose…"), self._choose_second_folder, "folder-open")
        places = QGridLayout()
        places.setHorizontalSpacing(14)
        for at, (title, path) in enumerate(
            [(tr("Event file"), self._session.desk.path), (tr("Backups"), folders.first_folder())]
        ):
            shown = OneLine(str(path))
            shown.setMinimumHeight(26)
            set_tip(shown, str(path))
            places.addWidget(Label(title, "muted"), at, 0)
            places.addWidget(shown, at, 1)
        places.addWidget(Label(tr("Second folder"), "muted"), 2, 0)
        places.addLayout(row((self._second, 1), self._forget, choose), 2, 1)
        places.setColumnStretch(1, 1)
        text = tr(
            "Made and verified at each round's end, before a big change, and every five minutes "
            "of work. Restoring makes a new file, and leaves this one as it is."
        )
        now = Button(tr("Back up now"), back_up_now, "shield-check")
        explanation = Label(text, "muted", wrap=True)
        self.lay_out(explanation, card(places), self.problem, (self.list, 1), extra=(now,))
        self.resize(900, 620)
        ticked.connect(self._catch_up)
        self.list.setFocus()

    def _catch_up(self) -> None:
        places = self._keeper.destinations
        state = [(place.folder, place.last, place.fault) for place in places]
        if state == self._state:
            return
        self._state = state
        second = folders.second_folder()
        self._second.setText(str(second or tr("None yet. A USB stick outlives a broken laptop.")))
        self._forget.setVisible(bool(second))
        self.problem.say("\n".join(self._keeper.faults()), "warning")
        mark = backups.event_mark(self._session.desk.file.memory)
        self.look_in(folders.backup_folders(), partial(backups.of_event, mark=mark))

    def _choose_second_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, tr("A second folder for backups")):
            self.use_second_folder(Path(chosen))

    def use_second_folder(self, folder: Path | None) -> None:
        self._choosing.start(self._try_folder(folder))

    def _try_folder(self, folder: Path | None) -> Steps:
        yield from aside(partial(folders.choose_second_folder, folder))
        self._back_up_now()

    def original(self, backup: Backup) -> Path:
        return self._session.desk.path
