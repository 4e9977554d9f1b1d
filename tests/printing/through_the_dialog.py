"""Prints a document by keys, with Qt's own dialog and QPrinter, and writes what the window says.

    python -m tests.printing.through_the_dialog FOLDER PAPER [SIZE TO CHOOSE IN THE DIALOG]

It is a process of its own, so that Qt knows no print server but the one in CUPS_SERVER.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from tests.support.organizer import Organizer
from tests.support.wrc_events import Enter
from wrcdesk.gui.shell.window import prepare_application


def choose_in_properties(size):
    properties = QApplication.activeModalWidget()
    sizes = properties.findChild(QComboBox, "pageSizeCombo")
    sizes.setCurrentIndex(sizes.findText(size))
    properties.accept()


if __name__ == "__main__":
    assert os.environ["CUPS_SERVER"]
    folder, paper, *size = sys.argv[1:]
    prepare_application(application := QApplication([]))
    organizer = Organizer(Path(folder))
    organizer.open_new(play=[Enter(4)])
    organizer.session.set_room("badge-back", os.environ.get("BADGE_BACK"))
    organizer.session.set_room("paper", paper)
    organizer.session.print_requested.emit(os.environ.get("DOCUMENT", "rules"), "")
    organizer.press("Return")
    if isinstance(organizer.dialog, QPrintDialog):
        if size:
            QTimer.singleShot(0, lambda: choose_in_properties(*size))
            organizer.dialog.findChild(QPushButton, "properties").click()
            organizer.settle()
        organizer.press("Return")
        organizer.wait_for(lambda: not organizer.dialog or "does not take" in organizer.reads())
    print(organizer.reads())
    organizer.leave()
