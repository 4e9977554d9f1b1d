"""Colours and the style sheet, in light and dark. Widgets ask for a look by their `role`."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from wrcdesk.core.resources import resource


class Colours(NamedTuple):
    window: str
    surface: str
    band: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    warning: str
    warning_tint: str
    error: str
    error_tint: str


LIGHT = Colours(
    window="#f3f5f6",
    surface="#ffffff",
    band="#f6f8f9",
    line="#dfe4e7",
    edge="#b9c2c8",
    text="#172126",
    muted="#5b6870",
    accent="#0f766e",
    on_accent="#ffffff",
    tint="#dcf1ee",
    warning="#8a5200",
    warning_tint="#fdf1d8",
    error="#b42318",
    error_tint="#fde8e6",
)
DARK = Colours(
    window="#14191c",
    surface="#1c2327",
    band="#212a2f",
    line="#2f3a40",
    edge="#4a585f",
    text="#e7edef",
    muted="#9aa9b1",
    accent="#3fd0bd",
    on_accent="#06231f",
    tint="#17403d",
    warning="#f3c063",
    warning_tint="#3a2f15",
    error="#ff9a8f",
    error_tint="#42201d",
)
_current = LIGHT
_DRESSED = "dressed"


def colours() -> Colours:
    return _current


def apply_theme(application: QApplication, choice: str) -> None:
    """`choice` is light, dark or system."""
    global _current
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = c = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    role, palette = QPalette.ColorRole, QPalette(QColor(c.surface), QColor(c.window))
    for colour, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.surface, (role.Base, role.ToolTipBase)),
        (c.band, (role.AlternateBase,)),
        (c.accent, (role.Highlight, role.Link, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    application.setPalette(palette)
    for window in application.topLevelWidgets():
        if window.property(_DRESSED):
            dress(window)


def dress(window: QWidget) -> None:
    """For one with no parent. With a style sheet for the whole application, Qt would style a widget
    anew each time that something which holds it is put into something else."""
    window.setProperty(_DRESSED, True)
    window.setStyleSheet(_style_sheet(_current))


@cache
def _style_sheet(c: Colours) -> str:
    sheet = Template(resource("style.qss").read_text(encoding="utf-8"))
    return sheet.substitute(c._asdict(), marks=resource("marks").as_posix())
