"""Making documents for good: to a printer or a file, with progress and cancel."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar

from wrcdesk.content.agenda import Badge
from wrcdesk.content.documents import Document
from wrcdesk.core.files import save_file
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.steps import UNCOUNTED, Steps, aside, run_through
from wrcdesk.core.text import file_stem
from wrcdesk.gui import laptop
from wrcdesk.gui.origin import Origin, origin_of
from wrcdesk.gui.printing.queueing import can_queue, queue
from wrcdesk.gui.printing.spooling import (
    chosen_pages,
    keep_to_paper,
    new_printer,
    spool,
    writes_a_pdf,
)
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, Notice
from wrcdesk.gui.widgets.dialogs import Dialog, ask
from wrcdesk.gui.widgets.task import Task, stopped_writing
from wrcdesk.paper.badge_sheets import DUPLEX, badge_layout
from wrcdesk.paper.edition import Edition, edition_of, paper_of
from wrcdesk.paper.pdf import Press

_MOST_NAMED = 6
_SYSTEM_OPENS_THE_FILE = sys.platform == "darwin"
"""In Preview, as soon as events are handled again. So it has to be made in one go."""


class PrintJob(Dialog):
    """Asks where to, then shows its progress. It stays open only to tell of a failure."""

    delivered = Signal()
    """Every page has gone out."""

    def __init__(
        self,
        origin: Origin,
        title: str,
        documents: Sequence[Document],
        room: Mapping[str, object],
        edition: Callable[[], Edition],
    ) -> None:
        """The `room` says which paper it is for."""
        super().__init__(origin.window, title, "")
        self._origin, self._title, self._documents = origin, title, documents
        self._room, self._edition = room, edition
        self._status, self._bar, self._problem = Label(role="muted"), QProgressBar(), Notice()
        self._bar.setAccessibleName(tr("Progress"))
        self._hint = Label(role="muted", wrap=True)
        self.lay_out(self._status, self._bar, self._hint, self._problem)
        self._hint.hide()
        self.ok.hide()
        self._task = Task(self)
        self._task.progressed.connect(self._show_progress)
        self._task.refused.connect(lambda refusal: self._show_failure(str(refusal)))

    def ask_for_printer(self) -> None:
        are_badges = all(isinstance(each.sheets[0].content, Badge) for each in self._documents)
        two_sided = are_badges and badge_layout(self._room)[1] == DUPLEX
        printer = new_printer(self._title, paper_of(self._room), two_sided)
        if writes_a_pdf(printer):
            # The dialogs of Windows and macOS would stay shut, without a word.
            self._offer_a_file()
            return
        dialog = QPrintDialog(printer, self._origin.window)
        dialog.accepted.connect(lambda: self._deliver(printer))
        dialog.rejected.connect(self.deleteLater)
        dialog.finished.connect(dialog.deleteLater)
        # PySide hides the plain `open` of a print dialog behind one that wants a slot.
        QDialog.open(dialog)

    def _offer_a_file(self) -> None:
        text = tr(
            "No printer is installed on this laptop. Add one in the system's settings, "
            "or save a PDF and print it elsewhere."
        )
        self._show_failure(text, "warning")
        self.ok.set_title(tr("Save as PDF…"))
        self.ok.show()
        self.open()
        self.ok.setFocus()

    def submit(self) -> None:
        if self.ok.isVisible():
            for offer in (self.ok, self._problem, self):
                offer.hide()
            self.cancel.set_title(tr("Cancel"))
            self.ask_for_file()

    def ask_for_file(self) -> None:
        name = f"{file_stem(self._origin.name)} – {file_stem(self._title.replace(' ·', ','))}"
        dialog = QFileDialog(self._origin.window, tr("Save as PDF"), "", tr("PDF (*.pdf)"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.setDirectory(self._usual_folder())
        dialog.selectFile(f"{name}.pdf")
        dialog.fileSelected.connect(
            lambda path: self._begin(self._save({Path(path): self._documents}))
        )
        dialog.rejected.connect(self.deleteLater)
        dialog.open()

    def _usual_folder(self) -> str:
        folder = Path(laptop.recall("pdf-folder") or self._origin.folder)
        return str(folder if laptop.is_at_hand(folder) else laptop.documents_folder())

    def ask_for_folder(self, files: Mapping[str, Sequence[Document]]) -> None:
        """For these files, by their names."""

        def chosen(typed: str) -> None:
            self._begin(self._save_unless_there({Path(typed, n): own for n, own in files.items()}))

        dialog = QFileDialog(
            self._origin.window, tr("A folder for the packs"), self._usual_folder()
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(chosen)
        dialog.rejected.connect(self.deleteLater)
        dialog.open()

    def _save_unless_there(self, files: Mapping[Path, Sequence[Document]]) -> Steps:
        if there := (yield from aside(lambda: [p.name for p in files if os.path.exists(p)])):  # noqa: PTH110
            text = trn("{n} file exists already:", "{n} files exist already:", len(there))
            text = joined("\n", [text, *there[:_MOST_NAMED], "…" if there[_MOST_NAMED:] else ""])
            self.hide()
            save = partial(self._begin, self._save(files))
            question = ask(self._origin.window, tr("Replace the files?"), text, tr("Replace"), save)
            question.rejected.connect(self.deleteLater)
        else:
            yield from self._save(files)

    def reject(self) -> None:
        self._task.give_up(self._origin.tell)
        super().reject()

    def _deliver(self, printer: QPrinter) -> None:
        steps = (self._print_to_file if writes_a_pdf(printer) else self._print)(printer)
        if not (writes_a_pdf(printer) and _SYSTEM_OPENS_THE_FILE):
            self._begin(steps)
            return
        try:
            run_through(steps)
        except Refusal as refusal:
            self._show_failure(str(refusal))
            self.open()

    def _begin(self, steps: Steps) -> None:
        self._status.show()
        self._bar.show()
        self._show_progress(*UNCOUNTED)
        self.open()
        self._task.start(steps)

    def _press(self, documents: Sequence[Document] = ()) -> Press:
        return Press(documents or self._documents, self._edition())

    def _print(self, printer: QPrinter) -> Steps:
        laptop.remember("printer", printer.printerName())
        if sys.platform == "linux":
            keep_to_paper(printer, paper_of(self._room))
        self._task.if_stopped = tr("Printing was stopped. Nothing was sent to the printer.")
        press = self._press()
        yield from press.lay_out()
        yield from (self._queue if can_queue(printer) else self._spool)(press, printer)
        self._origin.tell(tr("Sent to the printer: {what}", what=self._title), "good")
        if printer.pageRanges().isEmpty():
            self.delivered.emit()
        self.accept()

    def _queue(self, press: Press, printer: QPrinter) -> Steps:
        yield from press.make_pdf(range(press.page_count))
        self._task.if_stopped = tr(
            "Printing was stopped, but the printer may have the job already. "
            "If so, remove it from the printer's queue."
        )
        yield from queue(press, printer, paper_of(self._room))

    def _spool(self, press: Press, printer: QPrinter) -> Steps:
        self._hint.setText(tr("Cancel holds back the rest. Pages already sent are printed."))
        self._hint.show()
        with closing(spool(press, printer)) as steps:
            for done, count in steps:
                self._task.if_stopped = trn(
                    "Stopped after {n} page of {count}. It is printed, unless you remove the job "
                    "from the printer's queue.",
                    "Stopped after {n} pages of {count}. They are printed, unless you remove the "
                    "job from the printer's queue.",
                    done,
                    count=count,
                )
                yield done, count

    def _print_to_file(self, printer: QPrinter) -> Steps:
        press, path = self._press(), Path(printer.outputFileName())
        yield from press.lay_out()
        yield from press.make_pdf(chosen_pages(press.page_count, printer))
        yield from self._write({path: press})
        self._origin.tell(tr("Saved {file}", file=path.name), "good")
        if printer.pageRanges().isEmpty():
            self.delivered.emit()
        self.accept()

    def _save(self, files: Mapping[Path, Sequence[Document]]) -> Steps:
        """None is written until all are made, so that Cancel leaves no mix of old and new."""
        presses = {path: self._press(documents) for path, documents in files.items()}
        for press in presses.values():
            yield from press.lay_out()
        before, count = 0, sum(press.page_count for press in presses.values())
        for press in presses.values():
            yield from (
                (before + done, count) for done, _ in press.make_pdf(range(press.page_count))
            )
            before += press.page_count
        yield from self._write(presses)
        path = next(iter(files))
        laptop.remember("pdf-folder", str(path.parent))
        text = tr("Saved {file}", file=path.name)
        if len(files) > 1:
            text = trn(
                "Saved {n} file in {folder}",
                "Saved {n} files in {folder}",
                len(files),
                folder=path.parent,
            )
        self._origin.tell(text, "good")
        self.delivered.emit()
        self.accept()

    def _write(self, presses: Mapping[Path, Press]) -> Steps:
        def write() -> None:
            for path, press in presses.items():
                save_file(press.pdf, path, self._origin.event)

        self._task.if_stopped = stopped_writing(*presses)
        yield from aside(write)

    def _show_progress(self, done: int, count: int) -> None:
        self._bar.setRange(0, count)
        self._bar.setValue(done)
        page = tr("Page {number} of {count}", number=min(done + 1, count), count=count)
        self._status.setText(page if count else tr("Setting the pages…"))

    def _show_failure(self, cause: str, tone: str = "error") -> None:
        for widget in (self._status, self._bar, self._hint):
            widget.hide()
        self._problem.say(cause, tone)
        self.cancel.set_title(tr("Close"))


class PrintDialog(PrintJob):
    """For an event's documents."""

    def __init__(self, session: Session, title: str, documents: Sequence[Document]) -> None:
        room = session.desk.room
        edition = partial(edition_of, session.facts, room, session.desk.latest.id)
        super().__init__(origin_of(session), title, documents, room, edition)
