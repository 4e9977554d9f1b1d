"""The very pages that will be printed, made in the background of the window."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QCoreApplication, QMargins, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame

from wrcdesk.content.documents import Document
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.steps import UNCOUNTED, Steps, aside, gathered
from wrcdesk.gui.widgets.task import Task
from wrcdesk.gui.widgets.theme import colours
from wrcdesk.paper.edition import Edition


def opened_pdf(pdf: bytes) -> QPdfDocument:
    document = QPdfDocument()
    source = QBuffer(document)
    source.setData(pdf)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


def _load_reportlab() -> None:
    """It takes longer than the page may hold the window."""
    import reportlab.graphics.barcode.code128
    import reportlab.pdfbase.ttfonts
    import reportlab.pdfgen.canvas  # noqa: F401


class PaperPreview(QPdfView):
    status_changed = Signal(str)
    fonts_checked = Signal(str)
    """A warning, or nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitInView)
        self.setDocumentMargins(QMargins(10, 10, 10, 10))
        self.setPageSpacing(10)
        self.pdf = b""
        self.task = Task(self)
        self.task.progressed.connect(self._show_progress)

    def show_documents(self, documents: Sequence[Document], edition: Edition) -> None:
        self._show_progress(*UNCOUNTED)
        self.task.start(self._make(documents, edition))

    def _make(self, documents: Sequence[Document], edition: Edition) -> Steps:
        yield from aside(_load_reportlab)
        from wrcdesk.paper.fonts import font, likely_fonts
        from wrcdesk.paper.pdf import Press, texts_of, warning_about

        texts = yield from texts_of(documents, edition.event)
        self.fonts_checked.emit(warning_about(texts))
        # One by one, or the first page to need them would load them all.
        yield from gathered(map(font, likely_fonts(texts)))
        yield from (press := Press(documents, edition)).steps()
        self._show_pages(press.pdf)

    def clear(self) -> None:
        self.task.cancel()
        self.status_changed.emit("")

    def toggle_zoom(self) -> None:
        whole, wide = QPdfView.ZoomMode.FitInView, QPdfView.ZoomMode.FitToWidth
        self.setZoomMode(wide if self.zoomMode() == whole else whole)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, behind = self.palette(), QColor(colours().line)
        if palette.color(QPalette.ColorRole.Dark) != behind:
            palette.setColor(QPalette.ColorRole.Dark, behind)
            self.setPalette(palette)
        super().paintEvent(event)

    def _show_progress(self, done: int, count: int) -> None:
        making = tr("Making page {number} of {count}…", number=done, count=count)
        self.status_changed.emit(making if count else tr("Setting the pages…"))

    def _show_pages(self, pdf: bytes) -> None:
        old, self.pdf = self.document(), pdf
        document = opened_pdf(self.pdf)
        # Not a child of the view: in Qt 6.12.0 it would call back the view as that is destroyed.
        document.setParent(QCoreApplication.instance())
        self.destroyed.connect(document.deleteLater)
        self.setDocument(document)
        self.verticalScrollBar().setValue(0)
        if old:
            old.deleteLater()
        self.status_changed.emit(trn("{n} page", "{n} pages", document.pageCount()))
