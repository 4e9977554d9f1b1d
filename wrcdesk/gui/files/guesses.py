"""The reader's guesses about a file, each of which can be changed."""

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.text import listed, tidy
from wrcdesk.files.read.decoding import ENCODINGS
from wrcdesk.files.read.delimited import SEPARATORS
from wrcdesk.files.read.records import Reading
from wrcdesk.gui.files.file_field import Picker
from wrcdesk.gui.widgets.basics import STRETCH, Label, OneLine, column, panel, row
from wrcdesk.gui.widgets.fonts import load_fonts_for

NO_HEADER = -1
_OFFERED_HEADERS = 30


class Guesses(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.encoding = Picker(tr("Encoding"), 29)
        self.separator = Picker(tr("Separator"), 10)
        self.sheet = Picker(tr("Sheet"), 31)
        self.header = Picker(tr("Header"), 20)
        self._boxes = {
            picker: panel(row(Label(picker.accessibleName(), "muted"), picker))
            for picker in (self.encoding, self.separator, self.sheet, self.header)
        }
        self._accents = OneLine()
        others = [box for picker, box in self._boxes.items() if picker is not self.encoding]
        self._top = panel(row(self._boxes[self.encoding], (self._accents, 1), spacing=12))
        self.setLayout(column(self._top, row(*others, STRETCH, spacing=18), spacing=6))
        self.show_only()

    def show_only(self, *pickers: Picker) -> None:
        for picker, box in self._boxes.items():
            box.setVisible(picker in pickers)
        self._accents.setText("")
        self._top.setVisible(self.encoding in pickers)
        self.setVisible(bool(pickers))

    def show_reading(self, reading: Reading) -> None:
        source, sheet, header = reading.source, reading.sheet, reading.layout.header
        used = source.encoding
        self.encoding.offer(
            {**ENCODINGS, used: str(ENCODINGS.get(used, used.upper()))}.items(), used
        )
        self.separator.offer(SEPARATORS.items(), sheet.separator)
        names = [each.name for each in source.sheets]
        shown = [tr("{name} (hidden)", name=s.name) if s.hidden else s.name for s in source.sheets]
        self.sheet.offer(enumerate(shown), names.index(sheet.name))
        header_at = sheet.lines.index(header) if header else NO_HEADER
        rows = [
            (at, tr("Row {n}: {text}", n=line.number, text=tidy(" · ".join(line.filled)[:50])))
            for at, line in enumerate(sheet.lines[: max(_OFFERED_HEADERS, header_at + 1)])
        ]
        self.header.offer([(NO_HEADER, tr("None", context="no header row")), *rows], header_at)
        applies = {
            self.encoding: used,
            self.separator: sheet.separator,
            self.sheet: len(names) > 1,
            self.header: header is None or (header.number and not sheet.is_reshaped),
        }
        self.show_only(*(picker for picker, applying in applies.items() if applying))
        if examples := reading.accented():
            load_fonts_for("".join(examples))
            self._accents.setText(tr("Check the accents: {examples}", examples=listed(examples)))
