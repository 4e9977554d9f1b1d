"""Printing through CUPS. The only `lp` on the path is a stand-in, and no real QPrinter is made."""

import os
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog

from tests.printing.reading import Paper
from wrcdesk.gui.printing import job, queueing
from wrcdesk.gui.printing.queueing import can_queue
from wrcdesk.gui.printing.trial_page import print_trial_page

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="lp is used on Linux only")
RECORDS = 'printf "%s\\n" "$@" > "$0.words"; /bin/cat > "$0.pdf"'


@pytest.fixture
def lp(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder / "lp"


@pytest.fixture
def printer(application, monkeypatch):
    layout = QPageLayout()
    layout.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    made = SimpleNamespace(
        printerName=lambda: "Hall; laser",
        docName=lambda: "-o $(title)",
        outputFileName=str,
        outputFormat=lambda: QPrinter.OutputFormat.NativeFormat,
        copyCount=lambda: 3,
        collateCopies=lambda: True,
        duplex=lambda: QPrinter.DuplexMode.DuplexNone,
        pageOrder=lambda: QPrinter.PageOrder.FirstPageFirst,
        pageRanges=QPageRanges,
        pageLayout=lambda: layout,
        printEngine=lambda: SimpleNamespace(property=lambda _: ["InputSlot", "Tray2"]),
    )
    monkeypatch.setattr(job, "new_printer", lambda *_: made)
    monkeypatch.setattr(job, "keep_to_paper", lambda *_: None)
    monkeypatch.setattr(job, "QPrintDialog", lambda _, parent: QDialog(parent))
    return made


def send(organizer, lp, script):
    """Returns a list that gets an entry once the page counts as printed."""
    lp.write_text(f"#!/bin/sh\n{script}\n")
    lp.chmod(0o755)
    organizer.open_new()
    delivered = []
    print_trial_page(organizer.session).delivered.connect(lambda: delivered.append(True))
    organizer.dialog.accept()
    return delivered


def test_lp_gets_the_pdf_itself_and_the_choices_of_the_dialog(organizer, lp, printer):
    delivered = send(organizer, lp, RECORDS)
    organizer.wait_for(lambda: delivered)
    assert any("Кириллица" in line for line in Paper(lp.with_suffix(".pdf").read_bytes()).lines())
    words = lp.with_suffix(".words").read_text().splitlines()
    assert words[:6] == ["-d", "Hall; laser", "-t", "-o $(title)", "-n", "3"]
    assert {"media=Letter", "sides=one-sided", "collate=true", "InputSlot=Tray2"} <= set(
        words[7::2]
    )


def test_lp_is_told_which_pages(organizer, lp, printer):
    printer.pageRanges = lambda: QPageRanges.fromString("1,3-4")
    send(organizer, lp, RECORDS)
    organizer.wait_for(lambda: "Sent to the printer" in organizer.reads())
    assert "page-ranges=1,3-4" in lp.with_suffix(".words").read_text().splitlines()


def test_a_refusal_of_lp_is_shown_and_nothing_counts_as_printed(organizer, lp, printer):
    delivered = send(organizer, lp, "echo 'lp: Destination is not accepting jobs.' >&2; exit 1")
    organizer.wait_for(lambda: "not accepting jobs" in organizer.reads())
    assert not delivered


def test_cancel_ends_an_lp_that_hangs(organizer, lp, printer):
    delivered, pid = (
        send(organizer, lp, 'echo $$ > "$0.pid"; exec /bin/sleep 60'),
        lp.with_suffix(".pid"),
    )
    organizer.wait_for(lambda: pid.exists() and pid.read_text())
    organizer.click("Cancel")
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
    assert not delivered


def test_qt_prints_where_there_is_no_lp_or_the_pages_go_to_a_file(lp, printer):
    assert not can_queue(printer)
    lp.touch(0o755)
    assert can_queue(printer)
    printer.outputFileName = lambda: "out.pdf"
    assert not can_queue(printer)


@pytest.mark.parametrize(
    ("paper", "scaling"), [("letter", "print-scaling=none"), ("a4", "fit-to-page=true")]
)
def test_pages_keep_their_size_unless_the_paper_is_another(printer, paper, scaling):
    words = queueing._command(printer, paper)
    assert [word for word in words if word.startswith(("print-scaling", "fit-to"))] == [scaling]
