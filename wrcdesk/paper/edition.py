"""What all the pages of one printing share."""

import base64
from collections.abc import Mapping
from datetime import datetime
from io import BytesIO
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import ENGLISH, tr
from wrcdesk.core.keys import ADDRESS, KEY_SECRET
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_language, event_name
from wrcdesk.paper.badge_sheets import FOLD, LARGE, badge_layout

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""In points."""


class Edition(NamedTuple):
    event: str
    revision: int
    """0 for what has no history, such as a season."""
    made: datetime
    paper: str = "a4"
    logo: bytes | None = None
    """A PNG."""
    badge_size: str = LARGE
    badge_back: str = FOLD
    language: str = ENGLISH
    key_secret: str = ""
    address: str = ""
    """Where phones were last served."""


def edition_of(facts: Facts, room: Mapping[str, object], revision: int) -> Edition:
    """Made now, on the event's own paper and with its logo."""
    logo = logo_of(room)
    made = event_name(facts), revision, datetime.now()
    phones = (str(room.get(key) or "") for key in (KEY_SECRET, ADDRESS))
    return Edition(*made, paper_of(room), logo, *badge_layout(room), event_language(facts), *phones)


def paper_of(room: Mapping[str, object]) -> str:
    return "letter" if room.get("paper") == "letter" else "a4"


def logo_of(room: Mapping[str, object]) -> bytes | None:
    if not room.get("logo"):
        return None
    from PIL import Image

    try:
        png = base64.b64decode(str(room["logo"]))
        Image.open(BytesIO(png), formats=["PNG"]).load()
    except (ValueError, OSError, Image.DecompressionBombError):
        raise Refusal(tr("The event's logo is damaged. Choose another, or remove it.")) from None
    return png
