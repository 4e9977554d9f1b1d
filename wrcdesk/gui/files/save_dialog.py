"""What exports and reports share: a file type, a file name, and asking before replacing."""

from functools import partial
from os.path import exists
from pathlib import Path

from wrcdesk.content.table import Exportable, Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.steps import Steps, aside, gathered
from wrcdesk.core.text import file_stem
from wrcdesk.files.write.tables import save
from wrcdesk.gui.files.file_field import FileField, Picker
from wrcdesk.gui.origin import Origin
from wrcdesk.gui.widgets.basics import Notice, row
from wrcdesk.gui.widgets.dialogs import Dialog, ask, form_layout
from wrcdesk.gui.widgets.task import Task, stopped_writing

_TYPES = {
    ".xlsx": msg("Excel workbook (.xlsx)"),
    ".csv": msg("CSV (.csv)"),
    ".html": msg("Web page (.html)"),
    ".trf": msg("Tournament report file (.trf)"),
    ".pgn": msg("Chess games (.pgn)"),
    ".toml": msg("Plan (.toml)"),
    ".txt": msg("Text (.txt)"),
}


class SaveDialog(Dialog):
    """A subclass adds its rows to `form`, then calls `add_file_rows`, and implements `content`."""

    def __init__(self, origin: Origin, title: str, endings: tuple[str, ...]) -> None:
        super().__init__(origin.window, title, tr("Export"))
        self._origin, self._endings = origin, endings
        self.setMinimumWidth(640)
        self.form, self.notice = form_layout(), Notice()
        self.file = FileField(origin.folder, saving=True)
        self._type = Picker(tr("File type"))
        self._type.offer((ending, _TYPES[ending]) for ending in endings)
        if len(endings) == 1:
            # Otherwise its row takes it in, which gives it its turn for Tab.
            self._type.setParent(self)
            self._type.hide()
        self._type.activated.connect(self._change_ending)
        self.file.textChanged.connect(self._follow_ending)
        self._proposed = ""
        self._task = Task(self)
        self._task.progressed.connect(lambda: self.ok.set_title(tr("Exporting…")))
        self._task.refused.connect(self.refused)
        self._task.ended.connect(lambda: self.ok.set_title(tr("Export")))

    def content(self) -> Exportable:
        raise NotImplementedError

    def check_path(self, path: Path) -> None:
        """May raise a Refusal. It is called on another thread."""

    def add_file_rows(self) -> None:
        if len(self._endings) > 1:
            self.form.addRow(self._type.accessibleName(), self._type)
        self.form.addRow(tr("File"), row(self.file, self.file.browse))

    def propose_name(self, title: str) -> None:
        """Unless the organizer has typed one."""
        if self.file.text() == self._proposed:
            stem = f"{file_stem(self._origin.name)} - {file_stem(title)}"
            self._proposed = str(self.file.folder / f"{stem}{self._type.currentData()}")
            self.file.setText(self._proposed)

    def _typed_path(self) -> Path | None:
        """With the chosen type's ending, if it has none of its own."""
        path = self.file.path
        if path is None or not path.name or (path.suffix[1:].isalpha() and path.suffix.isascii()):
            return path
        return path.with_name(path.name + self._type.currentData())

    def _change_ending(self) -> None:
        if (path := self._typed_path()) and path.name:
            changed = str(path.with_suffix(self._type.currentData()))
            if self.file.text() == self._proposed:
                self._proposed = changed
            self.file.setText(changed)

    def _follow_ending(self) -> None:
        if (path := self.file.path) and path.suffix.lower() in self._endings:
            self._type.pick(path.suffix.lower())

    def refused(self, refusal: Refusal) -> None:
        self.notice.say(str(refusal))

    def submit(self) -> None:
        if not self._task.is_running:
            self._task.start(self._export())

    def reject(self) -> None:
        self._task.give_up(self._origin.tell)
        super().reject()

    def _export(self) -> Steps:
        content, path = self.content(), self._typed_path()
        if path is None:
            raise Refusal(tr("Type a name for the file."))
        yield from aside(partial(self.check_path, path))
        if path.suffix.lower() in self._endings and (yield from aside(partial(exists, path))):
            text = tr("{name} exists already.", name=path.name)
            write = partial(self._task.start, self._write(content, path))
            ask(self, tr("Replace the file?"), text, tr("Replace"), write)
        else:
            yield from self._write(content, path)

    def _write(self, content: Exportable, path: Path) -> Steps:
        # Made here, since only this thread may read the facts.
        if isinstance(content, Table):
            content = content._replace(rows=(yield from gathered(content.rows)))
        elif not isinstance(content, str):
            content = iter((yield from gathered(content)))
        self._task.if_stopped = stopped_writing(path)
        yield from aside(partial(save, content, path, self._endings))
        self.file.remember_folder()
        self.accept()
        self._origin.tell(tr("Exported {path}", path=path), "good")
