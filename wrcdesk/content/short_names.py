"""Short names that tell the players of one event apart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from wrcdesk.content.table import Name
from wrcdesk.core.players import MOST_PLAYERS

Shortening = Callable[[Name], Sequence[str]]
"""A name's forms to try in turn. The last has the player's number, so it is nobody else's."""


def _as_spoken(name: Name) -> Sequence[str]:
    return name.shortenings()


def told_apart(names: Iterable[Name], shortened: Shortening = _as_spoken) -> Mapping[int, Name]:
    """By number. Short forms that would read alike grow until they differ, and in the end get the
    player's number: “Al. Weber”, “Anna Weber”, “Weber (12)”."""
    return _told_apart(tuple(names), shortened)


# A check-in changes the players, but none of their names.
@lru_cache(maxsize=8)
def _told_apart(names: Sequence[Name], shortened: Shortening) -> Mapping[int, Name]:
    untried = {
        (name.number, is_latin): list(_forms(name.in_latin if is_latin else name, shortened))
        for name in names
        for is_latin in ((False, True) if name.latin else (False,))
    }
    holders: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    moving = list(untried)
    while moving:
        looks = [_look(untried[who][0]) for who in moving]
        for who, look in zip(moving, looks):
            holders[look].append(who)
        moving = []
        for look in dict.fromkeys(looks):
            if len(alike := holders[look]) > 1 and len({number for number, _ in alike}) > 1:
                moving += [who for who in alike if len(untried[who]) > 1]
                holders[look] = [who for who in alike if len(untried[who]) == 1]
        for who in moving:
            del untried[who][0]
    return {
        name.number: name._replace(
            distinct=(untried[name.number, False][0], untried[name.number, bool(name.latin)][0])
        )
        for name in names
    }


@lru_cache(maxsize=4 * MOST_PLAYERS)
def _forms(name: Name, shortened: Shortening) -> Sequence[str]:
    return shortened(name)


def _look(form: str) -> str:
    """“Bo. Li” is too like “Bo Li”, and so is “田中誠” like “田中 誠”."""
    return form.casefold().replace(" ", "").replace(".", "")
