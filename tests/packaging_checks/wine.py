"""A private Wine, in which the Windows zip can run."""

import os
import subprocess
from contextlib import contextmanager

# Qt imports these from Windows. Wine 8 lacks the first and aborts in the second, so each gets a
# stand-in that answers "nothing": no legacy text codecs, no colour profile. They are not shipped.
STAND_INS = {
    "icuuc": """UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_open ucnv_close
        ucnv_reset ucnv_getMaxCharSize ucnv_getName ucnv_getToUCallBack ucnv_getFromUCallBack
        ucnv_setToUCallBack ucnv_setFromUCallBack ucnv_cbToUWriteUChars ucnv_cbFromUWriteUChars
        ucnv_toUnicode ucnv_fromUnicode ucnv_toUCountPending ucnv_fromUCountPending
        ucnv_getStandardName ucnv_getAvailableName ucnv_countAvailable""",
    "mscms": "OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile",
}


@contextmanager
def wine(prefix):
    """Yields a function that adds the stand-ins, which only the window needs."""
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    prefix.mkdir()

    def add_stand_ins():
        for name, functions in STAND_INS.items():
            source = [
                f"__declspec(dllexport) void *{f}() {{ return 0; }}" for f in functions.split()
            ]
            library = prefix / "drive_c" / "windows" / "system32" / f"{name}.dll"
            library.unlink(missing_ok=True)
            compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", library]
            subprocess.run(compiler, input="\n".join(source).encode(), check=True)
        os.environ["WINEDLLOVERRIDES"] = f"{','.join(STAND_INS)}=n"

    subprocess.run(["wineserver", "--persistent"], **quiet)
    try:
        subprocess.run(["wineboot", "--init"], **quiet)
        yield add_stand_ins
    finally:
        # Only the server of this prefix.
        subprocess.run(["wineserver", "--kill"], check=False)
