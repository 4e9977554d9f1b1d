"""Marks on whatever Qt paints on, as lines and text. For a printer that cannot be handed a PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from wrcdesk.content.area import Area
from wrcdesk.gui.printing.typefaces import EM, outline, printer_font
from wrcdesk.paper.surface import DASH, GAP, THICKENING, Ink, Point, red_green_blue
from wrcdesk.paper.typesetting import Run

_PICTURE_DOTS_AN_INCH = 200
"""Windows spools a picture uncompressed, each time that it is used."""
_SPREAD = EM * THICKENING / 2
_OVERSTRIKES = [QPointF(x, y) for x in (-_SPREAD, _SPREAD) for y in (-_SPREAD, _SPREAD)]
_PDF_MITRE_LIMIT = 5


class PainterSurface:
    """The caller turns the pages. Each is fitted to `paper`, which is in the device's dots."""

    def __init__(self, painter: QPainter, paper: QRectF) -> None:
        self._painter, self._paper = painter, paper
        self._pictures: dict[tuple[bytes, int, int, int], QImage] = {}
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        paper = self._paper
        turned = (width > height) != (paper.width() > paper.height())
        across, down = (height, width) if turned else (width, height)
        scale = min(paper.width() / across, paper.height() / down)
        place = QTransform.fromTranslate(paper.center().x(), paper.center().y())
        place.rotate(-90 if turned else 0).scale(scale, scale).translate(-width / 2, -height / 2)
        with self._placed(place):
            yield

    @contextmanager
    def transformed(self, scale: float, x: float, y: float) -> Iterator[None]:
        with self._placed(QTransform(scale, 0, 0, scale, x, y) * self._painter.transform()):
            yield

    @contextmanager
    def _placed(self, place: QTransform) -> Iterator[None]:
        before = self._painter.transform()
        self._painter.setTransform(place)
        yield
        self._painter.setTransform(before)

    def fill(self, areas: Sequence[Area], ink: Ink) -> None:
        path = _through(())
        for area in areas:
            path.addRect(*area)
        self._painter.fillPath(path, _colour(ink))

    def frame(self, area: Area, weight: float, ink: Ink) -> None:
        path = QPainterPath()
        path.addRect(*area)
        self._painter.strokePath(path, _pen(weight, ink))

    def line(self, points: Sequence[Point], weight: float, ink: Ink, dashed: bool) -> None:
        pen = _pen(weight, ink)
        if dashed:
            pen.setDashPattern([DASH / weight, GAP / weight])
        self._painter.strokePath(_through(points), pen)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._painter.fillPath(_through(points), _colour(ink))

    def text(self, run: Run, x: float, y: float, size: float, ink: Ink, thickened: bool) -> None:
        painter, places = self._painter, _OVERSTRIKES if thickened else [QPointF()]
        with self.transformed(size / EM, x, y):
            if not run.is_shaped and (font := printer_font(run.font.fontName)):
                painter.setFont(font)
                painter.setPen(_colour(ink))
                for place in places:
                    painter.drawText(place, run.text)
            else:
                path = outline(run)
                for place in places:
                    painter.fillPath(path.translated(place), _colour(ink))

    def picture(self, png: bytes, area: Area) -> None:
        # Turned here, since Qt's Windows engine misplaces a picture that is upside down.
        place = self._painter.transform()
        scale = abs(place.determinant()) ** 0.5
        coarser = _PICTURE_DOTS_AN_INCH / self._painter.device().logicalDpiX()
        dots = (QSizeF(area.width, area.height) * scale * coarser).toSize()
        angle = round(degrees(atan2(place.m12(), place.m11())))
        key = (png, dots.width(), dots.height(), angle)
        if key not in self._pictures:
            image = QImage.fromData(png)
            if dots.width() < image.width():
                smooth = Qt.TransformationMode.SmoothTransformation
                image = image.scaled(dots, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
            self._pictures[key] = image.transformed(QTransform().rotate(angle))
        with self._placed(QTransform()):
            self._painter.drawImage(place.mapRect(QRectF(*area)), self._pictures[key])


def _colour(ink: Ink) -> QColor:
    return QColor.fromRgbF(*red_green_blue(ink))


def _pen(weight: float, ink: Ink) -> QPen:
    """With the ends and corners that a PDF's lines have."""
    pen = QPen(_colour(ink), weight)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setMiterLimit(_PDF_MITRE_LIMIT)
    return pen


def _through(points: Sequence[Point]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for at, point in enumerate(points):
        (path.lineTo if at else path.moveTo)(*point)
    return path
