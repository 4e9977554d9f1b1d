"""The shipped fonts for a printer: as text where that is sure to be right, else as outlines."""

import sys
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QRawFont

from wrcdesk.core.resources import resource
from wrcdesk.paper.fonts import BOLD, font
from wrcdesk.paper.typesetting import Run

EM = 1000
"""Text is set this large and scaled down, so that no width is rounded."""


@cache
def printer_font(stem: str) -> QFont | None:
    """None if the system would take another font of that name, with other widths or glyphs."""
    file = str(resource("fonts", f"{stem}.ttf"))
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(file))
    made = QFont(families[:1])
    made.setPixelSize(EM)
    made.setBold(stem == BOLD)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
    # The lines were measured letter by letter. Not setKerning(False), with which Qt on Windows
    # leaves the letters' places to the driver.
    for feature in ("kern", "liga", "clig", "calt", "ccmp", "locl"):
        made.setFeature(QFont.Tag.fromString(feature), 0)
    found = [QRawFont.fromFont(made).fontTable("head").data()]
    if sys.platform == "win32":
        found.append(_header_in_gdi(file, made))
    return made if all(each == font(stem).face.get_table("head") for each in found) else None


def outline(run: Run) -> QPainterPath:
    face, path, x = run.font.face, QPainterPath(), 0.0
    for code in map(ord, run.text):
        path.addPath(_glyph(run.font.fontName, face.charToGlyph[code]).translated(x, 0))
        x += face.charWidths[code] * EM / 1000
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


@cache
def _glyph(stem: str, number: int) -> QPainterPath:
    return _raw(stem).pathForGlyph(number)


@cache
def _raw(stem: str) -> QRawFont:
    content = resource("fonts", f"{stem}.ttf").read_bytes()
    return QRawFont(content, EM, QFont.HintingPreference.PreferNoHinting)


if sys.platform == "win32":

    def _header_in_gdi(file: str, wanted: QFont) -> bytes:
        """Qt tells only DirectWrite of a font, but prints through GDI. So tell GDI, and ask it."""
        import ctypes
        from ctypes import wintypes

        gdi, private, any_script = ctypes.WinDLL("gdi32"), 0x10, 1
        gdi.AddFontResourceExW(file, private, None)
        gdi.CreateCompatibleDC.restype = gdi.CreateFontW.restype = wintypes.HANDLE
        context = wintypes.HANDLE(gdi.CreateCompatibleDC(None))
        description = (-EM, 0, 0, 0, wanted.weight().value, 0, 0, 0, any_script, 0, 0, 0, 0)
        handle = wintypes.HANDLE(gdi.CreateFontW(*description, wanted.family()))
        gdi.SelectObject(context, handle)
        header = ctypes.create_string_buffer(54)
        gdi.GetFontData(context, int.from_bytes(b"head", "little"), 0, header, len(header))
        gdi.DeleteDC(context)
        gdi.DeleteObject(handle)
        return header.raw
