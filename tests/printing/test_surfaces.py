"""What Qt paints for a printer, against the PDF as PDFium draws it."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from tests.printing.events import finished
from tests.printing.reading import EDITION, Paper
from wrcdesk.content.area import Area
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing import painter_surface
from wrcdesk.gui.printing.painter_surface import PainterSurface
from wrcdesk.gui.printing.trial_page import trial_page
from wrcdesk.paper.edition import PAPERS
from wrcdesk.paper.pdf import Press
from wrcdesk.paper.pdf_surface import PdfSurface
from wrcdesk.paper.pen import LEFT, Pen


def png(*colours):
    """Stripes, from left to right."""
    picture, file = Image.new("RGB", (400 * len(colours), 400)), BytesIO()
    for at, colour in enumerate(colours):
        picture.paste(colour, (400 * at, 0, 400 * (at + 1), 400))
    picture.save(file, "PNG")
    return file.getvalue()


def painted(folder, draw):
    device = QPdfWriter(str(folder / "painted.pdf"))
    device.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    device.setPageMargins(QMarginsF())
    with QPainter(device) as painter:
        draw(PainterSurface(painter, QRectF(0, 0, device.width(), device.height())))
    return Paper((folder / "painted.pdf").read_bytes()).pages[0]


def written(_, draw):
    draw(surface := PdfSurface(""))
    return Paper(surface.finished()).pages[0]


def stray_dots(one, other):
    """Dark dots of either page that have no ink near them on the other."""
    pictures = [page.to_image(resolution=144, antialias=True).original for page in (one, other)]
    upright = [p.rotate(90, expand=True) if p.width > p.height else p for p in pictures]
    greys = [picture.convert("L").resize((1190, 1684)) for picture in upright]
    return sum(
        sum(ImageChops.subtract(b.filter(ImageFilter.MinFilter(5)), a).histogram()[128:])
        for a, b in (greys, greys[::-1])
    )


def both(folder, document):
    press = Press([document], EDITION._replace(logo=png("black", "white", "white")))
    list(press.lay_out())
    return [make(folder, lambda on: list(press.draw(on, [0]))) for make in (written, painted)]


@pytest.mark.parametrize("key", ["pairings", "table-cards", "score-sheets", "bracket-poster"])
def test_a_printer_gets_the_same_page_as_lines_and_text(application, tmp_path, key):
    document = compose(format_named("wrc"), finished("wrc"), key, Scope("Q1"))
    pdf, page = both(tmp_path, document)
    assert stray_dots(pdf, page) == 0
    assert len(page.chars) >= 0.8 * len(pdf.chars)
    assert all(image["width"] * image["height"] < 100**2 for image in page.images)


@pytest.mark.parametrize("has_the_fonts", [True, False])
def test_every_script_is_the_same_as_text_or_as_outlines(
    application, tmp_path, monkeypatch, has_the_fonts
):
    if not has_the_fonts:
        monkeypatch.setattr(painter_surface, "printer_font", lambda _: None)
    pdf, page = both(tmp_path, trial_page())
    assert stray_dots(pdf, page) == 0
    assert ("語" in {each["text"] for each in page.chars}) == has_the_fonts


def test_the_comparison_notices_another_round(application, tmp_path):
    one, two = (
        compose(format_named("wrc"), finished("wrc"), "score-sheets", Scope(code))
        for code in ("Q1", "Q2")
    )
    assert stray_dots(both(tmp_path, one)[0], both(tmp_path, two)[1]) > 20


@pytest.mark.parametrize("make", [written, painted])
def test_colours_shapes_and_pictures_stand_where_they_are_put(application, tmp_path, make):
    def draw(surface):
        pen = Pen(surface, None)
        with surface.page(*PAPERS["a4"]):
            pen.fill_all([Area(100, 100, 10, 50), Area(120, 100, 10, 50)], "#ff0000")
            pen.line((200, 100), (300, 100), (300, 200), weight=6, ink="#00ff00")
            pen.polygon((400, 100), (500, 100), (400, 200), ink="#0000ff")
            pen.picture(png("red", "blue"), Area(100, 300, 400, 50), LEFT)
            with pen.upside_down(Area(100, 400, 100, 50)):
                pen.picture(png("red", "blue"), Area(100, 400, 100, 50))

    picture = make(tmp_path, draw).to_image(resolution=72).original.convert("RGB")
    expected = {
        (255, 0, 0): [(105, 120), (125, 120), (120, 325), (180, 425)],
        (0, 255, 0): [(250, 100), (300, 150)],
        (0, 0, 255): [(420, 120), (180, 325), (120, 425)],
        (255, 255, 255): [(115, 120), (250, 150), (480, 180), (220, 325)],
    }
    for colour, points in expected.items():
        assert [picture.getpixel(point) for point in points] == [colour] * len(points)
