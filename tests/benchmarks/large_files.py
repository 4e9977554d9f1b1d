"""CPU time and peak memory until an oversized entry list or plan gets its answer. Linux only.

python -m tests.benchmarks.large_files
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.files.files import xlsx
from tests.files.test_workbooks import edited

MEASURED = """
import re, sys, time
from wrcdesk.__main__ import main
main(sys.argv[1:])
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(f"{time.process_time():.1f} s, {int(peak) // 1000} MB")
"""


def sparse(sheet):
    sheet.write_column(0, 0, ["name", "Ann Lee"])
    sheet.write("SE9991", "x")


FILES = {
    "60 sparse sheets": lambda: xlsx(**{f"S{n}": sparse for n in range(60)}),
    "A page of wide colspans": lambda: b"<table>" + b"<tr><td colspan=499>x" * 290_000,
    "A page of 3 million cells": lambda: b"<table>" + (b"<tr>" + b"<td></td>" * 100) * 30_000,
    "A workbook of 800,000 cells": lambda: xlsx(A=[[1] * 20] * 20_000, B=[[1] * 20] * 20_000),
    "A CSV of 23 MB": lambda: b"name" + b",a" * 9 + (b"\nAnn Lee" + b",abcdefg" * 9) * 290_000,
    "48 KB of unclosed tags": lambda: b"<table><tr><td>name" + b"<a " * 16_000,
    "A negative column range": lambda: edited(
        xlsx(A=[["name"]]),
        ("<sheetData>", '<cols><col min="-99999999" max="1" hidden="1"/></cols><sheetData>'),
    ),
}
PLANS = {
    "A plan with a key of 20,000 dots": "a" + ".a" * 20_000 + " = 1",
    "A plan of 20,000 bands": "[[stage]]\n[[stage]]\nband = [" + "{takes=4}," * 20_000 + "]",
}


def measured(*words):
    command = [sys.executable, "-c", MEASURED, *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()[-1]


def main():
    for title, content in (FILES | PLANS).items():
        with tempfile.TemporaryDirectory() as folder:
            event, file = Path(folder, "event.wrcdesk"), Path(folder, "list")
            file.write_bytes(content.encode() if title in PLANS else content())
            if title in PLANS:
                print(f"{title}: {measured('new', event, '--format', 'wrc', '--plan', file)}")
            else:
                measured("new", event, "--format", "wrc")
                print(f"{title}: {measured('import', event, 'players', file)}")


if __name__ == "__main__":
    main()
