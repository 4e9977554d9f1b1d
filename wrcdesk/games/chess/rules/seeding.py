"""The field: who is in it, in what order, and in which category."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from wrcdesk.content.short_names import told_apart
from wrcdesk.content.table import Name
from wrcdesk.core.countries import countries
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.family_names import family_name
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import fold
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.settings import BY_LOT, BY_RATING, GIVEN, settings
from wrcdesk.games.chess.rules.shapes import CupShape, FirstStageShape, Shape
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")


@derived
def names(facts: Facts) -> Mapping[int, Name]:
    return told_apart(map(name_of, facts[Player].values()))


@lru_cache(maxsize=2 * MOST_PLAYERS)
def name_of(p: Player) -> Name:
    """Chess lists have the family name first as often as last, so no order is taken for granted:
    a name is filed and seeded as it is written until its family name is known."""
    found, basis = family_name(p.name, p.latin_name, p.country, p.reading, p.family_name)
    family, guess = (found, "") if basis == "known" else ("", found)
    return Name(
        p.number, p.name, federation(p), p.latin_name, p.short_name, family, p.reading, guess
    )


def federation(player: Player) -> str:
    """By FIDE's code, which for a few is not the one that is stored."""
    country = countries().get(player.country)
    return (country and country.fide) or player.country


@derived
def gone(facts: Facts) -> frozenset[int]:
    """Withdrawn or disqualified."""
    return frozenset(p.number for p in facts[Player].values() if p.status != ACTIVE)


@derived
def disqualified(facts: Facts) -> list[int]:
    return [p.number for p in facts[Player].values() if p.status == DISQUALIFIED]


def name_order(player: Player) -> str:
    """The same in every language, which `Name.order` is not."""
    return fold(name_of(player).filed)


def _title_order(player: Player) -> int:
    return TITLES.index(player.title) if player.title in TITLES else len(TITLES)


def _rating_order(p: Player) -> tuple[object, ...]:
    overruled = (p.tie_order is None, p.tie_order)
    return -(p.rating or 0), overruled, _title_order(p), name_order(p), p.number


def in_seed_order(facts: Facts, players: Iterable[Player]) -> list[Player]:
    by_rating = sorted(players, key=_rating_order)
    if settings(facts).seeding != GIVEN:
        return by_rating
    return sorted(by_rating, key=lambda p: (p.given_seed is None, p.given_seed))


@derived
def seeds(facts: Facts) -> Mapping[int, int]:
    """Each player's entry seed, in seed order: as the draw fixed it, or as it would be now.
    Until a lot has decided them, ratings stand in."""
    if facts[Seed]:
        return {row.player: row.seed for row in sorted(facts[Seed].values(), key=lambda s: s.seed)}
    field = in_seed_order(facts, (p for p in facts[Player].values() if p.status == ACTIVE))
    return {player.number: seed for seed, player in enumerate(field, start=1)}


def awaits_the_lot(facts: Facts) -> bool:
    return settings(facts).seeding == BY_LOT and not facts[Seed]


def known_seeds(facts: Facts) -> Mapping[int, int]:
    """Those that can be shown."""
    return {} if awaits_the_lot(facts) else seeds(facts)


def refuse_shared_seeds(facts: Facts) -> None:
    holders: dict[int, Player] = {}
    for p in facts[Player].values() if settings(facts).seeding == GIVEN else ():
        if p.given_seed and p.status == ACTIVE and holders.setdefault(p.given_seed, p) != p:
            text = tr("Seed {n} is given to both {one} and {other}.")
            first = called(holders[p.given_seed])
            raise Refusal(text.format(n=p.given_seed, one=first, other=called(p)), "given_seed")


def doubt_of_seeding(facts: Facts) -> str:
    """Where the entry list and the setting do not go together."""
    given = [seed for n in seeds(facts) if (seed := facts[Player][n].given_seed)]
    if settings(facts).seeding == GIVEN and seeds(facts) and not given:
        return tr("Seeds are to be given, but no player has one. They go by rating.")
    is_followed = all(facts[Player][n].given_seed for n in [*seeds(facts)][: len(given)])
    if settings(facts).seeding == BY_RATING and not (is_followed and given == sorted(given)):
        return tr("The entry list gives other seeds, but this event is seeded by rating.")
    return ""


