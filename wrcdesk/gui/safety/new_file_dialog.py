"""Asking where a new file of the event shall go."""

import os
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from wrcdesk.core.errands import Errand
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import file_stem
from wrcdesk.desk.cloud import sync_service
from wrcdesk.desk.folders import data_folder, second_folder
from wrcdesk.gui import laptop
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, Notice, Part, row
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.store.event_file import SUFFIX


def free_name(folder: Path, stem: str, word: str) -> Path:
    words = chain([word], (f"{word} {n}" for n in count(2)))
    paths = (folder / f"{file_stem(stem)} ({each}){SUFFIX}" for each in words)
    return next(path for path in paths if not os.path.lexists(path))


def roomy_folder(needed: int, *preferred: Path) -> Path:
    """The first that is there, writable, not synced, not full, and answers."""
    from shutil import disk_usage

    def will_do(folder: Path) -> bool:
        try:
            roomy = disk_usage(folder).free > 4 * needed + 1_000_000
        except OSError:
            return False
        return roomy and os.access(folder, os.W_OK) and not sync_service(folder / "event")

    second = second_folder()
    usual = [laptop.documents_folder(), Path.home(), data_folder()]
    for folder in (*preferred, *usual, *([second.parent] if second else [])):
        asked = Errand(partial(will_do, folder))
        if asked.ends_within(laptop.ANSWER_SECONDS) and asked.result():
            return folder
    return usual[0]


class NewFileDialog(Dialog):
    """A subclass implements `make`. The dialog stays open while that is refused."""

    is_worked_in = True
    """A copy that is only put away may well lie in a synced folder."""

    def __init__(self, parent: QWidget, title: str, verb: str, proposed: Path, *body: Part) -> None:
        super().__init__(parent, title, verb)
        self.setMinimumWidth(640)
        self.path, self.problem = LineEdit(tr("New file")), Notice()
        self.path.setText(str(proposed))
        browse = Button(tr("Choose…"), self._browse, "folder-open")
        self.lay_out(*body, row(Label(tr("New file")), (self.path, 1), browse), self.problem)
        self.ok.setFocus()
        self.path.textChanged.connect(self._warn_of_syncing)

    def _warn_of_syncing(self) -> None:
        self.problem.say(
            laptop.sync_warning(self.path.text()) if self.is_worked_in else "", "warning"
        )

    def make(self, path: Path) -> None:
        raise NotImplementedError

    def _browse(self) -> None:
        option = QFileDialog.Option.DontConfirmOverwrite
        chosen, _ = QFileDialog.getSaveFileName(
            self, tr("New file"), self.path.text(), f"*{SUFFIX}", "", option
        )
        if chosen:
            self.path.setText(chosen)

    def submit(self) -> None:
        typed = os.path.expanduser(self.path.text().strip())  # noqa: PTH111 (it never raises)
        try:
            if not typed:
                raise Refusal(tr("Choose a file."))
            self.make(laptop.documents_folder() / (typed.removesuffix(SUFFIX) + SUFFIX))
        except Refusal as refusal:
            self.problem.say(str(refusal))
            self.path.setFocus()
        else:
            self.accept()
