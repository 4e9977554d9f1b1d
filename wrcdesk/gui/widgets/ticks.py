"""Boxes to tick and choices of one, each with its accessible name."""

from PySide6.QtWidgets import QCheckBox, QRadioButton


def check_box(title: str) -> QCheckBox:
    box = QCheckBox(title.replace("&", "&&"))
    box.setAccessibleName(title)
    return box


def radio_button(title: str) -> QRadioButton:
    button = QRadioButton(title.replace("&", "&&"))
    button.setAccessibleName(title)
    return button
