"""The event's logo, which paper and the projector share: room key "logo", a PNG in base64."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.gui import laptop
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import CENTRE, Button, Label, icon_button, row

_LARGEST = QSize(900, 450)
"""Sharp on paper and on a 4K wall, yet small in the event's file."""
_THUMBNAIL = QSize(56, 30)
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def logo_image(encoded: str | None) -> QImage:
    """A null image if there is no logo."""
    return QImage.fromData(QByteArray.fromBase64((encoded or "").encode()))


class LogoPicker(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: str | None = ""
        self._picture = Label()
        self._picture.setFixedSize(_THUMBNAIL)
        self._picture.setAlignment(CENTRE)
        self._choose = Button("", self._ask_for_file)
        self._remove = icon_button(tr("Remove the logo"), "trash-2", self._remove_logo)
        self.setLayout(row(self._picture, (self._choose, 1), self._remove, spacing=4))
        session.room_changed.connect(self._refresh)
        self._refresh()

    def use_file(self, path: Path) -> None:
        reader = QImageReader(str(path))
        reader.setDecideFormatFromContent(True)
        reader.setAutoTransform(True)
        if reader.format() in (b"svg", b"svgz"):
            reader.setScaledSize(reader.size().scaled(_LARGEST, _KEEP_SHAPE))
        image = reader.read()
        if image.isNull():
            text = tr("“{file}” cannot be read as a picture. Choose a PNG, JPEG or SVG file.")
            self._session.tell(text.format(file=path.name), "error")
            return
        if image.size().boundedTo(_LARGEST) != image.size():
            image = image.scaled(_LARGEST, _KEEP_SHAPE, _SMOOTH)
        png = QBuffer()
        image.convertToFormat(QImage.Format.Format_ARGB32).save(png, "PNG")  # type: ignore[call-overload]
        self._session.set_room("logo", bytes(png.data().toBase64().data()).decode())

    def _ask_for_file(self) -> None:
        kinds = tr("Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp *.webp)")
        dialog = QFileDialog(self, tr("Choose the logo"), str(laptop.documents_folder()), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.use_file(Path(name)))
        dialog.open()

    def _remove_logo(self) -> None:
        self._session.set_room("logo", None)

    def _refresh(self) -> None:
        if (encoded := self._session.desk.room.get("logo")) == self._shown:
            return
        self._shown, image = encoded, logo_image(encoded)
        self._choose.set_title(tr("Choose a logo…") if image.isNull() else tr("Change…"))
        for widget in (self._picture, self._remove):
            widget.setVisible(not image.isNull())
        if not image.isNull():
            thumbnail = QPixmap.fromImage(image.scaled(_THUMBNAIL * 2, _KEEP_SHAPE, _SMOOTH))
            thumbnail.setDevicePixelRatio(2)
            self._picture.setPixmap(thumbnail)
