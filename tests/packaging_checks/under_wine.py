"""The tests, and a round's printing, with Windows Python and Qt's Windows plugin under Wine 10.

    python -m tests.packaging_checks.under_wine print
    python -m tests.packaging_checks.under_wine test [--minutes N] [FOLDER_OR_FILE ...]

For Debian, as root, with debootstrap, iproute2, micromamba, gcc-mingw-w64-x86-64-win32 and CUPS.
The first use puts Debian 13 and Python into --work. Each run works on a copy of the checkout, with
no network, and with a CUPS server of its own for a printer. What it writes goes to --work/out.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
from collections import Counter
from pathlib import Path

from packaging.requirements import Requirement

from tests.packaging_checks.wine import build_stand_in
from tests.support.cups import private_cups

ROOT = Path(__file__).resolve().parents[2]
_DEBIAN = """wine wine64 xvfb xauth openbox libcups2t64 fonts-dejavu-core libfontconfig1
    libfreetype6 libxrandr2 libxi6 libxcursor1 libxinerama1 libxrender1"""
_WINDOWS = {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows"}
_ENVIRONMENT = {
    "PATH": "/usr/bin",
    "HOME": "/root",
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    # No installers for .NET and the browser, and no debugger to wait in after a crash.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=d;mscms=n",
    "WINEPATH": r"Z:\python;Z:\python\Library\bin",
    "PYTHONIOENCODING": "utf-8",
    "WRCDESK_TEST_PLATFORM": "windows",
}
_PYTHON = "/usr/lib/wine/wine64 /python/python.exe"
_OUTCOME = re.compile(r"^tests.+::.+ (PASSED|FAILED|ERROR|SKIPPED)\b", re.MULTILINE)


def run(*command):
    subprocess.run(list(map(str, command)), check=True)


def set_up(debian):
    if not (debian / "usr/lib/wine").exists():
        run("unshare", "--mount", "debootstrap", "--variant=minbase", "trixie", debian)
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *_DEBIAN.split()]
        run("chroot", debian, "env", "DEBIAN_FRONTEND=noninteractive", *install)
    if not (python := debian / "python").exists():
        source = ["--override-channels", "--channel=conda-forge", "--platform=win-64"]
        run("micromamba", "create", "-y", "-q", f"--prefix={python}", *source, "python=3.11")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    listed = map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"])
    # pip reads markers as for this system, so it would also miss pytest's colorama.
    wanted = ["colorama"] + [
        f"{each.name}{each.specifier}"
        for each in listed
        if each.name not in ("ruff", "mypy") and (not each.marker or each.marker.evaluate(_WINDOWS))
    ]
    if not (stamp := python / "installed").exists() or stamp.read_text() != str(wanted):
        target = [f"--target={python}/Lib/site-packages", "--upgrade", "--python-version=3.11"]
        wheels = ["--platform=win_amd64", "--only-binary=:all:"]
        run(sys.executable, "-m", "pip", "install", "--quiet", *target, *wheels, *wanted)
        stamp.write_text(str(wanted))
    for name in ("icuuc", "mscms"):
        if not (python / f"{name}.dll").exists():
            build_stand_in(name, python)


def copy_checkout(debian):
    shutil.rmtree(copy := debian / "srv" / "wrcdesk", ignore_errors=True)
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "dist", "__pycache__"))
    (debian / "python/Lib/site-packages/wrcdesk.pth").write_text(r"Z:\work\wrcdesk")


def in_wine(debian, cups, command, log, seconds):
    """Whether it ended in time. Whatever it started ends with it."""
    session = f"""cd /srv/wrcdesk; mkdir -p ~/.wine; openbox 2>/dev/null & wineserver --persistent
        [ -e ~/.wine/system.reg ] || /usr/lib/wine/wine64 winecfg -v win10
        {command} | cat; wineserver --kill; wineserver --wait"""
    environment = [f"{name}={value}" for name, value in (_ENVIRONMENT | cups.environment).items()]
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", "sh", "-c", session]
    # The run's own loopback, for the phones.
    steps = [["ip", "link", "set", "lo", "up"], ["mount", "-t", "proc", "proc", debian / "proc"]]
    steps.append(["mount", "-t", "tmpfs", "tmpfs", debian / "tmp"])
    shared = {"/dev": "/dev", cups.folder: cups.folder, ROOT.parent / "shared": "/srv/shared"}
    for source, inside in shared.items():
        if Path(source).exists():
            steps.append(["mount", "--mkdir", "--bind", source, f"{debian}{inside}"])
    steps.append(["chroot", debian, "env", "-i", *environment, *screen])
    script = " && ".join(shlex.join(map(str, step)) for step in steps)
    apart = ["unshare", "--mount", "--net", "--pid", "--kill-child", "sh", "-c", script]
    with log.open("w") as out:
        try:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": out}
            subprocess.run(apart, **streams, timeout=seconds, check=False)
        except subprocess.TimeoutExpired:
            return False
    return True


def test(debian, cups, out, parts, minutes):
    """A process for each part, one after another, so that a crash costs only the rest of one."""
    folders = sorted({file.parent.relative_to(ROOT) for file in ROOT.glob("tests/*/test_*.py")})
    deadline, all_passed = time.monotonic() + 60 * minutes, True
    for part in map(Path, parts or folders):
        if (left := deadline - time.monotonic()) <= 0:
            print(f"{part}: not reached")
            all_passed = False
            continue
        log = out / f"{part.stem}.log"
        options = "-v --tb=short -o faulthandler_timeout=150 -o faulthandler_exit_on_timeout=true"
        in_time = in_wine(debian, cups, f"{_PYTHON} -u -m pytest {options} {part}", log, left)
        said = log.read_text(errors="replace")
        counts, collected = Counter(_OUTCOME.findall(said)), re.search(r"collected (\d+)", said)
        ended = re.search(r"^=+ .* in [\d.]+s.* =+$", said, re.MULTILINE)
        end = "" if ended else "; crashed" if in_time else "; out of time"
        told = ", ".join(f"{count} {word.lower()}" for word, count in counts.items())
        print(f"{part}: of {collected[1] if collected else '?'}, {told}{end}", flush=True)
        all_passed &= bool(ended) and not re.search("failed|error", ended[0])
    return all_passed


def print_a_round(debian, cups, out, minutes):
    log = out / "print.log"
    in_wine(debian, cups, f"{_PYTHON} -u -m tests.benchmarks.spool", log, 60 * minutes)
    print(log.read_text(errors="replace"))
    for document, about in (jobs := cups.jobs()):
        (file := out / f"{about['job-id']}.ps").write_bytes(document)
        pages = [len(page) for page in re.split(b"%%Page:", document)[1:]]
        size = f"{len(document) / 1e6:.1f} MB, the largest page {max(pages) / 1e3:.0f} KB"
        print(f"{file}: {len(pages)} pages of PostScript, {size}")
    return bool(jobs)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["print", "test"])
    parser.add_argument("parts", nargs="*", metavar="FOLDER_OR_FILE")
    parser.add_argument("--minutes", type=float, default=120, help="the time limit")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "wine")
    request = parser.parse_intermixed_args()
    debian, out = request.work.resolve() / "debian", request.work / "out"
    out.mkdir(parents=True, exist_ok=True)
    set_up(debian)
    copy_checkout(debian)
    with private_cups() as cups:
        cups.add_queue("laser")
        if request.what == "print":
            return print_a_round(debian, cups, out, request.minutes)
        return test(debian, cups, out, request.parts, request.minutes)


if __name__ == "__main__":
    sys.exit(not main())
