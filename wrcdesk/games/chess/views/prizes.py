"""The prizes of a chess event: places, and categories by rating or tag."""

import re
from collections.abc import Iterator, Mapping

from wrcdesk.content.table import Name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.views.records import about, how_far, records
from wrcdesk.games.shared.prizes import (
    BY_HAND,
    RANKING,
    Contender,
    Honours,
    PrizeKind,
    best_with_tag,
    by_hand,
    with_rank,
)


@derived
def _entrants(facts: Facts) -> Mapping[int, Name]:
    return {n: names(facts)[n] for n in facts[Seed] if facts[Player][n].status != DISQUALIFIED}


@derived
def _ranking(facts: Facts) -> list[Contender]:
    entrants, has_groups = _entrants(facts), not settings(facts).has_champion
    return [
        Contender(entrants[n], rank, shown=how_far(facts, n) if rank == 1 and has_groups else "")
        for rank, n in (ranking(facts) if settings(facts).closed else ())
    ]


def _bounds(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,4}) ?[-–] ?(\d{1,4})", text.strip(), re.ASCII):
        if int(found[1]) <= int(found[2]):
            return int(found[1]), int(found[2])
    elif found := re.fullmatch(r"[Uu<] ?([1-9]\d{0,3})", text.strip(), re.ASCII):
        return 0, int(found[1]) - 1
    raise Refusal(tr("Type the ratings like 1800-1999, or like U2000 for all under 2000."))


def _clean_ratings(text: str) -> str:
    low, high = _bounds(text)
    return f"{low}-{high}" if low else f"U{high + 1}"


def _category_title(ratings: str) -> str:
    low, high = _bounds(ratings)
    if low:
        return tr("Best rated {low}–{high}", low=low, high=high)
    return tr("Best rated under {n}", n=high + 1)


def _in_category(facts: Facts, prize: Prize) -> Iterator[Contender]:
    low, high = _bounds(prize.detail)
    for each in _ranking(facts):
        if low <= (facts[Player][each.name.number].rating or 0) <= high:
            yield with_rank(each)


HONOURS = Honours(
    {
        RANKING: PrizeKind(
            msg("Final ranking"),
            lambda facts, _: _ranking(facts),
            msg("Players who went out in the same round share a place."),
        ),
        "rating": PrizeKind(
            msg("Best in a range of ratings"),
            _in_category,
            msg("The highest in the final ranking. A player without a rating counts as 0."),
            Option(
                "ratings", msg("Ratings"), clean=_clean_ratings, hint=msg("1800-1999, or U2000")
            ),
            _category_title,
        ),
        "tag": best_with_tag(_ranking, lambda facts: {n: p.tags for n, p in facts[Player].items()}),
        BY_HAND: by_hand(_entrants),
    },
    (Prize(1, RANKING, 3),),
    lambda facts: settings(facts).closed,
    _entrants,
    _ranking,
    about,
    records,
    (msg("Organizer"), msg("Chief arbiter")),
    timetable=timetable,
)
