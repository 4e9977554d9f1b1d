"""The timetable's form, and a page each of badges and the timetable."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.room import TIMETABLE
from wrcdesk.gui.printing.preview import opened_pdf
from wrcdesk.paper.edition import edition_of
from wrcdesk.paper.pdf import pdf_of

PAGE, GAP = QSize(496, 702), 10


def take(organizer, save):
    organizer.window.open_sample("wrc")
    organizer.session.open_settings(TIMETABLE)
    organizer.settle()
    save("timetable")

    desk = organizer.session.desk
    picture = QImage(PAGE.width() * 2 + GAP * 3, PAGE.height() + GAP * 2, QImage.Format_RGB32)
    picture.fill(QColor("#dfe4e7"))
    with QPainter(picture) as painter:
        for at, key in enumerate(("badges", "timetable")):
            document = compose(desk.format, desk.facts, key, Scope())
            pdf = opened_pdf(pdf_of([document], edition_of(desk.facts, {}, 12)))
            place = QRect(GAP + at * (PAGE.width() + GAP), GAP, PAGE.width(), PAGE.height())
            painter.fillRect(place, QColor("white"))
            painter.drawImage(place, pdf.render(0, PAGE))
    save("badges", picture)
