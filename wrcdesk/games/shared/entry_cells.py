"""Cells of an entry list that every format reads alike."""

import re
import unicodedata
from collections.abc import Collection

from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, SUBSTITUTE, WITHDRAWN
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import yes_or_no
from wrcdesk.files.read.records import Record
from wrcdesk.files.read.values import id_number, is_rounded

_NOTHING = "- – — / ? 0 n/a n.a. na no none null nan unknown keine kein nein aucun non ninguno なし"
_STATUS_WORDS = {
    ACTIVE: "active aktiv actif activo 参加 confirmed registered paid bestätigt bezahlt",
    SUBSTITUTE: "substitute sub ersatz ersatzspieler remplaçant suplente 補欠 代走",
    WITHDRAWN: "withdrawn no-show cancelled zurückgezogen abgemeldet retiré forfait retirado 棄権",
    DISQUALIFIED: "disqualified dq disqualifiziert disqualifié descalificado 失格",
}


def unless_nothing(text: str) -> str:
    """Forms get “-” or “n/a” where a cell could have stayed empty."""
    return "" if text.casefold() in _NOTHING.split() else text


def contact_in(record: Record) -> dict[str, str]:
    """Reading, e-mail, phone and payment, as far as the file has them."""
    values = record.values
    found = {k: unless_nothing(values[k]) for k in ("reading", "email", "phone") if k in values}
    if "phone" in found:
        # A spreadsheet may have taken it for a number.
        found["phone"] = re.sub(r"^(\+?\d+)[.,]00?$", r"\1", found["phone"])
    if "paid" in values:
        found["paid"] = values["paid"] if values["paid"].strip("?/") else ""
    return found


def country_in(record: Record) -> str:
    """NO is Norway, and NA is Namibia."""
    text = record.values.get("country", "")
    return text if text in ("NO", "No", "no", "NA") else unless_nothing(text)


def keyword(text: str) -> str:
    """A title, result or status, from full-width letters too, and without a final stop."""
    return unicodedata.normalize("NFKC", text).replace("⁄", "/").removesuffix(".")


def id_in(record: Record, key: str) -> str:
    """An EMA number or FIDE ID, whatever a spreadsheet made of it; without leading zeros."""
    text = unless_nothing(record.values.get(key, ""))
    if (number := id_number(text)) is not None:
        return number
    if is_rounded(text):
        cause = tr("The spreadsheet has rounded this to {text}. Format the column as text.")
        raise Refusal(cause.format(text=text), key)
    return text


def flag_in(record: Record, key: str) -> bool:
    """Yes or no. The column's own name is a yes: “staff” under Staff."""
    typed = record.values[key]
    if (answer := yes_or_no(unless_nothing(typed))) is None and key not in typed.casefold().split()[
        :1
    ]:
        raise Refusal(tr("“{text}” is neither yes nor no.", text=typed), key)
    return answer is not False


def status_in(record: Record, allowed: Collection[str]) -> str:
    typed = unless_nothing(record.values.get("status", ""))
    for status in allowed:
        if keyword(typed).casefold() in _STATUS_WORDS[status].split():
            return status
    if typed:
        text = tr("“{text}” is not one of {all}.", text=typed, all=", ".join(allowed))
        raise Refusal(text, "status")
    return ""
