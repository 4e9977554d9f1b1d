"""Measures and paints slides. All layout is in `wrcdesk.wall`."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from wrcdesk.gui.widgets.fonts import font, load_fonts_for
from wrcdesk.gui.widgets.pictures import draw_flag, paint_marks
from wrcdesk.wall.slide import (
    BASELINE,
    HEIGHT,
    Arrow,
    Code,
    Flag,
    Item,
    Logo,
    Panel,
    Shape,
    Slide,
    Text,
    Wire,
)
from wrcdesk.wall.themes import THEMES

# Text is shaped at one size and scaled, so that it is exactly as wide on every screen.
_SHAPED_AT = 100
_EAST_ASIAN = re.compile("[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef]+")
_THICKENING = 0.025 * _SHAPED_AT


def _font(bold: bool) -> QFont:
    made = font(_SHAPED_AT, bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


@lru_cache(maxsize=50_000)
def measure(text: str, bold: bool) -> float:
    load_fonts_for(text.replace("−", ""))
    return QFontMetricsF(_font(bold)).horizontalAdvance(text) / _SHAPED_AT


def placement(slide: Slide, width: float, height: float) -> QTransform:
    """From the slide's units to a surface of this size, centred."""
    scale = min(width / slide.width, height / HEIGHT)
    left, top = (width - slide.width * scale) / 2, (height - HEIGHT * scale) / 2
    return QTransform(scale, 0, 0, scale, left, top)


def reach(item: Item) -> QRectF:
    """All that painting the item can touch: accents and line ends stand out a little."""
    spare = item.size / 4 if isinstance(item, Text) else 4
    return QRectF(*item.area).adjusted(-spare, -spare, spare, spare)


def paint(
    painter: QPainter, slide: Slide, theme: str, logo: QImage | None, exposed: QRectF
) -> None:
    """The part of the slide that lies in `exposed`, which is in the painter's own units."""
    inks = {name: QColor(value) for name, value in THEMES[theme].items()}
    fonts = {bold: _font(bold) for bold in (False, True)}
    painter.fillRect(exposed, inks["ground"])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    place = placement(slide, painter.window().width(), painter.window().height())
    wanted = place.inverted()[0].mapRect(exposed)
    for item in slide.items:
        if reach(item).intersects(wanted):
            painter.setTransform(place)
            _paint_item(painter, item, inks, fonts, logo)


def _thicken(painter: QPainter, text: str) -> None:
    """Only the Latin font has a bold face."""
    for run in _EAST_ASIAN.finditer(text):
        outline, x = QPainterPath(), measure(text[: run.start()], True) * _SHAPED_AT
        outline.addText(x, 0, painter.font(), run[0])
        painter.strokePath(outline, QPen(painter.pen().color(), _THICKENING))


def _paint_item(
    painter: QPainter,
    item: Item,
    inks: dict[str, QColor],
    fonts: dict[bool, QFont],
    logo: QImage | None,
) -> None:
    area = item.area
    match item:
        case Text():
            scale = item.size / _SHAPED_AT
            painter.translate(area.x, area.middle + item.size * BASELINE)
            painter.scale(scale * item.squeeze, scale)
            painter.setFont(fonts[item.bold])
            painter.setPen(inks[item.ink])
            painter.drawText(QPointF(0, 0), item.text)
            if item.bold:
                _thicken(painter, item.text)
        case Panel():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(inks[item.ink])
            painter.drawRoundedRect(QRectF(*area), item.radius, item.radius)
        case Flag():
            draw_flag(painter, item.country, area.x, area.middle, area.width)
        case Logo() if logo:
            painter.drawImage(QRectF(*area), logo)
        case Arrow() | Shape():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(inks[item.ink])
            painter.drawPolygon([QPointF(*corner) for corner in item.corners])
        case Code():
            painter.fillRect(QRectF(*area), Qt.GlobalColor.white)
            paint_marks(painter, item.marks)
        case Wire():
            painter.setPen(QPen(inks["line"], 3))
            painter.drawPolyline([QPointF(*point) for point in item.points])
