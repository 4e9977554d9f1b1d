"""Set up a private environment on first use, then start wrcdesk or its tests.

    python packaging/run.py [ARGUMENTS]       the app; arguments as for `wrcdesk`
    python packaging/run.py test [ARGUMENTS]  the tests; arguments as for pytest

Standard library only. Once set up, it needs no network.
"""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEBIAN_LIBRARIES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon0 libgssapi-krb5-2"
)


def install(extra: str) -> None:
    """Install once for each state of pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{name}" for name in (extra or "app", "dev")]
    if PYTHON.exists() and any(s.exists() and s.read_text() == wanted for s in stamps):
        return
    print("Setting up wrcdesk. This needs the internet, once.", file=sys.stderr)
    has_pip = PYTHON.exists() and PYTHON.with_name("pip" + PYTHON.suffix).exists()
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up_before = any(stamp.exists() for stamp in stamps)
    if set_up_before:
        os.environ["PIP_RETRIES"] = "0"
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT) == 0:
        stamps[0].write_text(wanted)
    elif set_up_before:
        # At a venue, a checkout that was updated on the way must still start.
        print("The libraries could not be updated. Trying those that are here.", file=sys.stderr)
    else:
        sys.exit("The libraries could not be installed. Check the connection, and try again.")


def require_qt() -> None:
    probe = [str(PYTHON), "-c", "import PySide6.QtWidgets, PySide6.QtPdf"]
    answer = subprocess.run(probe, capture_output=True, text=True, check=False)
    if answer.returncode:
        library = re.search(r"\S+\.so[.\d]*(?=: cannot open)", answer.stderr)
        if not library:
            sys.exit(f"Qt does not start on this computer:\n{answer.stderr}")
        sys.exit(
            f"The system library {library[0]} is missing. On Debian or Ubuntu:\n"
            f"    sudo apt install {DEBIAN_LIBRARIES}"
        )


def main(arguments: list[str]) -> int:
    if not (3, 11) <= sys.version_info[:2] <= (3, 15):
        sys.exit(f"wrcdesk needs Python 3.11 to 3.15; this is {sys.version.split()[0]}.")
    # The environment remembers where the checkout was, which on a USB stick keeps changing.
    os.environ["PYTHONPATH"] = str(ROOT)
    if arguments[:1] == ["test"]:
        install("dev")
        require_qt()
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-P", "-m", "wrcdesk", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
