"""Prize money: as typed, as shared between those who tie, and as shown."""

import re
from contextlib import suppress
from decimal import ROUND_DOWN, Decimal

from wrcdesk.content.table import shown
from wrcdesk.core.i18n import tr
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy, whole_number

_WITHOUT_CENTS = ("JPY", "¥", "￥", "円", "KRW", "₩", "원")
_CENT = Decimal("0.01")


def amounts_of(prize: Prize) -> list[Decimal]:
    return [Decimal(word) for word in prize.money.split()]


def stored_money(typed: str) -> str:
    """From “1,000 / 500 / 250.50”. A comma or a space alone may lie within one amount."""
    parts = [part for part in map(tidy, re.split(r"[/;+]|, ", typed)) if part]
    return " ".join(str(_amount(part)) for part in parts)


def _amount(text: str) -> Decimal:
    whole, cents = [*re.split(r"[.,](?=[0-9]{1,2}$)", text), ""][:2]
    # “500 300” is two amounts as likely as one, and “500,300,200” is three.
    if not re.search(r"\d{3} \d|\d{3},\d{3},\d", whole):
        with suppress(Refusal):
            return whole_number(whole, 0) + Decimal(f"0.{cents:0<2}" if cents.strip("0") else 0)
    cause = tr("“{text}” is not an amount. Type one for each place, like 500 / 300 / 200.")
    raise Refusal(cause.format(text=text), "money")


def share_of(prize: Prize, place: int, winners: int) -> Decimal | None:
    """Those who tie pool the money of the places that they take up. No more is paid than that."""
    if not (pool := sum(amounts_of(prize)[place - 1 : place - 1 + winners], Decimal())):
        return None
    unit = Decimal(1) if prize.currency.upper() in _WITHOUT_CENTS else _CENT
    share = (pool / winners).quantize(unit, ROUND_DOWN)
    return share if share % 1 else share.quantize(Decimal(1))


def shown_money(amount: Decimal | None, currency: str) -> str:
    return "" if amount is None else f"{shown(amount)} {currency}".strip()
