"""The PyInstaller folder, for the system that this runs on. build.py starts it."""

import json
import platform
import shutil
import sys
from importlib import metadata
from pathlib import Path

import branding
import licences
import PyInstaller.__main__
from build import BUILD, DIST, HERE

from wrcdesk import __version__

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"wrcdesk-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def main() -> None:
    work, folder = BUILD / "folder", DIST / NAME
    places = [f"--workpath={work}", f"--distpath={work / 'made'}"]
    PyInstaller.__main__.run([str(HERE / "wrcdesk.spec"), "-y", "--log-level=WARN", *places])
    shutil.rmtree(folder, ignore_errors=True)
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(work / "made" / "wrcdesk.app", folder)
    else:
        shutil.move(work / "made" / "wrcdesk", folder)

    libraries = [*licences.needed(sys.path, {}).values(), metadata.distribution("pyinstaller")]
    works = [licences.this_python(), *map(licences.library, libraries)]
    if SYSTEM == "linux":
        binaries = json.loads((work / "wrcdesk" / "binaries.json").read_text(encoding="utf-8"))
        works += licences.system_libraries(Path(b) for b in binaries if "site-packages" not in b)
        shutil.copytree(HERE / "linux", folder / "desktop")
        shutil.copy(branding.SVG, folder / "desktop")
    licences.write_licences(folder / "licences", works)
    (folder / "VERSION.txt").write_text(f"wrcdesk {__version__}\n", encoding="utf-8")
    print(f"Built {folder}")


if __name__ == "__main__":
    main()
