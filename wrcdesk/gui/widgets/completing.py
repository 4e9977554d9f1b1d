"""Offering words to finish what is typed."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from wrcdesk.gui.widgets.theme import dress


def complete(editor: QLineEdit, words: Iterable[str]) -> QCompleter:
    completer = QCompleter(list(words), editor)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    editor.setCompleter(completer)
    dress_popup(completer)
    return completer


def dress_popup(completer: QCompleter) -> None:
    if popup := completer.popup():
        dress(popup)
