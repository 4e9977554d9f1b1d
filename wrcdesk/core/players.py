"""What the players of every format have in common."""

import re
from collections.abc import Mapping
from typing import Protocol, TypeVar

from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.names import PARTICLES
from wrcdesk.core.problems import Refusal

T = TypeVar("T")

MOST_PLAYERS = 8192
LONGEST_NAME = 200
HIGHEST_NUMBER = 999_999_999
_EAST_ASIAN = "[\u3005-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
"""Slow to compile, so that is left until it is needed."""

ACTIVE = "active"
SUBSTITUTE = "substitute"
WITHDRAWN = "withdrawn"
DISQUALIFIED = "disqualified"

STATUS_LABELS: dict[str, Text] = {
    ACTIVE: "",
    SUBSTITUTE: msg("Substitute"),
    WITHDRAWN: msg("Withdrawn"),
    DISQUALIFIED: msg("Disqualified"),
}


class Person(Protocol):
    """A row of any format's players."""

    @property
    def number(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def latin_name(self) -> str: ...


def called(player: Person) -> str:
    """As a desk calls them out: “井上 誠 (Inoue Makoto, no. 12)” or “Anna Weber (no. 12)”."""
    return called_as(player.number, player.name, player.latin_name)


def called_as(number: int, name: str, latin: str) -> str:
    if latin in ("", name):
        return tr("{name} (no. {number})", name=name, number=number)
    return tr("{name} ({latin}, no. {number})", name=name, latin=latin, number=number)


PAID, UNPAID = "yes", "no"
"""As they are stored. An amount, a date or a remark is stored as it was written."""
PRIVATE_DETAILS = {"paid": msg("Paid"), "email": msg("E-mail"), "phone": msg("Phone")}
"""For the desk alone: they are never shown in public, nor sent to a federation."""


def private_detail(player: object, key: str) -> str:
    """As the desk reads it."""
    text: str = getattr(player, key)
    return {PAID: tr("yes"), UNPAID: tr("no")}.get(text, text) if key == "paid" else text


def status_label(status: str) -> str:
    return str(STATUS_LABELS[status])


def known_player(players: Mapping[int, T], number: int) -> T:
    if number not in players:
        raise Refusal(tr("There is no player {number}.", number=number), "player")
    return players[number]


def tags_in(text: str) -> tuple[str, ...]:
    """“newcomer, senior” as two tags, each as it was typed."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,;、]", text)))))


def is_east_asian(name: str) -> bool:
    """In Chinese, Japanese or Korean script, where the family name comes first."""
    return (
        not re.search("[A-Za-z]", name)
        and not name.isascii()
        and bool(re.search(_EAST_ASIAN, name))
    )


def full_name(first: str, last: str) -> str:
    return (f"{last} {first}" if is_east_asian(first + last) else f"{first} {last}").strip()


def spoken_parts(name: str) -> tuple[str, str]:
    """First and last name of one that is written as it is spoken; a guess, from three words on."""
    words = name.split()
    if is_east_asian(name):
        return " ".join(words[1:]), " ".join(words[:1])
    at = next((at for at, word in enumerate(words) if at and word.lower() in PARTICLES), -1)
    return " ".join(words[:at]), " ".join(words[at:])
