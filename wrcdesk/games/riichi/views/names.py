"""Names as they stand in a list by name."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from wrcdesk.content.short_names import told_apart
from wrcdesk.content.table import LONG_FAMILY_NAME, Name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.names import parted
from wrcdesk.core.players import MOST_PLAYERS, is_east_asian
from wrcdesk.core.settings import setting_values
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.rows import Player


def _by_family(facts: Facts) -> bool:
    return setting_values(facts)["name-order"] == "family"


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _filed(name: Name, by_family: bool) -> Name:
    spelling = name.latin or name.text
    family, given = parted(spelling, name.family if by_family else "")
    if family and given and not is_east_asian(spelling):
        spelling = f"{family}, {given}" if by_family else f"{given} {family}"
    name = name if by_family else name._replace(family="")
    return name._replace(latin=spelling) if name.latin else name._replace(text=spelling)


def _family_first(name: Name) -> Sequence[str]:
    """After a long family name, an ellipsis would take the initial."""
    is_plain = ", " in name.text and len(name.family) <= LONG_FAMILY_NAME
    return name.shortenings("{family}, {given}") if is_plain else name.shortenings()


@derived
def filed_names(facts: Facts) -> Mapping[int, Name]:
    """Each begins with what it is sorted by: “Vogt, Lena”, or by first names “Lena Vogt”."""
    by_family = _by_family(facts)
    filed = {number: _filed(name, by_family) for number, name in names(facts).items()}
    return told_apart(filed.values(), _family_first) if by_family else filed


def sortable_name(facts: Facts, player: int) -> Name:
    """As it is spoken, but `Name.order` goes by the family name only if lists do."""
    name = names(facts)[player]
    return name if _by_family(facts) else name._replace(family="")


@derived
def name_places(facts: Facts) -> Mapping[int, int]:
    """Each player's place in a list by name."""
    in_order = sorted(filed_names(facts).values(), key=lambda name: name.order)
    return {name.number: at for at, name in enumerate(in_order)}


def by_name(facts: Facts) -> Callable[[Player], int]:
    """A key for sorting players."""
    places = name_places(facts)
    return lambda player: places[player.number]


def numbered(facts: Facts, player: int) -> str:
    return f"{names(facts)[player].with_latin} ({player})"
