"""Time zones, as people name them."""

import re
from collections.abc import Mapping
from datetime import datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import fold, tidy

_REGIONS = [
    "Africa",
    "America",
    "Antarctica",
    "Asia",
    "Atlantic",
    "Australia",
    "Indian",
    "Pacific",
    "Europe",
]


def place_zones() -> list[str]:
    """Those that are named after a place."""
    return sorted(key for key in available_timezones() if key.partition("/")[0] in _REGIONS)


def _plain(text: str) -> str:
    return re.sub("[ _]", "", fold(tidy(text)).replace("−", "-"))


@cache
def _by_name() -> Mapping[str, str]:
    # The database's own names for offsets have the opposite sign.
    offsets = {f"utc{hours:+}": f"Etc/GMT{-hours:+}" for hours in range(-12, 15)}
    cities = {_plain(key.rpartition("/")[2]): key for key in place_zones()}
    keys = {_plain(key): key for key in available_timezones() if key.startswith("Etc/")}
    keys |= {_plain(key): key for key in (*place_zones(), "UTC", "CET", "EET", "WET")}
    return cities | keys | offsets


def zone_named(text: str) -> str:
    """From “Asia/Yerevan”, “yerevan” or “UTC+4”. Empty if that names none."""
    offset = re.sub(r"^(?:utc|gmt)([+-])0?(\d+)(?::00)?$", r"utc\1\2", _plain(text))
    return _by_name().get(offset, "")


def clean_zone(text: str) -> str:
    if tidy(text) and not zone_named(text):
        cause = tr("“{text}” is not a time zone like Asia/Yerevan or UTC+4.", text=text)
        raise Refusal(cause)
    return tidy(text) and zone_named(text)


def shown_zone(key: str) -> str:
    """“UTC+4” for the database's Etc/GMT-4."""
    found = re.fullmatch(r"Etc/GMT([+-]\d+)", key)
    return f"UTC{-int(found[1]):+}" if found else key


def stored_zone(key: str) -> tzinfo | None:
    return ZoneInfo(key) if key else None


def offset_label(moment: datetime, zone: tzinfo) -> str:
    """“UTC+4” or “UTC+5:30”, at this time of that zone's clocks."""
    sign, hours, minutes = (text := f"{moment.replace(tzinfo=zone):%z}")[0], text[1:3], text[3:5]
    offset = f"{sign}{int(hours)}:{minutes}".removesuffix(":00").replace("-", "−")
    return f"UTC{offset}".removesuffix("+0")
