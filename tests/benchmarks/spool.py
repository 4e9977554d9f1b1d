"""A round of 256 players, painted for the default printer as on Windows and macOS. It prints!

    python -m tests.benchmarks.spool

`tests.packaging_checks.under_wine print` runs it with a printer that is a file. The time runs from
the first layout until the system has taken the last page.
"""

import os
import time
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.support import wrc_events
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing.spooling import new_printer, spool
from wrcdesk.paper.edition import Edition
from wrcdesk.paper.pdf import Press

ROUND = ["pairings", "pairings-by-name", "table-cards", "score-sheets"]
WINDOWS_SPOOL = Path(os.environ.get("SYSTEMROOT", ""), "system32", "spool", "PRINTERS")


def main():
    application = QApplication([])
    facts, wrc = wrc_events.qualified(256, rounds=2), format_named("wrc")
    documents = [compose(wrc, facts, key, Scope("Q1")) for key in ROUND]
    press = Press(documents, Edition("World Riichi Championship", 1, datetime.now()))
    printer, start = new_printer("A round", "a4"), time.monotonic()
    list(press.lay_out())
    sizes = [sum(f.stat().st_size for f in WINDOWS_SPOOL.glob("*")) for _ in spool(press, printer)]
    seconds = time.monotonic() - start
    print(f"{press.page_count} pages in {seconds:.1f} s, on {application.platformName()}")
    if any(sizes):
        pages = sorted((after - before for before, after in pairwise(sizes)), reverse=True)
        largest = ", ".join(f"{size / 1e3:.0f}" for size in pages[:10])
        print(f"Spool file: {sizes[-1] / 1e6:.1f} MB; the largest pages, in KB: {largest}")


if __name__ == "__main__":
    main()
