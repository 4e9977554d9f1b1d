"""The field: who is in it, in what order, and in which category."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from wrcdesk.content.short_names import told_apart
from wrcdesk.content.table import Name
from wrcdesk.core.countries import countries
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.family_names import family_name
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.players import ACTIVE, MOST_PLAYERS
from wrcdesk.core.text import fold
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.settings import settings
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
def venues(facts: Facts) -> list[str]:
    return sorted({player.venue for player in facts[Player].values()} - {""}, key=fold)


def name_order(player: Player) -> str:
    """The same in every language, which `Name.order` is not."""
    return fold(name_of(player).filed)


def _title_order(player: Player) -> int:
    return TITLES.index(player.title) if player.title in TITLES else len(TITLES)


def _seeding_order(p: Player) -> tuple[object, ...]:
    overruled = (p.tie_order is None, p.tie_order)
    return -(p.rating or 0), overruled, _title_order(p), name_order(p), p.number


@derived
def seeds(facts: Facts) -> Mapping[int, int]:
    """Each player's entry seed, in seed order: as the draw fixed it, or as it would be now."""
    if facts[Seed]:
        return {row.player: row.seed for row in sorted(facts[Seed].values(), key=lambda s: s.seed)}
    field = sorted((p for p in facts[Player].values() if p.status == ACTIVE), key=_seeding_order)
    return {player.number: seed for seed, player in enumerate(field, start=1)}


def equally_rated(facts: Facts, number: int) -> list[Player]:
    """The seeded players who share this player's rating, in seed order."""
    players = facts[Player]
    return [players[n] for n in seeds(facts) if players[n].rating == players[number].rating]


@derived
def tie_breaks(facts: Facts) -> Mapping[int, str]:
    """For each player who shares a rating, what decided their place."""
    told = {}
    for _, run in groupby((facts[Player][n] for n in seeds(facts)), key=lambda p: p.rating):
        tied = list(run)
        titles = [_title_order(player) for player in tied]
        for player, title in zip(tied, titles) if len(tied) > 1 else ():
            by_rule = tr("By name") if titles.count(title) > 1 else tr("By title")
            told[player.number] = tr("By the arbiter") if player.tie_order else by_rule
    return told


def category_at(position: int, groups: int) -> str:
    return next((c for c, last in zip("ABCD", (1, 2, 4, 8)) if position <= last * groups), "")


class Shape(NamedTuple):
    """What an entry count means for a number of groups."""

    entries: int
    groups: int

    @property
    def fits(self) -> bool:
        return 4 * self.groups <= self.entries <= 16 * self.groups

    @property
    def byes(self) -> int:
        return max(8 * self.groups - self.entries, 0)

    @property
    def preliminary_seeds(self) -> range:
        extra = max(self.entries - 8 * self.groups, 0) if self.fits else 0
        return range(self.entries - 2 * extra + 1, self.entries + 1)

    @property
    def fitting_groups(self) -> range:
        return range(max(-(-self.entries // 16), 1), self.entries // 4 + 1)

    @property
    def in_words(self) -> str:
        players = trn("{n} player", "{n} players", self.entries)
        if not self.fits:
            return tr("{players}: {cause}", players=players, cause=self._misfit())
        if playing := self.preliminary_seeds:
            return trn(
                "{players}: seeds {seeds} play a preliminary round of {n} match.",
                "{players}: seeds {seeds} play a preliminary round of {n} matches.",
                len(playing) // 2,
                players=players,
                seeds=span(playing),
            )
        if not self.byes:
            return tr("{players}: no preliminary round, and no byes.", players=players)
        return trn(
            "{players}: no preliminary round, seed {seeds} has a bye.",
            "{players}: no preliminary round, seeds {seeds} have a bye.",
            self.byes,
            players=players,
            seeds=span(range(1, self.byes + 1)),
        )

    def _misfit(self) -> str:
        needs = trn(
            "{n} group takes {least} to {most} entries.",
            "{n} groups take {least} to {most} entries.",
            self.groups,
            least=4 * self.groups,
            most=16 * self.groups,
        )
        fitting = self.fitting_groups
        if not fitting:
            return joined(" ", [needs, tr("Even one group needs 4.")])
        many = (
            tr("{low} to {high}", low=fitting[0], high=fitting[-1]) if fitting[1:] else fitting[0]
        )
        would = trn("{many} group would fit.", "{many} groups would fit.", fitting[-1], many=many)
        return joined(" ", [needs, would])


class CupShape(NamedTuple):
    """What an entry count means for a cup from which so many go on."""

    entries: int
    groups: int
    preliminary_seeds: range = range(0)

    @property
    def fits(self) -> bool:
        return self.entries > self.groups

    @property
    def places(self) -> int:
        """In the first round."""
        return 1 << max(self.entries - 1, self.groups).bit_length()

    @property
    def byes(self) -> int:
        return self.places - self.entries

    @property
    def in_words(self) -> str:
        players = trn("{n} player", "{n} players", self.entries)
        if not self.fits:
            return trn(
                "{players}: a cup with {n} place to be won needs at least {least}.",
                "{players}: a cup with {n} places to be won needs at least {least}.",
                self.groups,
                players=players,
                least=self.groups + 1,
            )
        if not self.byes:
            return tr("{players}: a full tree, with no byes.", players=players)
        return trn(
            "{players}: a tree of {places}, in which seed {seeds} has a bye.",
            "{players}: a tree of {places}, in which seeds {seeds} have a bye.",
            self.byes,
            players=players,
            places=self.places,
            seeds=span(range(1, self.byes + 1)),
        )


def span(run: Sequence[int]) -> str:
    return f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0])


def shape(facts: Facts) -> Shape | CupShape:
    rules = settings(facts)
    return (CupShape if rules.cup else Shape)(len(seeds(facts)), rules.groups)


@derived
def positions(facts: Facts) -> Mapping[int, int]:
    """The player at each position after closing ranks. Empty until the groups are being drawn."""
    return {row.position: row.player for row in facts[Seed].values() if row.position}


@derived
def categories(facts: Facts) -> Mapping[int, str]:
    """By player. Those in a preliminary round have none until the groups are drawn."""
    if settings(facts).cup:
        return {}
    groups, at = settings(facts).groups, positions(facts)
    if not at:
        left_out, waiting = gone(facts), shape(facts).preliminary_seeds
        sure = [p for p, seed in seeds(facts).items() if p not in left_out and seed not in waiting]
        at = dict(enumerate(sure, start=1))
    return {player: category_at(position, groups) for position, player in at.items()}


def rating_for(player: Player, speed: str) -> int | None:
    return {RAPID: player.rapid_rating, BLITZ: player.blitz_rating}.get(speed, player.rating)
