"""The tests, with the oldest version of each library that pyproject.toml allows.

    python -m tests.packaging_checks.oldest [PYTEST ARGUMENTS]

The environment is kept in build/oldest.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def oldest(text):
    """pillow>=11 as pillow==11.0.0.*, which also suits Qt's versions of four parts."""
    wanted = Requirement(text)
    bounds = [each.version for each in wanted.specifier if each.operator in (">=", "==")]
    assert bounds, f"{wanted.name} has no lower bound"
    version = ".".join([*bounds[0].split("."), "0", "0"][:3])
    return f"{wanted.name}=={version}.*" + (f"; {wanted.marker}" if wanted.marker else "")


if __name__ == "__main__":
    environment = ROOT / "build" / "oldest"
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    pins = list(map(oldest, PROJECT["dependencies"]))
    checkers = ("ruff", "mypy")
    tools = [t for t in PROJECT["optional-dependencies"]["dev"] if not t.startswith(checkers)]
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, *pins, *tools], check=True)
    print(*pins, sep="\n", flush=True)
    with_checkout = os.environ | {"PYTHONPATH": str(ROOT)}
    sys.exit(subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT, env=with_checkout))
