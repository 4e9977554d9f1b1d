"""A file's path, typed or browsed for, and a drop-down list that stays narrow."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QComboBox, QFileDialog

from wrcdesk.core.i18n import Text, tr
from wrcdesk.gui import laptop
from wrcdesk.gui.widgets.basics import Button, LineEdit

_FOLDER = "exchange-folder"


class FileField(LineEdit):
    def __init__(self, home: Path, placeholder: str = "", saving: bool = False) -> None:
        super().__init__(tr("File"), placeholder)
        self.setAcceptDrops(False)
        remembered = Path(laptop.recall(_FOLDER) or home)
        self.folder = remembered if laptop.is_at_hand(remembered) else home
        self.filter = ""
        self.browse = Button(tr("Browse…"), self._browse, "folder-open")
        self._saving = saving

    @property
    def path(self) -> Path | None:
        """Also from Windows' “Copy as path”, with its quotes, and from a file: address."""
        text = self.text().strip().strip('"').replace("\0", "")
        if text.startswith("file:"):
            text = QUrl(text).toLocalFile()
        if text.startswith(("~/", "~\\")):
            return Path.home() / text[2:]
        return self.folder / text if text else None

    def saved_at(self) -> float:
        """0 if there is no such file."""
        try:
            return path.stat().st_mtime if (path := self.path) else 0
        except OSError:
            return 0

    def remember_folder(self) -> None:
        if path := self.path:
            laptop.remember(_FOLDER, str(path.parent))

    def _browse(self) -> None:
        dialog = QFileDialog(self, self.window().windowTitle(), str(self.folder), self.filter)
        if self._saving:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            # The dialog that writes the file asks, also when the name is typed.
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.selectFile(str(self.path or ""))
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.setText)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


class Picker(QComboBox):
    """`activated` tells of the organizer's choices, and not of `offer`."""

    def __init__(self, name: str, letters: int = 10) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(20)

    def offer(self, choices: Iterable[tuple[object, Text]], current: object = None) -> None:
        self.clear()
        for value, label in choices:
            self.addItem(str(label), value)
        self.pick(current)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 28, 520))

    def pick(self, value: object) -> None:
        self.setCurrentIndex(max(self.findData(value), 0))
