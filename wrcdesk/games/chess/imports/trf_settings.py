"""The settings that the records of a TRF tell."""

import re
from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import cleaned
from wrcdesk.core.text import whole_number
from wrcdesk.games.chess.rules.options import OPTIONS
from wrcdesk.games.chess.rules.settings import read_halves, settings

Records = Mapping[str, Sequence[str]]
_AS_THEY_ARE = {
    "012": "name",
    "022": "place",
    "032": "federation",
    "102": "chief-arbiter",
    "112": "deputy-arbiter",
    "cut": "cut",
}


def record(records: Records, *codes: str) -> str:
    return next((value for code in codes for value in records.get(code, ()) if value), "")


def is_round_robin(facts: Facts, records: Records) -> bool:
    """As the file says, or else as the event is set."""
    kind = record(records, "192", "092")
    if re.search("team", kind, re.I) or record(records, "013", "310"):
        raise Refusal(tr("This is a team event, which cannot be imported."))
    if re.search("knock", kind, re.I):
        raise Refusal(tr("This is a knockout. Only its players can be imported."))
    if re.search("swiss|dutch|schweiz|suisse|suizo", kind, re.I):
        return False
    stage = settings(facts).first_stage
    return bool(re.search("robin|berger", kind, re.I) or (stage and not stage.is_swiss))


def _time_control(seconds: str) -> str:
    """From 40/5400+30:1800+30."""
    periods = [re.fullmatch(r"(\d+/)?(\d{1,6})(\+\d+)?", each) for each in seconds.split(":")]
    whole = [found for found in periods if found and not int(found[2]) % 60]
    if len(whole) < len(periods):
        return f"{seconds} s"
    return ",".join(f"{each[1] or ''}{int(each[2]) // 60}{each[3] or ''}" for each in whole)


def told_settings(records: Records) -> tuple[dict[str, str], list[str]]:
    """Those that can be taken over, and a note on each that cannot."""
    told = {key: record(records, code) for code, key in _AS_THEY_ARE.items()}
    codes = re.split(r"[\s,]+", record(records, "212", "202"))
    told["tie-breaks"] = " ".join(code for code in codes if code.upper() != "PTS")
    told["classical-time"] = (seconds := record(records, "222")) and _time_control(seconds)
    values, notes = dict[str, str](), []
    for key, text in told.items():
        try:
            values |= cleaned(OPTIONS, {key: text}) if text else {}
        except Refusal as refusal:
            notes.append(tr("Not taken from the file. {cause}", cause=refusal))
    if record(records, "XXA", "250") or "BAKU" in record(records, "192").upper():
        notes.append(tr("The file's pairings are accelerated. Further rounds will not be."))
    if record(records, "XXP", "260"):
        notes.append(tr("The file forbids some pairs. Further rounds will not heed that."))
    return values, notes


def told_colour(records: Records) -> str:
    """The setting `upper-white`, if the file tells the first colour."""
    words = (record(records, "152") + " " + " ".join(records.get("XXC", ()))).lower().split()
    return "odd" if {"w", "white1"} & {*words} else "even" if {"b", "black1"} & {*words} else ""


def told_bye_halves(records: Records) -> int | None:
    scoring = " ".join((*records.get("162", ()), *records.get("XXS", ())))
    found = re.search(r"\b(?:P +|PAB=)([\d.]+)", scoring)
    return read_halves(found[1], 2) if found else None


def listed_numbers(records: Records, code: str) -> list[int]:
    return [whole_number(word, 0) for word in record(records, code).split()]
