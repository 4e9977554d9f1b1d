"""The settings that both games had in format versions 1 and 2."""

import re
from collections.abc import Iterable, Mapping

from wrcdesk.store.migrations import OldRow

_LANGUAGES = {"language": "en", "second-language": "none"}
_USABLE_TIME = re.compile(r"(197[1-9]|19[89]\d|2\d\d\d)-\d\d-\d\d \d\d:\d\d")


def completed(rows: Iterable[OldRow], meant: Mapping[str, str]) -> dict[str, str]:
    """With what each absent setting meant, and without starts such as one in the year 27, which
    counted as none."""
    values = {**_LANGUAGES, **meant, **{row["key"]: row["value"] for row in rows}}
    return {
        key: value
        for key, value in values.items()
        if not key.startswith("start.") or _USABLE_TIME.fullmatch(value)
    }


def setting_rows(values: Mapping[str, str]) -> list[OldRow]:
    return [{"key": key, "value": value} for key, value in values.items()]
