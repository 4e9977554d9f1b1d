"""The sheets that badges are printed on. Each has two columns, in the middle of the page."""

from collections.abc import Mapping
from typing import NamedTuple

from wrcdesk.core.i18n import Text, msg

_MM, _INCH = 72 / 25.4, 72.0
BADGE_SIZE, BADGE_BACK = "badge-size", "badge-back"
"""Keys of the room's state."""
FOLD, DUPLEX, NO_BACK = "fold", "duplex", "none"
LARGE, SMALL = "large", "small"
BACKS: dict[str, Text] = {
    FOLD: msg("Beside the front, to fold"),
    DUPLEX: msg("On the back, two-sided"),
    NO_BACK: msg("Not printed"),
}


class BadgeSheet(NamedTuple):
    title: Text
    width: float
    height: float
    down: int


BADGE_SHEETS = {
    "a4": {
        LARGE: BadgeSheet(msg("97 × 67.7 mm, 4 rows of 2"), 97 * _MM, 67.7 * _MM, 4),
        SMALL: BadgeSheet(msg("90 × 54 mm, 5 rows of 2"), 90 * _MM, 54 * _MM, 5),
    },
    "letter": {
        LARGE: BadgeSheet(msg("4 × 3 in, 3 rows of 2"), 4 * _INCH, 3 * _INCH, 3),
        SMALL: BadgeSheet(msg("3½ × 2¼ in, 4 rows of 2"), 3.5 * _INCH, 2.25 * _INCH, 4),
    },
}


def badge_layout(room: Mapping[str, object]) -> tuple[str, str]:
    """The size and the back that were last chosen in the window."""
    back = str(room.get(BADGE_BACK))
    return SMALL if room.get(BADGE_SIZE) == SMALL else LARGE, back if back in BACKS else FOLD
