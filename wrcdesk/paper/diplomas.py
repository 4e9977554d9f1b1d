"""Diplomas: a medal on its ribbon, a name, and lines to sign."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.records import Diploma
from wrcdesk.core.i18n import tr
from wrcdesk.paper.flags import draw_flag
from wrcdesk.paper.ornaments import DARK_GOLD, DEEP, GOLD, MUTED, PALE, TEAL, TEXT, laurel, rosette
from wrcdesk.paper.pages import MARGIN, Page, PageFrame
from wrcdesk.paper.pen import CENTRE, WHITE, Pen

_METALS = {1: (GOLD, "#f3d27a"), 2: ("#97a3ab", "#d5dce0"), 3: ("#b0703c", "#e2ae7e")}
"""Rim and face."""


def diploma_pages(frame: PageFrame, diplomas: Sequence[Diploma]) -> list[Page]:
    return [Page(partial(_draw, frame, diploma), plain=True) for diploma in diplomas]


def _draw(frame: PageFrame, diploma: Diploma, pen: Pen) -> None:
    whole = Area(0, 0, *frame.size()).inset(MARGIN, MARGIN)
    band, body = whole.cut_top(136)
    pen.frame(whole.inset(1, 1), 2, DEEP)
    pen.frame(whole.inset(8, 8), 0.7, GOLD)
    _draw_medal(diploma, body.centre, body.y, pen)
    pen.fill(band, DEEP)
    pen.fill(body.band(0, 4), GOLD)
    titles = band.inset(30, 14)
    pen.write(tr("Diploma"), titles.band(0, 24), 15, True, CENTRE, GOLD)
    pen.write(frame.event, titles.band(24, 62), 27, True, CENTRE, WHITE)
    pen.write(diploma.occasion, titles.band(86, 20), 12, align=CENTRE, ink=PALE)
    foot, middle = body.inset(38).cut_top(205)[1].cut_bottom(128)
    _draw_words(diploma, middle.centred(middle.width, 290), pen)
    left, seal, right = foot.inset(0, 28).columns(3, 14)
    if pen.logo_png:
        pen.picture(pen.logo_png, seal.inset(8))
    for signer, area in zip(diploma.signers, (left, right)):
        caption, line = area.cut_bottom(22)
        pen.underline(line, 0.6, MUTED)
        pen.write(signer, caption, 10, align=CENTRE, ink=MUTED)


def _draw_words(diploma: Diploma, area: Area, pen: Pen) -> None:
    ink = DARK_GOLD if diploma.is_prize else TEAL
    pen.write(diploma.heading, area.band(0, 54), 36, True, CENTRE, ink)
    pen.write(diploma.subheading, area.band(54, 22), 14, align=CENTRE, ink=MUTED)
    pen.name(diploma.name, area.band(88, 96), 40, CENTRE, TEXT)
    rule = area.band(190, 18)
    gap = 22 if draw_flag(pen, diploma.name.country, rule.centred(24, 18), CENTRE) else 0
    for side in (-1, 1):
        ends = ((rule.centre + side * reach, rule.middle) for reach in (gap, 130))
        pen.line(*ends, weight=0.8, ink=GOLD)
    pen.write(diploma.about, area.band(214, 38), 14, align=CENTRE, ink=MUTED)
    pen.write(diploma.figure, area.band(254, 30), 17, True, CENTRE, DEEP)


def _draw_medal(diploma: Diploma, x: float, top: float, pen: Pen) -> None:
    y = top + 112
    for side, ink in ((-1, TEAL), (1, DEEP)):
        ribbon = ((58, top), (22, top), (-16, y - 40), (18, y - 40))
        pen.polygon(*((x + side * across, down) for across, down in ribbon), ink=ink)
    rim, face = TEAL, PALE
    if diploma.is_prize:
        rim, face = _METALS.get(diploma.place or 1, (rim, face))
        for leaf in laurel(x, y, 73):
            pen.polygon(*leaf, ink=rim)
    pen.polygon(*rosette(x, y, 54, 49, 24), ink=rim)
    pen.polygon(*rosette(x, y, 42, 42, 24), ink=face)
    if diploma.place:
        pen.write(str(diploma.place), Area(x - 33, y - 32, 66, 64), 50, True, CENTRE, DEEP)
    else:
        pen.polygon(*rosette(x, y + 2, 29, 12, 5), ink=DEEP)
