"""Flags in colour, for the paper that people keep."""

from wrcdesk.content.area import Area
from wrcdesk.core.flags import flag_png
from wrcdesk.paper.pen import CENTRE, Pen

_EDGE = 0.75


def draw_flag(pen: Pen, country: str, area: Area, align: float = CENTRE) -> Area | None:
    """As large as fits. Returns where it stands, if there is one."""
    if not (png := flag_png(country)):
        return None
    place = pen.picture(png, area, align)
    # Without an edge, Japan is a dot.
    pen.frame(place, 0.4, _EDGE)
    return place
