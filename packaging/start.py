"""Where a bundle starts: what differs from an installed `wrcdesk` is put right here."""

import io
import os
import sys
import traceback

from wrcdesk.__main__ import main


def _keep_libraries_to_ourselves() -> None:
    """`lp` and the file manager must load the system's libraries, not the bundle's."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # So a search's process has to set the path up again for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _main_without_console() -> int:
    """A double-click that fails must not fail in silence."""
    import ctypes

    sys.stdout = sys.stderr = said = io.StringIO()
    try:
        code = main()
    except Exception:
        traceback.print_exc()
        code = 1
    except SystemExit as end:
        code = 1 if end.code else 0
    if code and said.getvalue():
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, said.getvalue()[-1500:], "wrcdesk", error_icon)
    return code


if __name__ == "__main__":
    # multiprocessing then starts the program itself again, and not a Python.
    sys.frozen = True
    if sys.platform == "linux":
        _keep_libraries_to_ourselves()
    sys.exit(_main_without_console() if sys.platform == "win32" and not sys.stderr else main())
