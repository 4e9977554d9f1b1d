"""Build wrcdesk for a venue with no internet. The results go to dist/.

    python packaging/build.py wheel      for pip
    python packaging/build.py folder     a folder for this kind of computer, which needs no Python
    python packaging/build.py windows    a zip for Windows, made on Linux

Standard library only. The build's own tools go into build/environment, so that a bundle holds
what the wheel declares and nothing that happens to be installed beside it.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON = BUILD / "environment" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
TOOLS = ["pyinstaller>=6.10", "pefile", "packaging"]
BUNDLERS = {"folder": "folder.py", "windows": "windows_zip.py"}
WINDOWS_TOOLS = {
    "micromamba": "It fetches Python for Windows from conda-forge.",
    "x86_64-w64-mingw32-gcc": "On Debian or Ubuntu: sudo apt install gcc-mingw-w64-x86-64-win32",
}


def run(*command: object) -> None:
    words = list(map(str, command))
    if subprocess.call(words, cwd=ROOT):
        sys.exit(f"The build stopped at: {' '.join(words)}")


def build_wheel() -> Path:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", BUILD / "environment")
    for old in DIST.glob("wrcdesk-*.whl"):
        old.unlink()
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", DIST, ROOT)
    (wheel,) = DIST.glob("wrcdesk-*.whl")
    print(f"Built {wheel}", flush=True)
    return wheel


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", nargs="+", choices=["wheel", *BUNDLERS])
    targets = parser.parse_args().targets
    for tool, advice in WINDOWS_TOOLS.items():
        if "windows" in targets and not shutil.which(tool):
            sys.exit(f"The Windows zip needs {tool}. {advice}")
    wheel = build_wheel()
    if bundlers := [script for target, script in BUNDLERS.items() if target in targets]:
        run(*PIP, "install", "--no-compile", *TOOLS, wheel)
        # pip keeps an older build that has the same version number.
        run(*PIP, "install", "--no-compile", "--no-deps", "--force-reinstall", wheel)
        for script in bundlers:
            run(PYTHON, HERE / script)


if __name__ == "__main__":
    main()
