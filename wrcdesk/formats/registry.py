"""The closed list of formats. Each is imported only when an event needs it."""

from importlib import import_module

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.protocol import Format

FORMAT_KEYS = ("wrc", "hybrid")


def format_named(key: str) -> Format:
    if key not in FORMAT_KEYS:
        raise Refusal(tr("This wrcdesk does not know the format “{key}”.", key=key))
    found: Format = import_module(f"wrcdesk.formats.{key}.format").FORMAT
    return found
