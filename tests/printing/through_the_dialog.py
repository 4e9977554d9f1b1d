"""Prints the rules in force to FOLDER/printed.pdf by keys, with Qt's own dialog and QPrinter.

It is a process of its own so that Qt can be kept from loading the machine's print service.
"""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.organizer import Organizer
from wrcdesk.gui.shell.window import prepare_application

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    application = QApplication([])
    application.setLibraryPaths([])
    prepare_application(application)
    organizer = Organizer(folder)
    organizer.open_new()
    organizer.session.print_requested.emit("rules", "")
    organizer.press("Return")
    organizer.dialog.findChild(QLineEdit, "filename").setText(str(folder / "printed.pdf"))
    organizer.press("Return")
    while organizer.dialog:
        organizer.settle()
    organizer.leave()
