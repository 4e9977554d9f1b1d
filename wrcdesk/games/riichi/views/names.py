"""Names as they stand in a list by name."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from wrcdesk.content.table import Name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.names import family_in, parted
from wrcdesk.core.players import MOST_PLAYERS, SUBSTITUTE, is_east_asian, spoken_parts
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import list_key
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.rows import Player

_LONGEST_FAMILY_NAME = 20
"""For a narrow place. Beyond it, the usual short form stands in."""


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _family(player: Player) -> str:
    """As the entry list has it; else the word in capitals of “YAMADA Taro”; else a guess."""
    name = player.latin_name or player.name
    if known := family_in(name, player.last_name):
        return known
    if player.status == SUBSTITUTE or "," in name or is_east_asian(name):
        return ""
    capitals = [word for word in name.split() if word.isupper() and len(word.strip(".")) > 1]
    if not name.isupper() and (known := family_in(name, " ".join(capitals))):
        return known
    first, last = spoken_parts(name)
    # Not the 2 of “Player 2”, nor the B. of “Anna B.”
    return last if first and last[0].isalpha() and len(last.strip(".")) > 1 else ""


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _filed(name: Name, family_name: str | None) -> Name:
    """With None, by first name."""
    family, given = parted(name.latin or name.text, family_name or "")
    if not (family and given):
        return name
    written = f"{given} {family}" if family_name is None else f"{family}, {given}"
    if name.latin:
        return name._replace(latin=written)
    is_plain = family_name is not None and len(family) <= _LONGEST_FAMILY_NAME
    short = name.short or (f"{family}, {given[0]}." if is_plain else name.short_form)
    return name._replace(text=written, short=short)


@derived
def filed_names(facts: Facts) -> Mapping[int, Name]:
    """Each begins with what it is sorted by: “Vogt, Lena”, or by first names “Lena Vogt”."""
    by_family = setting_values(facts)["name-order"] == "family"
    return {
        n: _filed(names(facts)[n], _family(player) if by_family else None)
        for n, player in facts[Player].items()
    }


def sortable_name(facts: Facts, player: int) -> Name:
    """As it is spoken, but `Name.order` goes by the family name if lists do."""
    by_family = setting_values(facts)["name-order"] == "family"
    return names(facts)[player]._replace(family=_family(facts[Player][player]) if by_family else "")


@derived
def name_places(facts: Facts) -> Mapping[int, int]:
    """Each player's place in a list by name."""

    def key(name: Name) -> list[str]:
        # Word by word, so that “Li, Na” comes before “Li Wang, An” and “Lim, Bo”.
        return list_key(name.latin or name.text).split(", ")

    return {name.number: at for at, name in enumerate(sorted(filed_names(facts).values(), key=key))}


def by_name(facts: Facts) -> Callable[[Player], int]:
    """A key for sorting players."""
    places = name_places(facts)
    return lambda player: places[player.number]
