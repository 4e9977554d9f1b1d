"""The icon and the version, in the forms that each system wants."""

import re
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from wrcdesk import __version__
from wrcdesk.core.resources import resource

SVG = resource("icons", "wrcdesk.svg")
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)


def write_icon(path: Path) -> Path:
    """As .ico, .icns or .png, by the path's ending."""
    side = 1024
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    Image.frombytes("RGBA", (side, side), bytes(image.constBits())).save(path)
    return path


def version_strings(program: str) -> dict[str, str]:
    """What Windows shows under Properties, and in the task manager."""
    return {
        "ProductName": "wrcdesk",
        "FileDescription": program,
        "OriginalFilename": f"{program}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
    }
