"""The Print page, and the first page of each of a round's documents."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from tests.support import wrc_events
from wrcdesk.core.facts import Facts
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing.preview import opened_pdf
from wrcdesk.paper.edition import edition_of
from wrcdesk.paper.pdf import pdf_of

PAGE, GAP = QSize(372, 526), 10


def sample(key):
    event_format = format_named(key)
    settings, actions = event_format.sample()
    return wrc_events.after(Facts(), event_format.change_settings(settings), *actions)


def side_by_side(key, facts, documents):
    """Three to a row."""
    rows = -(-len(documents) // 3)
    size = QSize(3 * (PAGE.width() + GAP) + GAP, rows * (PAGE.height() + GAP) + GAP)
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(QColor("#dfe4e7"))
    with QPainter(picture) as painter:
        for at, name in enumerate(documents):
            document = compose(format_named(key), facts, name, Scope())
            pdf = opened_pdf(pdf_of([document], edition_of(facts, {}, 12)))
            shape = pdf.pagePointSize(0).toSize()
            shape *= PAGE.width() / shape.width()
            x, y = at % 3 * (PAGE.width() + GAP), at // 3 * (PAGE.height() + GAP)
            place = QRect(GAP + x, GAP + y, shape.width(), shape.height())
            painter.fillRect(place, QColor("white"))
            painter.drawImage(place, pdf.render(0, shape))
    greys = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    # Fifteen greys keep the file small.
    greys.bits()[:] = bytes(greys.bits()).translate(
        bytes(round(n / 18.25) * 255 // 14 for n in range(256))
    )
    return greys


def take(organizer, save):
    organizer.window.open_sample("wrc")
    organizer.session.print_requested.emit("table-cards", "Q5")
    while organizer.page.preview.task.is_running:
        organizer.settle()
    QTest.qWait(500)
    save("print-page")

    wrc, chess = sample("wrc"), sample("hybrid")
    for_a_round = ["pairings", "pairings-by-name", "table-cards", "score-sheets"]
    save("paper-round", side_by_side("wrc", wrc, [*for_a_round, "results", "standings"]))
    event = ["pairings", "pairings-by-name", "name-cards", "score-sheets", "results", "bracket"]
    save("paper-chess-round", side_by_side("hybrid", chess, event))
