"""A sheet's key for phones, and the poster that tells the hall how to get in."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.phones import STAY_CONNECTED, Invitation, dark_modules
from wrcdesk.core.i18n import tr
from wrcdesk.core.keys import SHEET_PATH, in_groups, sheet_key
from wrcdesk.paper.edition import Edition
from wrcdesk.paper.pages import Page, PageFrame
from wrcdesk.paper.pen import CENTRE, GREY, Pen

_BESIDE_A_SLIP, _QUIET = 68, 7


def _key(edition: Edition, identity: str) -> str:
    return sheet_key(edition.key_secret, identity) if edition.key_secret and identity else ""


def has_qr_code(edition: Edition, identity: str) -> bool:
    return bool(edition.address and _key(edition, identity))


def key_in_words(edition: Edition, identity: str) -> str:
    """Unless it stands under a QR code."""
    key = _key(edition, identity)
    return tr("Phone key {digits}", digits=in_groups(key)) if key and not edition.address else ""


def draw_key(edition: Edition, identity: str, area: Area, pen: Pen) -> None:
    key, side = _key(edition, identity), area.width - 2 * _QUIET
    words, rest = area.centred(area.width, side + 2 * _QUIET + 20).cut_top(9)
    digits, rest = rest.cut_bottom(11)
    pen.write(tr("Phone key"), words.inset(2, 0), 7.5, align=CENTRE, ink=GREY)
    pen.fill_all(dark_modules(edition.address + SHEET_PATH + key, rest.centred(side, side)))
    pen.write(in_groups(key), digits.inset(2, 0), 10, bold=True, align=CENTRE)


def beside_the_key(edition: Edition, identity: str, area: Area, pen: Pen) -> Area:
    """Draws a slip's QR code, if it has one. Returns the room that is left."""
    if not has_qr_code(edition, identity):
        return area
    own, rest = area.cut_right(_BESIDE_A_SLIP)
    draw_key(edition, identity, own, pen)
    return rest


def poster_pages(frame: PageFrame, invitations: Sequence[Invitation]) -> list[Page]:
    return [Page(partial(_draw_poster, frame, each), landscape=True) for each in invitations]


def _draw_poster(frame: PageFrame, invitation: Invitation, pen: Pen) -> None:
    frame.draw_heading(pen, landscape=True)
    posters = list(invitation.posters())
    advice, body = frame.body(landscape=True).cut_bottom(30)
    for poster, area in zip(posters, body.columns(len(posters))):
        title, rest = area.inset(16, 6).cut_top(44)
        below, code = rest.cut_bottom(64)
        side = code.height - 44
        pen.write(poster.title, title, 26, bold=True, align=CENTRE)
        pen.fill_all(dark_modules(poster.content, code.centred(side, side)))
        for line, room in zip(poster.lines, below.rows(2)):
            pen.write(line, room, 22, align=CENTRE)
    pen.write(str(STAY_CONNECTED), advice, 13, align=CENTRE, ink=GREY)
