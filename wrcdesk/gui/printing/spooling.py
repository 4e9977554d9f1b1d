"""A PDF's pages to one of the system's printers. Qt prints pictures, so each page becomes one."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.gui import laptop
from wrcdesk.gui.printing.task import Steps

_DOTS_AN_INCH = 300
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def opened_pdf(pdf: bytes) -> QPdfDocument:
    document = QPdfDocument()
    source = QBuffer(document)
    source.setData(pdf)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


def new_printer(title: str, paper: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if last_used := laptop.recall("printer"):
        printer.setPrinterName(last_used)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)
    # A tent or a wall sheet is of no use with another on its back.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    return printer


def chosen_pages(document: QPdfDocument, printer: QPrinter) -> list[int]:
    ranges = printer.pageRanges()
    pages = [n for n in range(document.pageCount()) if ranges.isEmpty() or ranges.contains(n + 1)]
    if not pages:
        raise Refusal(tr("The chosen pages are not among the {n}.", n=document.pageCount()))
    return pages


def spool(pdf: bytes, printer: QPrinter) -> Steps:
    document = opened_pdf(pdf)
    pages = chosen_pages(document, printer)
    if not printer.supportsMultipleCopies():
        pages *= printer.copyCount()
    fault = tr("The printer does not take the job. Check that it is on and connected.")
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(fault)
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for done, page in enumerate(pages):
            yield done, len(pages)
            if done and not printer.newPage():
                raise Refusal(fault)
            _paint(painter, _picture(document, page), printer.paperRect(QPrinter.Unit.DevicePixel))
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal(fault)


def _picture(document: QPdfDocument, page: int) -> QImage:
    size = (document.pagePointSize(page) * (_DOTS_AN_INCH / 72)).toSize()
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    return picture.convertToFormat(QImage.Format.Format_Grayscale8)


def _paint(painter: QPainter, picture: QImage, paper: QRectF) -> None:
    if (picture.width() > picture.height()) != (paper.width() > paper.height()):
        picture = picture.transformed(QTransform().rotate(-90))
    size = picture.size().toSizeF().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(paper.topLeft(), size)
    target.moveCenter(paper.center())
    painter.drawImage(target, picture)
