"""A field that shrinks or grows during qualifying, and what that does to the tables."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.absences.repair import repaired
from wrcdesk.formats.wrc.rules.absences.stand_ins import seated_substitutes, with_free_substitute
from wrcdesk.formats.wrc.rules.roster import ever_seated
from wrcdesk.formats.wrc.rules.rounds import (
    seatings_of,
    whereabouts,
)
from wrcdesk.formats.wrc.rules.rows import Absence, Begun, Player
from wrcdesk.formats.wrc.rules.settings import settings


def entrants_in(facts: Facts, code: str) -> frozenset[int]:
    return frozenset(whereabouts(facts, code)).difference(seated_substitutes(facts, code))


def reseated(facts: Facts, codes: Sequence[str], playing: Iterable[int], seed: str) -> Facts:
    """These rounds repaired for these players, with the substitutes that fill the last table."""
    field = set(playing)
    while len(field) % 4:
        facts, _ = with_free_substitute(facts, field)
    released = [
        away
        for away in facts[Absence].values()
        if away.round in codes and (away.substitute not in field or away.player in field)
    ]
    old = [seating for code in codes for seating in seatings_of(facts, code)]
    return facts.remove(*old, *released).put(*repaired(facts, codes, field, seed))


def mended(facts: Facts, codes: Iterable[str], seed: str) -> Facts:
    """Of these rounds, repair those not yet begun that need more substitutes than there are, or
    in which two would meet (WRC 2022, 3.1)."""
    alike: dict[frozenset[int], list[str]] = defaultdict(list)
    for code in (code for code in codes if code not in facts[Begun]):
        standing_in, seated = seated_substitutes(facts, code), whereabouts(facts, code)
        if len(standing_in) > settings(facts).substitutes and entrants_in(facts, code):
            alike[entrants_in(facts, code)].append(code)
        elif len({seated[player] for player in standing_in}) < len(standing_in):
            alike[frozenset(seated)].append(code)
    for playing, group in alike.items():
        facts = reseated(facts, group, playing, seed)
    return facts


def without_idle_substitutes(before: Facts, after: Facts) -> Facts:
    """Forget those who were made up for a chair that the repair then took away."""
    made = after[Player].keys() - before[Player].keys() - ever_seated(after)
    players = [after[Player][number] for number in made]
    return after.remove(*(p for p in players if p.status == SUBSTITUTE and not p.slot))
