"""A field for a country, which completes its name and takes any code."""

from PySide6.QtCore import Qt

from wrcdesk.core.countries import countries, typeable_name
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import fold
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.completing import complete


class CountryField(LineEdit):
    def __init__(self, name: str) -> None:
        super().__init__(name, tr("Name or code, such as GER"))
        completer = complete(self, sorted(map(typeable_name, countries()), key=fold))
        # “Korea” is the end of two names.
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
