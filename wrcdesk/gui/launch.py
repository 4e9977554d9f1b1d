"""Starting the window, or saying in plain words why it cannot start."""

import gc
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from wrcdesk.core.i18n import tr

_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


def _missing_library(error: Exception) -> str:
    library = re.search(r"[\w.+-]+\.so[.\d]*(?=: cannot open)", str(error))
    if not library:
        return tr("Qt does not start on this computer: {error}", error=error)
    text = tr("The system library {name} is missing. On Debian or Ubuntu:", name=library[0])
    return f"{text}\n    sudo apt install {_DEBIAN_PACKAGES}"


def _obstacle() -> str:
    """Qt itself would abort the process."""
    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401
    except ImportError as error:
        return _missing_library(error)
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return ""
    if os.environ.get("WAYLAND_DISPLAY"):
        return ""
    if not os.environ.get("DISPLAY"):
        return tr("There is no display to open the window on. For commands: wrcdesk --help")
    import ctypes

    plugins = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        return _missing_library(error)
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves.
    if xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None))):
        return tr("The display {name} does not answer.", name=os.environ["DISPLAY"])
    return ""


def _leave_out_openssl() -> None:
    """Python has its own hashes, and an app with no network needs nothing else of those 4 MB."""
    sha2 = "_sha2" if sys.version_info >= (3, 12) else "_sha256"
    if all(map(find_spec, (sha2, "_md5", "_sha1", "_sha3", "_blake2"))):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def launch(path: Path | None, sample: str | None) -> int:
    _leave_out_openssl()
    # Starting makes many objects and no garbage, so looking for some is wasted.
    gc.disable()
    if obstacle := _obstacle():
        print(f"wrcdesk: {obstacle}", file=sys.stderr)
        return 1
    from PySide6.QtWidgets import QApplication

    from wrcdesk.gui.safety.errors import install_error_hook
    from wrcdesk.gui.shell.window import MainWindow, prepare_application

    application = QApplication(sys.argv[:1])
    prepare_application(application)
    install_error_hook()
    window = MainWindow()
    if sample:
        window.open_sample(sample)
    elif path:
        window.open_event(path)
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()
