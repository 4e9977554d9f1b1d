"""The prizes of a chess event: places, and categories by rating, sex, age or tag."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date

from wrcdesk.content.table import Name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import names, sex_of, year_in
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.views.records import about, how_far, points_in_words, roll
from wrcdesk.games.chess.views.tables import disqualified_note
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
    entrants = _entrants(facts)
    goes_on = {} if settings(facts).has_champion else {n: g for g, n in qualifiers(facts).items()}
    ranked = ranking(facts) if settings(facts).closed else ()
    return [
        Contender(entrants[n], rank, shown=how_far(facts, n), has_qualified=True)
        if n in goes_on
        else Contender(entrants[n], rank, shown=points_in_words(facts, n))
        for rank, n in sorted(ranked, key=lambda each: (each[0], goes_on.get(each[1], 0)))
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


def _best(
    belongs: Callable[[Player, str], bool],
) -> Callable[[Facts, Prize], Iterator[Contender]]:
    """Of those who belong to the category that a prize's detail describes."""

    def order(facts: Facts, prize: Prize) -> Iterator[Contender]:
        ranked = _ranking(facts)
        return (with_rank(c) for c in ranked if belongs(facts[Player][c.name.number], prize.detail))

    return order


def _is_rated(player: Player, ratings: str) -> bool:
    low, high = _bounds(ratings)
    return low <= (player.rating or 0) <= high


def _clean_year(text: str) -> str:
    if not re.fullmatch(r"(19|20)\d\d", text.strip(), re.ASCII):
        year = date.today().year
        cause = tr("Type a year of birth. In {year}, U20 means {junior}, and 50+ means {veteran}.")
        raise Refusal(cause.format(year=str(year), junior=str(year - 20), veteran=str(year - 50)))
    return text.strip()


def _without_sex(facts: Facts, _: Prize) -> str:
    """Many lists mark only the women, so a blank alone is no doubt."""
    players = facts[Player].values()
    if who := listed((p.name for p in players if p.sex and not sex_of(p)), 4):
        return tr("The sex is not understood, so no women's prize for: {who}.", who=who)
    return "" if "w" in map(sex_of, players) else tr("No player is entered as a woman.")


def _without_year(facts: Facts, _: Prize) -> str:
    who = listed((p.name for p in facts[Player].values() if not year_in(p.birth)), 4)
    return who and tr("With no year of birth, and so in no age group: {who}.", who=who)


HONOURS = Honours(
    {
        RANKING: PrizeKind(
            msg("Final ranking"),
            lambda facts, _: _ranking(facts),
            msg(
                "Players who went out in the same round, or are level on everything, share a place."
            ),
        ),
        "rating": PrizeKind(
            msg("Best in a range of ratings"),
            _best(_is_rated),
            msg("The highest in the final ranking. A player without a rating counts as 0."),
            Option(
                "ratings", msg("Ratings"), clean=_clean_ratings, hint=msg("1800-1999, or U2000")
            ),
            _category_title,
        ),
        "women": PrizeKind(
            msg("Best woman"),
            _best(lambda player, _: sex_of(player) == "w"),
            msg("The highest in the final ranking, by the sex in the entry list."),
            doubt=_without_sex,
        ),
        "juniors": PrizeKind(
            msg("Best junior"),
            _best(lambda player, year: (year_in(player.birth) or 0) >= int(year)),
            msg("The highest in the final ranking among those born in this year or later."),
            Option("year", msg("Born in or after"), clean=_clean_year, hint=msg("A year")),
            lambda year: tr("Best junior, born {year} or later", year=year),
            doubt=_without_year,
        ),
        "veterans": PrizeKind(
            msg("Best veteran"),
            _best(lambda player, year: (year_in(player.birth) or 9999) <= int(year)),
            msg("The highest in the final ranking among those born in this year or earlier."),
            Option("year", msg("Born in or before"), clean=_clean_year, hint=msg("A year")),
            lambda year: tr("Best veteran, born {year} or earlier", year=year),
            doubt=_without_year,
        ),
        "tag": best_with_tag(_ranking, lambda facts: {n: p.tags for n, p in facts[Player].items()}),
        BY_HAND: by_hand(_entrants),
    },
    (Prize(1, RANKING, 3),),
    lambda facts: settings(facts).closed,
    _entrants,
    _ranking,
    about,
    roll,
    (msg("Organizer"), msg("Chief arbiter")),
    timetable=timetable,
    barred=disqualified_note,
)
