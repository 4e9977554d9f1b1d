"""Shows one page of the manual, in the theme's colours and with pictures that fit."""

from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from wrcdesk.core.i18n import tr
from wrcdesk.gui.help.manual import docs_folder, manual_page
from wrcdesk.gui.widgets.fonts import font, load_fonts_for
from wrcdesk.gui.widgets.theme import colours

_MARGIN = 24
_STYLE = """
h1 {{ font-size: x-large; margin-bottom: 10px; }}
h2 {{ font-size: large; margin-top: 24px; margin-bottom: 4px; }}
h3 {{ font-size: medium; margin-top: 16px; margin-bottom: 2px; }}
p {{ margin-top: 8px; margin-bottom: 8px; }}
li {{ margin-bottom: 4px; }}
a {{ color: {accent}; }}
code {{ font-family: "DejaVu Sans Mono", Consolas, Menlo, monospace; font-size: 14px; }}
pre {{ white-space: pre-wrap; margin: 0; }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
th, td {{ border-bottom: 1px solid {line}; }}
th {{ color: {muted}; }}
td.code {{ background-color: {window}; border-bottom: none; }}
"""


class ManualBrowser(QTextBrowser):
    """Its sources are addresses as the pages write them, such as `backups.md#restoring`."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Page of the manual"))
        self.setFont(font(15))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        self.document().setIndentWidth(24)
        self._pictures: dict[str, QImage] = {}
        self._style = ""
        self._take_theme()

    def doSetSource(
        self, name: QUrl | str, type: Any = QTextDocument.ResourceType.UnknownResource
    ) -> None:
        # Left to itself, Qt would take a .md address for Markdown, and lose the anchors.
        super().doSetSource(name, QTextDocument.ResourceType.HtmlResource)

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        path = QUrl(name).path()
        if type == QTextDocument.ResourceType.ImageResource.value:
            self._pictures[path] = QImage(str(docs_folder() / path))
            return self._fitted(self._pictures[path])
        self._pictures.clear()
        if not (page := manual_page(path.removesuffix(".md"))):
            return f"<p>{tr('This page is not in this copy of the manual.')}</p>"
        load_fonts_for(page.html)
        return page.html

    def highlight(self, words: list[str]) -> None:
        marks = []
        for word in words:
            cursor = self.document().find(word)
            while not cursor.isNull():
                mark: Any = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(QColor(colours().warning_tint))
                mark.format.setForeground(QColor(colours().warning))
                marks.append(mark)
                cursor = self.document().find(word, cursor)
        self.setExtraSelections(marks)

    def _fitted(self, picture: QImage) -> QImage:
        if picture.isNull():
            return picture
        # Room for a list's indent, too.
        width = max(min(picture.width(), self.viewport().width() - 3 * _MARGIN), 1)
        ratio = self.devicePixelRatioF()
        smooth = Qt.TransformationMode.SmoothTransformation
        fitted = picture.scaledToWidth(round(width * ratio), smooth)
        fitted.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(fitted) as painter:
            # Without an edge, a picture of the window runs into the page.
            painter.setPen(QColor(colours().edge))
            painter.drawRect(fitted.rect().adjusted(0, 0, -1, -1))
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        document = self.document()
        if self._pictures and event.size().width() != event.oldSize().width():
            for path, picture in self._pictures.items():
                kind = QTextDocument.ResourceType.ImageResource.value
                document.addResource(kind, QUrl(path), self._fitted(picture))
            document.markContentsDirty(0, document.characterCount())
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and not self.source().isEmpty():
            self._take_theme()

    def _take_theme(self) -> None:
        if (style := _STYLE.format(**colours()._asdict())) != self._style:
            self._style = style
            self.document().setDefaultStyleSheet(style)
            if not self.source().isEmpty():
                place = self.verticalScrollBar().value()
                self.reload()
                self.verticalScrollBar().setValue(place)
