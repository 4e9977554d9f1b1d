"""Icons and flags, drawn from vectors so that they are sharp on any screen."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

from wrcdesk.content.area import Area
from wrcdesk.core.countries import find_country
from wrcdesk.core.resources import resource
from wrcdesk.gui.widgets.theme import colours


def _rendered(svg: bytes, width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter)
    return pixmap


@cache
def _icon(name: str, colour: str) -> QIcon:
    svg = resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    side = 96 if name == "wrcdesk" else 60
    return QIcon(_rendered(svg, side, side))


def icon(name: str, colour: str = "") -> QIcon:
    """From resources/icons, in the theme's text colour by default."""
    return _icon(name, colour or colours().text)


@lru_cache(maxsize=1024)
def flag(country: str, width: int = 40) -> QPixmap | None:
    """Four by three, in device pixels. None for a country that has no flag here."""
    found = find_country(country)
    if not found or not found.flag:
        return None
    pixmap = _rendered(resource("flags", f"{found.flag}.svg").read_bytes(), width, width * 3 // 4)
    with QPainter(pixmap) as painter:
        # Without an edge, Japan is a dot.
        painter.setPen(QColor(0, 0, 0, 60))
        painter.drawRect(pixmap.rect().adjusted(0, 0, -1, -1))
    return pixmap


def draw_flag(painter: QPainter, country: str, x: float, middle: float, width: float = 20) -> None:
    pixels = max(round(width * painter.deviceTransform().m11()), 4)
    if pixmap := flag(country, pixels):
        target = QRectF(x, round(middle - width * 3 / 8), width, width * 3 / 4)
        painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def paint_marks(painter: QPainter, marks: Iterable[Area]) -> None:
    """Of a QR code. As one path, so that no seam shows between them."""
    path = QPainterPath()
    for mark in marks:
        path.addRect(QRectF(*mark))
    painter.fillPath(path, Qt.GlobalColor.black)
