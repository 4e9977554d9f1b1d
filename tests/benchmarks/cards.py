"""640 table cards against a bare reportlab loop, badges against table cards, and every document
at ten times the field.

    python -m tests.benchmarks.cards [--runs N]

CPU time with the fonts loaded, as the median of runs in which the sides take turns. wrcdesk starts
each run from fresh facts and with no text measured. The bare loop draws the same strings, in the
same embedded fonts, with one `drawString` each and no fitting, lines or rotation.
"""

import argparse
import gc
import io
import pickle
import time
from datetime import datetime
from functools import partial
from statistics import median

from reportlab.pdfgen.canvas import Canvas

from tests.support import hybrid_events, wrc_events
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.paper.edition import Edition
from wrcdesk.paper.fonts import BOLD, REGULAR, font
from wrcdesk.paper.pdf import font_warning, pdf_of
from wrcdesk.paper.typesetting import set_line

EDITION = Edition("World Riichi Championship", 1, datetime(2027, 7, 3, 9, 30))
TIMETABLE = {"start.Q1": "2027-07-03 09:30", "per-day": "4", "break": "15", "lunch": "60"}
GROWING = ["pairings", "pairings-by-name", "table-cards", "score-sheets", "results", "players"]


def ours(format_key, facts, key, code):
    facts = pickle.loads(pickle.dumps(facts))
    set_line.cache_clear()
    gc.collect()
    start = time.process_time()
    documents = [compose(format_named(format_key), facts, key, Scope(code))]
    font_warning(documents, EDITION.event)
    pdf_of(documents, EDITION)
    return time.process_time() - start


def bare(document):
    gc.collect()
    start = time.process_time()
    canvas = Canvas(io.BytesIO())
    for page, sheet in enumerate(document.sheets, start=1):
        tent = sheet.content
        bold = [EDITION.event, tent.number, *(place.name.text for place in tent.places)]
        regular = [document.subtitle, tent.word, *(place.detail for place in tent.places)]
        foot = [
            f"{EDITION.event} · {document.title} · {document.subtitle}",
            f"2027-07-03 09:30 · revision 1 · Page {page} of {len(document.sheets)}",
        ]
        for stem, texts in ((BOLD, bold * 2), (REGULAR, regular * 2 + foot)):
            canvas.setFont(font(stem).fontName, 18)
            for at, text in enumerate(texts):
                canvas.drawString(40, 800 - 24 * at, text)
        canvas.showPage()
    canvas.save()
    return time.process_time() - start


def compare(title, runs, measured, floor):
    times = [(measured(), floor()) for _ in range(runs + 1)][1:]
    first, second = map(median, zip(*times))
    print(
        f"{title:<42}{first * 1000:6.0f} ms against {second * 1000:4.0f} ms {first / second:6.2f}×"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    sizes = (2560, 256)
    wrc = [wrc_events.qualified(players) for players in sizes]
    chess = [hybrid_events.finished(players, groups=players // 8) for players in sizes]
    cards = compose(format_named("wrc"), wrc[0], "table-cards", Scope("Q1"))
    # The benchmark's own events are no part of what is measured.
    gc.freeze()
    measured = partial(ours, "wrc", wrc[0], "table-cards", "Q1")
    compare("640 table cards, bare loop (at most 2×)", runs, measured, partial(bare, cards))
    closed, large = (wrc_events.qualified(players, cut=0) for players in (256, 1024))
    diplomas = partial(ours, "wrc", closed, "all-diplomas", "")
    table_cards = partial(ours, "wrc", large, "table-cards", "Q1")
    compare("256 diplomas, table cards (at most 2×)", runs, diplomas, table_cards)
    timed = format_named("wrc").change_settings(TIMETABLE)
    badges = partial(ours, "wrc", wrc_events.after(wrc_events.drawn(256), timed), "badges", "")
    compare("256 badges, 256 table cards (at most 2×)", runs, badges, table_cards)
    print("\n2,560 players against 256 (at most 12×)")
    for format_key, events, code, keys in (
        ("wrc", wrc, "Q10", [*GROWING, "standings", "player-cards", "draw-tickets"]),
        ("hybrid", chess, "QF", [*GROWING, "bracket"]),
    ):
        for key in keys:
            sides = (partial(ours, format_key, facts, key, code) for facts in events)
            compare(f"{format_key} {key}", runs, *sides)


if __name__ == "__main__":
    main()
