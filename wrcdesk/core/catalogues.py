"""A language's translations, from its compiled catalogue."""

import gettext
import struct
from functools import cache
from pathlib import Path

from wrcdesk.core.resources import resource


def catalogue_path(code: str) -> Path:
    return resource("locale", code, "LC_MESSAGES", "wrcdesk.mo")


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """One that is missing or damaged leaves the English, so that the event can go on."""
    try:
        with catalogue_path(code).open("rb") as file:
            return gettext.GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error):
        return gettext.NullTranslations()
