"""What must hold in any WRC event, for `wrcdesk check`."""

from collections import Counter
from collections.abc import Iterator

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.formats.wrc.rules.draw.faults import draw_faults
from wrcdesk.formats.wrc.rules.rounds import hanchan_title, is_knockout, round_title, whereabouts
from wrcdesk.formats.wrc.rules.rows import (
    Absence,
    Begun,
    Player,
    Replacement,
    Result,
    Seating,
    Seed,
)
from wrcdesk.formats.wrc.rules.scoring import shortfall
from wrcdesk.formats.wrc.rules.settings import settings


def faults(facts: Facts) -> Iterator[str]:
    yield from draw_faults(facts)
    yield from _stand_in_faults(facts)
    yield from _knockout_faults(facts)
    seated = Counter((s.round, s.hanchan, p) for s in facts[Seating].values() for p in s.players)
    for (code, _, player), times in seated.items():
        if times > 1:
            yield tr("{round}: player {n} is seated twice.", round=round_title(code), n=player)
    for key, result in facts[Result].items():
        where = hanchan_title(key)
        if key not in facts[Seating] or result.round not in facts[Begun]:
            yield tr("{where} has a result, but was not seated and begun.", where=where)
        wrong_sum = shortfall(result.scores, result.sticks, settings(facts).scoring)
        if (wrong_sum and not result.accepted_because) or any(s % 100 for s in result.scores):
            yield tr("{where}: the scores do not add up.", where=where)


def _stand_in_faults(facts: Facts) -> Iterator[str]:
    for code, player, substitute, _ in facts[Absence].values():
        seated = whereabouts(facts, code)
        if seated and (player in seated or substitute not in seated):
            text = tr("{round}: player {n} is absent, but no substitute has their chair.")
            yield text.format(round=round_title(code), n=player)


def _knockout_faults(facts: Facts) -> Iterator[str]:
    seeds = sorted(row.seed for row in facts[Seed].values())
    if seeds != list(range(1, len(seeds) + 1)):
        yield tr("The seeds do not run from 1 to {n}.", n=len(seeds))
    came = {(r.round, r.newcomer) for r in facts[Replacement].values() if r.from_hanchan == 2}
    for seating in (s for s in facts[Seating].values() if is_knockout(s.round)):
        where, other = hanchan_title(seating.key), (*seating.key[:2], 3 - seating.hanchan)
        if other not in facts[Seating]:
            yield tr("{where} is seated without the table's other hanchan.", where=where)
            continue
        for n in seating.players:
            if n not in facts[Seed] and facts[Player][n].status != SUBSTITUTE:
                yield tr("{where}: player {n} has no seed.", where=where, n=n)
            stepped_in = seating.hanchan == 2 and n not in facts[Seating][other].players
            if stepped_in and (seating.round, n) not in came:
                yield tr("{where}: player {n} replaces nobody.", where=where, n=n)
