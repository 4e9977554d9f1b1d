"""A code of digits, for the eye and as a Code 128 barcode."""

from wrcdesk.content.area import Area
from wrcdesk.paper.pen import CENTRE, Pen

_MODULE = 0.96
"""The narrowest bar, in points: four dots of a 300 dpi printer."""
_QUIET = 10 * _MODULE


def draw_code(pen: Pen, digits: str, area: Area) -> Area:
    """At the right of the area. Returns the room that is left."""
    # It brings in more of reportlab than all the rest of the paper does.
    from reportlab.graphics.barcode.code128 import Code128

    symbol = Code128(digits)
    symbol.validate()
    symbol.encode()
    # A capital is a bar and a small letter a space, of 1 to 4 modules for A to D.
    pattern = symbol.decompose()
    widths = [("abcd".index(letter.lower()) + 1) * _MODULE for letter in pattern]
    own, rest = area.cut_right(sum(widths) + 2 * _QUIET)
    figures, stripes = own.cut_bottom(min(18, own.height / 3))
    x, bars = own.x + _QUIET, []
    for letter, width in zip(pattern, widths):
        if letter.isupper():
            bars.append(Area(x, stripes.y, width, stripes.height))
        x += width
    pen.fill_all(bars)
    groups = (digits[at : at + 3] for at in range(0, len(digits), 3))
    pen.write(" ".join(groups), figures, 12, bold=True, align=CENTRE)
    return rest
