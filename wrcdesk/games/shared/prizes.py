"""Who wins the prizes of the list, from the orders that a format supplies."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple, TypeVar

from wrcdesk.content.site import Roll
from wrcdesk.content.table import Cell, Name, Table, keyed_columns
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.players import tags_in
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import dotted, fold, listed, rank_label
from wrcdesk.core.timetable import Timetable
from wrcdesk.games.shared.prize_money import share_of, shown_money

K = TypeVar("K")

RANKING, BY_HAND = "ranking", "by-hand"
_PLACES = {1: msg("First place"), 2: msg("Second place"), 3: msg("Third place")}


class Contender(NamedTuple):
    name: Name
    """A team's has the number 0."""
    level: int = 0
    """Neighbours with the same are tied."""
    figure: Cell = None
    """For programs."""
    shown: str = ""
    """The figure for people, with what it means."""
    members: tuple[Name, ...] = ()
    has_qualified: bool = False
    """It is one of several who go on, and these do not share a place."""


class PrizeKind(NamedTuple):
    title: Text
    order: Callable[[Facts, Prize], Iterable[Contender]]
    """Best first. Nobody, while it cannot be told yet."""
    rule: Text
    """How it is won."""
    detail: Option | None = None
    named: Callable[[str], str] | None = None
    """The prize's title, from its detail."""
    offered: Callable[[Facts], bool] = lambda _: True
    doubt: Callable[[Facts, Prize], str] = lambda *_: ""
    """What the event still lacks for it, told while there is time to mend that."""


class Honours(NamedTuple):
    """What a format gives the ceremony."""

    kinds: Mapping[str, PrizeKind]
    usual: tuple[Prize, ...]
    """The list until the organizer changes it."""
    is_closed: Callable[[Facts], bool]
    entrants: Callable[[Facts], Mapping[int, Name]]
    """Those who have taken part, and can be honoured."""
    ranking: Callable[[Facts], Sequence[Contender]]
    """Of the players of a closed event, each with the rank as its level."""
    about: Callable[[Facts, int], str]
    """A player's country, team and club."""
    roll: Callable[[Facts], Roll]
    signers: tuple[Text, ...]
    timetable: Callable[[Facts], Timetable]
    barred: Callable[[Facts], str] = lambda _: ""
    """A sentence on who can win nothing."""


class Award(NamedTuple):
    """One place of one prize."""

    prize: Prize
    title: str
    place: int
    winners: tuple[Contender, ...]
    passed_over: tuple[Name, ...] = ()

    @property
    def is_qualification(self) -> bool:
        return self.winners[0].has_qualified

    @property
    def money(self) -> Decimal | None:
        """For each winner."""
        return share_of(self.prize, self.place, len(self.winners))

    @property
    def shown_money(self) -> str:
        return shown_money(self.money, self.prize.currency)

    @property
    def heading(self) -> str:
        if self.prize.kind != RANKING:
            return self.title
        if self.is_qualification:
            return tr("Qualified")
        return tr("Champion") if self.place == len(self.winners) == 1 else place_title(self.place)

    @property
    def subheading(self) -> str:
        shared = tr("Shared by {n}", n=len(self.winners)) if len(self.winners) > 1 else ""
        if self.is_qualification:
            return self.prize.title
        if self.prize.kind == RANKING:
            return dotted(self.prize.title, shared)
        return dotted(self.prize.places > 1 and place_title(self.place), shared)

    @property
    def passed_on(self) -> str:
        if not self.passed_over:
            return ""
        who = listed((name.in_latin.short_form for name in self.passed_over), 3)
        return tr("Passed on from {who}", who=who)


def place_title(place: int) -> str:
    return str(_PLACES.get(place) or tr("Place {n}", n=place))


def prize_list(honours: Honours, facts: Facts) -> list[Prize]:
    return list(facts[Prize].values() or honours.usual)


def prize_title(honours: Honours, prize: Prize) -> str:
    kind = honours.kinds[prize.kind]
    return prize.title or (kind.named(prize.detail) if kind.named else str(kind.title))


