"""Every single slip in a pile of four sheets, typed into the real window."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.support.organizer import Organizer
from tests.support.piles import PILES, sit_down
from tests.support.typist import try_slips
from wrcdesk.gui.shell.window import prepare_application

COUNTED = ("slips", "stopped", "harmless", "waiting")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    prepare_application(QApplication([]))
    print("| Sheets | Typed | Slips | Stopped | Harmless | Waiting | Wrong |")
    print("|---|---|--:|--:|--:|--:|--:|")
    faults = []
    for name in PILES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WRCDESK_HOME"] = folder
            organizer = Organizer(Path(folder))
            pile = sit_down(organizer, name, printed=True)
            for with_codes in (False, True):
                counts, wrong = try_slips(organizer, pile, with_codes)
                figures = " | ".join(
                    f"{n:,}" for n in (*map(counts.__getitem__, COUNTED), len(wrong))
                )
                print(f"| {name} | {'Code' if with_codes else 'Number'} | {figures} |", flush=True)
                faults += wrong
            organizer.leave()
    print(*map(repr, faults), sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
