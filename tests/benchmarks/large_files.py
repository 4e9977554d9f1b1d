"""CPU time and peak memory until an oversized entry list gets its answer. Linux only.

python -m tests.benchmarks.large_files
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.files.files import xlsx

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
}


def main():
    for title, make in FILES.items():
        with tempfile.TemporaryDirectory() as folder:
            event, file = Path(folder, "event.wrcdesk"), Path(folder, "list")
            file.write_bytes(make())
            for words in (["new", event, "--format", "wrc"], ["import", event, "players", file]):
                command = [sys.executable, "-c", MEASURED, *words]
                done = subprocess.run(command, capture_output=True, text=True, check=True)
            print(f"{title}: {done.stdout.splitlines()[-1]}")


if __name__ == "__main__":
    main()