def awards(honours: Honours, facts: Facts) -> list[Award]:
    """In the order of the list. A place in the ranking is never passed on, wherever it stands in
    the list; nor is a team's prize or one given by hand, and those bar nobody from another."""
    found: list[Award] = []
    holders: set[int] = set()
    for prize in sorted(prize_list(honours, facts), key=lambda prize: prize.kind != RANKING):
        barred = holders if prize.one_each and prize.kind not in (RANKING, BY_HAND) else set()
        order = honours.kinds[prize.kind].order(facts, prize)
        won = list(_places(prize, prize_title(honours, prize), order, barred))
        if prize.kind != BY_HAND:
            holders |= {winner.name.number for award in won for winner in award.winners} - {0}
        found += won
    return sorted(found, key=lambda award: award.prize.number)


def _places(
    prize: Prize, title: str, order: Iterable[Contender], barred: Collection[int]
) -> Iterator[Award]:
    place, passed = 1, list[Name]()
    for _, group in groupby(order, lambda contender: contender.level):
        level = list(group)
        passed += [each.name for each in level if each.name.number in barred]
        if winners := tuple(each for each in level if each.name.number not in barred):
            yield Award(prize, title, place, winners, tuple(passed))
            place, passed = place + len(winners), []
        if place > prize.places:
            return


def prizes_export(honours: Honours, facts: Facts) -> Table:
    rows: list[list[Cell]] = [
        [
            award.prize.kind,
            award.place,
            winner.name.number or None,
            winner.name.text,
            winner.figure,
            award.title,
            award.money,
        ]
        for award in awards(honours, facts)
        for winner in award.winners
    ]
    return Table(tr("Prizes"), keyed_columns("prize place player name figure title money"), rows)


def by_hand(entrants: Callable[[Facts], Mapping[int, Name]]) -> PrizeKind:
    def order(facts: Facts, prize: Prize) -> list[Contender]:
        name = entrants(facts).get(prize.player) if prize.player else Name(0, prize.detail)
        return [Contender(name)] if name and name.text else []

    rule = msg("You name the winner, now or on the day: a player, or anybody else.")
    return PrizeKind(msg("Given by hand"), order, rule)


def _clean_tag(text: str) -> str:
    if len(tags_in(text)) != 1:
        raise Refusal(tr("Type one tag, such as newcomer."))
    return tags_in(text)[0]


def _has_tag(tags: str, wanted: str) -> bool:
    return fold(wanted) in map(fold, tags_in(tags))


def best_with_tag(
    ranking: Callable[[Facts], Sequence[Contender]], tags: Callable[[Facts], Mapping[int, str]]
) -> PrizeKind:
    def order(facts: Facts, prize: Prize) -> Iterator[Contender]:
        tagged = tags(facts)
        for each in ranking(facts):
            if _has_tag(tagged[each.name.number], prize.detail):
                yield with_rank(each)

    def doubt(facts: Facts, prize: Prize) -> str:
        if any(_has_tag(own, prize.detail) for own in tags(facts).values()):
            return ""
        return tr("No player has the tag “{tag}” yet.", tag=prize.detail)

    return PrizeKind(
        msg("Best with a tag"),
        order,
        msg("The highest in the final ranking among the players who have this tag."),
        Option("tag", msg("Tag"), clean=_clean_tag, hint=msg("newcomer")),
        lambda tag: tr("Best {tag}", tag=tag),
        doubt=doubt,
    )


def with_rank(ranked: Contender) -> Contender:
    """For a category's prize, whose figure is the rank in the whole field."""
    shown = tr("Qualified") if ranked.has_qualified else tr("Rank {n}", n=ranked.level)
    return ranked._replace(figure=ranked.level, shown=shown, has_qualified=False)


def rank_labels(ranks: Mapping[K, int]) -> dict[K, str]:
    """“3”, or “=3” where it is shared."""
    holders = Counter(ranks.values())
    return {key: rank_label(rank, holders[rank] > 1) for key, rank in ranks.items()}
