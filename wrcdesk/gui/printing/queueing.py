"""A PDF to CUPS as it is, through `lp`: at once, and as sharp as the printer can make it."""

import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress

from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.steps import UNCOUNTED, Steps
from wrcdesk.gui.printing.spooling import chosen_pages, is_on
from wrcdesk.paper.pdf import Press

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
"""Where Qt's dialog leaves the tray and the like: a list of names, each followed by its value."""
_SIDES = {
    QPrinter.DuplexMode.DuplexNone: "one-sided",
    QPrinter.DuplexMode.DuplexShortSide: "two-sided-short-edge",
}


def can_queue(printer: QPrinter) -> bool:
    """Not on macOS, whose dialog keeps choices such as “Open in Preview” to itself."""
    to_a_printer = printer.printerName() and not printer.outputFileName()
    return bool(sys.platform == "linux" and to_a_printer and shutil.which("lp"))


def queue(press: Press, printer: QPrinter, paper: str) -> Steps:
    chosen_pages(press.page_count, printer)
    try:
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as said:
            source.write(press.pdf)
            source.seek(0)
            lp = subprocess.Popen(_command(printer, paper), stdin=source, stdout=said, stderr=said)
            try:
                while lp.poll() is None:
                    yield UNCOUNTED
                    with suppress(subprocess.TimeoutExpired):
                        lp.wait(0.02)
            finally:
                lp.kill()
                lp.wait()
            said.seek(0)
            failed, cause = bool(lp.returncode), said.read().decode(errors="replace").strip()
    except OSError as error:
        failed, cause = True, str(error.strerror)
    if failed:
        raise Refusal(tr("The printer does not take the job. {cause}", cause=cause))


def _command(printer: QPrinter, paper: str) -> list[str]:
    more = printer.printEngine().property(_CUPS_OPTIONS) or []
    options = {
        "media": printer.pageLayout().pageSize().key(),
        "sides": _SIDES.get(printer.duplex(), "two-sided-long-edge"),
        "collate": "true" if printer.collateCopies() else "false",
        # Fitting shrinks even a page of the right size to the printer's margins.
        **({"print-scaling": "none"} if is_on(printer, paper) else {"fit-to-page": "true"}),
        **dict(zip(more[::2], more[1::2])),
    }
    if ranges := printer.pageRanges().toString():
        options["page-ranges"] = ranges
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        options["outputorder"] = "reverse"
    words = ["lp", "-d", printer.printerName(), "-t", printer.docName()]
    words += ["-n", str(printer.copyCount())]
    return words + [word for name, value in options.items() for word in ("-o", f"{name}={value}")]