@derived
def seeded_by_rating(facts: Facts) -> list[Player]:
    """In seed order."""
    how, late = settings(facts).seeding, {row.player for row in facts[Seed].values() if row.late}
    field = (facts[Player][n] for n in seeds(facts) if how != BY_LOT and n not in late)
    return [player for player in field if how == BY_RATING or not player.given_seed]


def equally_rated(facts: Facts, number: int) -> list[Player]:
    """Those seeded by rating who share this player's, in seed order."""
    return [p for p in seeded_by_rating(facts) if p.rating == facts[Player][number].rating]


@derived
def tie_breaks(facts: Facts) -> Mapping[int, str]:
    """For each player who shares a rating, what decided their place."""
    told = {}
    for _, run in groupby(seeded_by_rating(facts), key=lambda p: p.rating):
        tied = list(run)
        titles = [_title_order(player) for player in tied]
        for player, title in zip(tied, titles) if len(tied) > 1 else ():
            by_rule = tr("By name") if titles.count(title) > 1 else tr("By title")
            told[player.number] = tr("By the arbiter") if player.tie_order else by_rule
    return told


def category_at(position: int, groups: int) -> str:
    return next((c for c, last in zip("ABCD", (1, 2, 4, 8)) if position <= last * groups), "")


def expected_players(facts: Facts) -> int:
    """Until the entry list is in."""
    return 0 if facts[Player] else int(setting_values(facts).get("expected-players", 0))


def shape(facts: Facts) -> Shape | CupShape | FirstStageShape:
    rules = settings(facts)
    if rules.first_stage:
        return FirstStageShape(len(seeds(facts)), rules.first_stage)
    return (CupShape if rules.cup else Shape)(len(seeds(facts)), rules.groups)


@derived
def positions(facts: Facts) -> Mapping[int, int]:
    """The player at each position after closing ranks. Empty until the groups are being drawn."""
    return {row.position: row.player for row in facts[Seed].values() if row.position}


@derived
def categories(facts: Facts) -> Mapping[int, str]:
    """By player. Those in a preliminary round have none until the groups are drawn."""
    if settings(facts).cup or awaits_the_lot(facts):
        return {}
    groups, at = settings(facts).groups, positions(facts)
    if not at:
        left_out, waiting = gone(facts), shape(facts).preliminary_seeds
        sure = [p for p, seed in seeds(facts).items() if p not in left_out and seed not in waiting]
        at = dict(enumerate(sure, start=1))
    return {player: category_at(position, groups) for position, player in at.items()}


def rating_for(player: Player, speed: str) -> int | None:
    return {RAPID: player.rapid_rating, BLITZ: player.blitz_rating}.get(speed, player.rating)


_SEXES = {
    "m": "m male man männlich homme masculin hombre masculino h 男 男性",
    "w": "w f female woman weiblich femme féminin mujer femenino 女 女性",
}


def sex_of(player: Player) -> str:
    """“m”, “w”, or nothing. Only women hold the titles that begin with a W."""
    told = (sex for sex, words in _SEXES.items() if player.sex.casefold() in words.split())
    return next(told, "w" if player.title in TITLES and player.title[0] == "W" else "")


def year_in(birth: str) -> int | None:
    found = re.search(r"(?<!\d)(19|20)\d\d(?=(\d{4})?(?!\d))", birth, re.ASCII)
    return int(found[0]) if found else None


def first_stage_is_sealed(facts: Facts) -> bool:
    """The cut is made, or the event closed."""
    return bool(positions(facts)) or settings(facts).closed


def refuse_once_sealed(facts: Facts) -> None:
    if first_stage_is_sealed(facts):
        raise Refusal(tr("The first stage is over."))
