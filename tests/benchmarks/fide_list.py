"""Memory and time to refresh 288 entrants from a FIDE list of two million players, and to
find one player in it.

python -m tests.benchmarks.fide_list [txt|xml]     (Linux or macOS)
"""

import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.files.files import FIDE_HEADER, fide_line, fide_xml

PLAYERS, ENTRANTS, BLOCK = 2_000_000, 288, 10_000
FIRST_ID = 10_000_000
ENTERED = range(FIRST_ID, FIRST_ID + PLAYERS, PLAYERS // ENTRANTS)[:ENTRANTS]
WRCDESK = [sys.executable, "-m", "wrcdesk"]
SYLLABLES = [consonant + vowel for consonant in "bdklmnrstv" for vowel in "aeiou"]
SEARCHING = """
import resource, sys, time
from pathlib import Path
from wrcdesk.files.read.fide_search import FideIndex

index, start = FideIndex(), time.process_time()
for _ in index.read(Path(sys.argv[1])):
    pass
reading, times = time.process_time() - start, []
for typed in ("k", "kasa", "kasaro vi", "ka ma", "ka ma ri", "nobody", "11999999", "5"):
    start = time.process_time()
    index.find(typed, 50)
    times.append((time.process_time() - start, typed))
unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
print(f"  search: {index.players} read in {reading:.1f} s of CPU, peak {peak:.0f} MB;", end=" ")
print("slowest of 8 searches {:.2f} s, for {!r}".format(*max(times)))
"""
IN_THE_WINDOW = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.support.organizer import Organizer
from wrcdesk.gui.shell.window import prepare_application

prepare_application(application := QApplication([]))
organizer = Organizer(Path(sys.argv[1]).parent)
organizer.window.open_event(Path(sys.argv[1]))
organizer.session.import_requested.emit("ratings")
organizer.settle()
organizer.type(Path(sys.argv[2]).name)
while "Looking up" in organizer.reads():
    organizer.settle()
organizer.click("Import")
print(organizer.session.desk.latest.sentence)
organizer.leave()
"""


def write_list(path, kind):
    """Returns its unpacked size."""
    entry = fide_xml if kind == "xml" else lambda *a, **k: fide_line(*a, **k) + "\r\n"
    template, chance = entry("#" * 8, "@" * 24, rating=2000), random.Random(1)

    def player(fide_id):
        name = ", ".join("".join(chance.choices(SYLLABLES, k=k)).title() for k in (4, 2))
        name = f"Player {fide_id}" if int(fide_id) in ENTERED else name
        return template.replace("#" * 8, fide_id).replace("@" * 24, name.ljust(24))

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(f"list.{kind}", "w") as file:
            file.write(b"<playerslist>\n" if kind == "xml" else f"{FIDE_HEADER}\r\n".encode())
            for start in range(FIRST_ID, FIRST_ID + PLAYERS, BLOCK):
                ids = map(str, range(start, start + BLOCK))
                file.write("".join(map(player, ids)).encode())
            file.write(b"</playerslist>\n" * (kind == "xml"))
        return archive.infolist()[0].file_size


def measure(door, command):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    said = process.stdout.read()
    _, _, used = os.wait4(process.pid, 0)
    assert f"Updated {ENTRANTS} players" in said, said
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"  {door}: peak {peak:.0f} MB, {used.ru_utime + used.ru_stime:.1f} s of CPU")


def main(kinds):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {"WRCDESK_HOME": name, "QT_QPA_PLATFORM": "offscreen"}
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"
        event, entries, listed = folder / "event.wrcdesk", folder / "in.csv", folder / "list.zip"
        entries.write_text("name,fide_id\n" + "".join(f"Player {n},{n}\n" for n in ENTERED))

        def run(verb, *words):
            subprocess.run([*WRCDESK, verb, event, *words], check=True, capture_output=True)

        run("new", "--format", "hybrid")
        run("import", "players", entries)
        for kind in kinds:
            print(f"{kind}, zipped, {write_list(listed, kind) / 1e6:.0f} MB unpacked")
            measure("command line", [*WRCDESK, "import", event, "ratings", listed])
            run("undo")
            measure("window", [sys.executable, "-c", IN_THE_WINDOW, event, listed])
            run("undo")
            subprocess.run([sys.executable, "-c", SEARCHING, listed], check=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["txt", "xml"])
