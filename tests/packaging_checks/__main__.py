"""Build and install the last commit in every way, and run whole events from each, offline.

    python -m tests.packaging_checks [wheel] [git] [setup] [folder] [windows] [--python PYTHON]

For Linux. The work is done in a fresh clone. Bundles that pass are copied to dist/, and pictures
of their windows go to build/checks/. docs/contributing/building.md lists the tools that this needs.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "build" / "checks"
WAYS = ("wheel", "git", "setup", "folder", "windows")
BUILT = {"wheel": "*.whl", "folder": "*-linux-*", "windows": "*-windows.zip"}


def run(*command, cwd=None):
    if subprocess.call(list(map(str, command)), cwd=cwd):
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def build(way, clone, python):
    run(python, clone / "packaging" / "build.py", way)
    (built,) = (clone / "dist").glob(BUILT[way])
    return built


def installed(source, scratch, python):
    run(python, "-m", "venv", scratch / "environment")
    programs = scratch / "environment" / "bin"
    run(programs / "pip", "install", "--quiet", "--disable-pip-version-check", source, cwd=scratch)
    return [programs / "wrcdesk"]


def check_languages(way, built):
    """Our catalogues; and Qt's, where Qt is inside."""
    paths = built.rglob("*") if built.is_dir() else map(Path, zipfile.ZipFile(built).namelist())
    held = {end for path in paths for end in (path.name, "/".join(path.parts[-3:]))}
    codes = [folder.name for folder in (ROOT / "resources" / "locale").iterdir()]
    wanted = {f"{code}/LC_MESSAGES/wrcdesk.{kind}" for code in codes for kind in ("po", "mo")}
    wanted |= {f"qtbase_{code}.qm" for code in codes if way != "wheel"}
    if lacking := wanted - held:
        sys.exit(f"{built.name} lacks {', '.join(sorted(lacking))}")


def keep(built):
    kept = ROOT / "dist" / built.name
    kept.parent.mkdir(exist_ok=True)
    shutil.rmtree(kept, ignore_errors=True)
    (shutil.copytree if built.is_dir() else shutil.copy)(built, kept)


def check(way, clone, scratch, python):
    scratch.mkdir()
    built = build(way, clone, python) if way in BUILT else None
    if built:
        check_languages(way, built)
    if way == "setup":
        subject = [python, clone / "packaging" / "run.py"]
        run(*subject, "--version")
    elif way in ("wheel", "git"):
        subject = installed(built or f"git+{clone.as_uri()}", scratch, python)
    else:
        subject = [built]
    no_network = ["unshare", "--net", *["--map-root-user"] * (os.geteuid() != 0)]
    offline = [sys.executable, "-m", "tests.packaging_checks.offline"]
    run(*no_network, *offline, way, scratch, PICTURES / way, *subject, cwd=ROOT)
    if built:
        keep(built)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("ways", nargs="*", metavar="WAY", help="all of them by default")
    parser.add_argument("--python", default=sys.executable, help="to build and install with")
    request = parser.parse_args()
    if unknown := set(request.ways) - set(WAYS):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(WAYS)}")
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "clone")
        run("git", "clone", "--quiet", ROOT, clone)
        for way in request.ways or WAYS:
            print(f"{way}:", flush=True)
            began = time.monotonic()
            check(way, clone, Path(scratch, way), request.python)
            print(f"{way}: passed in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
