"""Pages to one of the system's printers, through Qt."""

from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.steps import Steps
from wrcdesk.gui import laptop
from wrcdesk.gui.printing.painter_surface import PainterSurface
from wrcdesk.paper.pdf import Press

_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def new_printer(title: str, paper: str, two_sided: bool = False) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if last_used := laptop.recall("printer"):
        printer.setPrinterName(last_used)
    # macOS makes a file's name of it.
    printer.setDocName(title.replace("/", "∕"))
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)
    # A tent or a wall sheet is of no use with another on its back.
    sides = QPrinter.DuplexMode
    printer.setDuplex(sides.DuplexLongSide if two_sided else sides.DuplexNone)
    return printer


def writes_a_pdf(printer: QPrinter) -> bool:
    """As Qt does where no printer is installed, or the dialog was told to."""
    return printer.outputFormat() == QPrinter.OutputFormat.PdfFormat


def is_on(printer: QPrinter, paper: str) -> bool:
    return printer.pageLayout().pageSize().isEquivalentTo(QPageSize(_PAGE_SIZES[paper]))


def keep_to_paper(printer: QPrinter, paper: str) -> None:
    """Qt's own dialog ends on the queue's usual paper, whichever it was opened with."""
    queue, wanted = QPrinterInfo(printer), QPageSize(_PAGE_SIZES[paper])
    is_usual = printer.pageLayout().pageSize().isEquivalentTo(queue.defaultPageSize())
    if is_usual and any(map(wanted.isEquivalentTo, queue.supportedPageSizes())):
        printer.setPageSize(wanted)


def chosen_pages(count: int, printer: QPrinter) -> list[int]:
    ranges = printer.pageRanges()
    if not (pages := [at for at in range(count) if ranges.isEmpty() or ranges.contains(at + 1)]):
        text = trn("There is only {n} page.", "There are only {n} pages.", count)
        raise Refusal(text)
    return pages


def spool(press: Press, printer: QPrinter) -> Steps:
    """If it is closed early, the pages so far are printed: no engine of Qt's can abort a job."""
    pages = chosen_pages(press.page_count, printer)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if not printer.supportsMultipleCopies():
        pages *= printer.copyCount()
    fault = tr("The printer does not take the job. Check that it is on and connected.")
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(fault)
    try:
        surface = PainterSurface(painter, printer.paperRect(QPrinter.Unit.DevicePixel))
        for done, count in press.draw(surface, pages):
            if done < count:
                yield done, count
                if not printer.newPage():
                    raise Refusal(fault)
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal(fault)
