"""Starting the window, or saying in plain words why it cannot start."""

import gc
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wrcdesk.core.i18n import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libgssapi-krb5-2"
)


def _missing_library(error: Exception) -> str:
    library = re.search(r"[\w.+-]+\.so[.\d]*(?=: cannot open)", str(error))
    if not library:
        return tr("Qt does not start on this computer: {error}", error=error)
    text = tr("The system library {name} is missing. On Debian or Ubuntu:", name=library[0])
    return f"{text}\n    sudo apt install {_DEBIAN_PACKAGES}"


def _why_no_window(message: str) -> str:
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return message
    if not (display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return tr("There is no display to open the window on. For commands: wrcdesk --help")
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return _missing_library(error)
    return tr("The display {name} does not answer.", name=display)


def _start_qt() -> "QApplication":
    """Where Qt would abort for want of a display, explain and exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    def explain(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"wrcdesk: {_why_no_window(message)}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(explain)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application


def launch(path: Path | None, sample: str | None) -> int:
    try:
        application = _start_qt()
    except ImportError as error:
        print(f"wrcdesk: {_missing_library(error)}", file=sys.stderr)
        return 1
    from wrcdesk.gui.language import speak_as_chosen
    from wrcdesk.gui.safety.errors import install_error_hook
    from wrcdesk.gui.shell.window import MainWindow, prepare_application

    speak_as_chosen()
    prepare_application(application)
    install_error_hook()
    window = MainWindow()
    if sample:
        window.open_sample(sample)
    elif path:
        window.open_event(path)
    window.show()
    gc.freeze()
    # Standings are made of many small rows and no cycles. At the usual rate, looking for some
    # takes a third of the time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return application.exec()
