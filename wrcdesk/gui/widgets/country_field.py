"""A field for a country, which completes its name and takes any code."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from wrcdesk.core.countries import countries
from wrcdesk.core.i18n import tr
from wrcdesk.gui.widgets.basics import LineEdit


class CountryField(LineEdit):
    def __init__(self, name: str) -> None:
        super().__init__(name, tr("Name or code, such as GER"))
        completer = QCompleter(sorted(country.name for country in countries().values()), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
