"""Take the manual's pictures from the real window: `python -m tests.pictures [MODULE...]`.

Each module beside this one has `take(organizer, save)`, where `save(name, picture=None)` stores
the window, or the given widget or image, as docs/images/NAME.png.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication, QWidget

from tests.support.organizer import Organizer
from wrcdesk.gui.shell.window import prepare_application

HERE = Path(__file__).parent
IMAGES = HERE.parents[1] / "docs" / "images"


def take(module):
    def save(name, picture=None):
        organizer.settle()
        picture = organizer.front if picture is None else picture
        path = IMAGES / f"{name}.png"
        (picture.grab() if isinstance(picture, QWidget) else picture).save(str(path))
        Image.open(path).convert("RGB").save(path, optimize=True)
        print(path.name)

    with tempfile.TemporaryDirectory() as folder:
        os.environ["WRCDESK_HOME"] = folder
        prepare_application(QApplication.instance())
        organizer = Organizer(Path(folder))
        import_module(f"tests.pictures.{module}").take(organizer, save)
        organizer.leave()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    for name in sys.argv[1:] or sorted(path.stem for path in HERE.glob("[a-z]*.py")):
        take(name)
