"""Players as a schedule sees them, and what it costs when two of them meet."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

Round = list[list[int]]
"""The players at each table."""


class Member(NamedTuple):
    number: int
    group: str = ""
    """The country, or what stands in its place."""
    region: str = ""
    organization: str = ""
    substitute: bool = False
    apart: frozenset[int] = frozenset()
    pinned: int = 0
    """The table, from 1, at which this player must sit."""
    wind: str = ""
    """The wind that is due, in a round that is added."""
    team: str = ""


def is_own(a: Member, b: Member) -> bool:
    return "" != a.group == b.group or "" != a.organization == b.organization


def has_team_mates(members: Sequence[Member]) -> bool:
    teams = [member.team for member in members if member.team]
    return len(set(teams)) < len(teams)


def kinds(members: Sequence[Member]) -> list[Member]:
    """Each member without what makes no difference, so that interchangeable ones are equal."""
    groups = Counter(member.group for member in members)
    organizations = Counter(member.organization for member in members)
    teams = Counter(member.team for member in members)
    return [
        member._replace(
            number=member.number if member.apart or member.pinned else -1,
            group=member.group if groups[member.group] > 1 else "",
            organization=member.organization if organizations[member.organization] > 1 else "",
            team=member.team if teams[member.team] > 1 else "",
        )
        for member in members
    ]


def fewest_meetings(labels: Iterable[str], tables: int) -> int:
    """Pairs with one label in a round, when every label is spread evenly over the tables."""
    spreads = (divmod(size, tables) for label, size in Counter(labels).items() if label)
    return sum(tables * each * (each - 1) // 2 + over * each for each, over in spreads)


def fewest_own(members: Sequence[Member], tables: int) -> int:
    """No round has fewer own meetings: both ways of dividing the field give a bound."""
    by_organization = ((m.organization and f"\n{m.organization}") or m.group for m in members)
    by_group = (member.group for member in members)
    return max(fewest_meetings(by_group, tables), fewest_meetings(by_organization, tables))


def pairs_across_slots(labels: Sequence[tuple[Hashable, int]]) -> int:
    """Pairs that share a label but not a slot, and so can meet."""
    labelled = [(label, slot) for label, slot in labels if label]
    together = Counter(label for label, _ in labelled).values()
    return (sum(n * n for n in together) - sum(n * n for n in Counter(labelled).values())) // 2
