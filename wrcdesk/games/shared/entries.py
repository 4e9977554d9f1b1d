"""What the entry lists of all formats do alike: tidy details, and tell of edits."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Any

from wrcdesk.core.countries import is_known_country, stored_country
from wrcdesk.core.i18n import Text, joined, tr, trn
from wrcdesk.core.names import family_in
from wrcdesk.core.players import LONGEST_NAME, MOST_PLAYERS, PAID, UNPAID
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import change_of, listed, tidy, yes_or_no
from wrcdesk.files.read.limits import LONGEST_CELL

_LIST_MARK = re.compile(r"^(\d{1,4}[.)]|[-*•–])( |$)")
_PAID = (
    "paid,ok,done,received,bezahlt,überwiesen,erhalten,payé,payée,réglé,pagado,pagada,済,済み,"
    "支払済,支払済み,支払い済み,入金済,入金済み,是,已付,已付款,已缴,已缴费,已繳,已繳費,예,네,완료,납부,"
    "입금 완료,оплачено,оплачен"
)
_UNPAID = (
    "unpaid,not paid,not yet,due,pending,offen,unbezahlt,nicht bezahlt,noch nicht,impayé,non payé,"
    "pendiente,no pagado,未,未払,未払い,未納,未入金,否,未付,未付款,未缴,未缴费,"
    "未繳,未繳費,아니요,아니오,미납,не оплачено"
)


def tidy_details(typed: Mapping[str, str]) -> dict[str, Any]:
    """A player's text fields as they are stored. They include those that all formats have."""
    text = {key: tidy(value) for key, value in typed.items()}
    text["country"] = stored_country(text["country"])
    text["paid"] = _paid(text["paid"])
    # Japanese forms give full-width digits and half-width kana.
    text |= {key: unicodedata.normalize("NFKC", text[key]) for key in ("reading", "email", "phone")}
    text["email"] = text["email"].removeprefix("mailto:")
    if not text["name"]:
        raise Refusal(tr("A player needs a name."), "name")
    for key, value in text.items():
        if len(value) > (most := LONGEST_CELL if key == "note" else LONGEST_NAME):
            raise Refusal(tr("This is longer than {n} characters.", n=most), key)
    return text


def _paid(text: str) -> str:
    word = text.casefold().rstrip(".!")
    if word in _PAID.split(",") or yes_or_no(word):
        return PAID
    is_zero = re.fullmatch(r"\W*0+([.,][0-]*)?\W*", word)
    if word and (word in _UNPAID.split(",") or is_zero or yes_or_no(word) is False):
        return UNPAID
    return text


def family_as_spelt(family: str, name: str, latin: str, is_new: bool) -> str:
    """As the name spells it. An old one that the name no longer holds is forgotten."""
    found = family_in(latin, family) or family_in(name, family)
    # Chinese, Japanese and Korean names may have no space in them.
    found = found or (family if not family.isascii() and family in name else "")
    if family and is_new and not found:
        text = tr("“{family}” is not a part of the name “{name}”.", family=family, name=name)
        raise Refusal(text, "family_name")
    return "" if name.startswith(f"{found}, ") and not latin else found


def refuse_too_many(before: Sized, after: Sized) -> None:
    if len(after) > max(MOST_PLAYERS, len(before)):
        raise Refusal(tr("An event holds at most {n:,} players.", n=MOST_PLAYERS))


def typed_names(text: str, players: Sized) -> list[str]:
    """A name a line, without the numbers and bullets of a sign-up list in a chat."""
    lines = text.splitlines()
    if any("\t" in line.strip() for line in lines):
        raise Refusal(tr("These lines have columns. Choose Import…, and paste them there."))
    refuse_too_many(players, lines)
    return [name for line in lines if (name := _LIST_MARK.sub("", tidy(line)))]


def told_of_names(new: Sequence[str], twice: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The history's sentence, and any note. Refuses if nobody is new."""
    again = tr("Entered already: {who}. Give a namesake an initial.", who=listed(twice))
    if not new:
        raise Refusal(again if twice else tr("A player needs a name."))
    sentence = trn("Added {n} player: {who}", "Added {n} players: {who}", len(new), who=listed(new))
    return sentence, (again,) if twice else ()


def country_notes(countries: Iterable[str]) -> list[str]:
    unknown = sorted({text for text in countries if text and not is_known_country(text)})
    return [tr("Unknown country, kept as typed: {all}.", all=listed(unknown))] if unknown else []


def differences(labels: Mapping[str, Text], old: Any, new: Any) -> str:
    """Each labelled field that differs between two rows of a player."""
    return joined(
        "; ",
        (
            change_of(label, _shown(getattr(old, key)), _shown(getattr(new, key)))
            for key, label in labels.items()
            if getattr(old, key) != getattr(new, key)
        ),
    )


def edit_sentence(labels: Mapping[str, Text], old: Any, new: Any) -> str:
    return tr("Edited {name}. {changes}", name=new.name, changes=differences(labels, old, new))


def _shown(value: object) -> str:
    return (tr("yes") if value else tr("no")) if isinstance(value, bool) else str(value or "–")
