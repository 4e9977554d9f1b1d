"""Allotting slots. Players of one slot never meet, so a group belongs in as few as possible."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Member(NamedTuple):
    number: int
    group: str
    region: str


def allot_slots(
    waiting: Sequence[Member], room: Mapping[int, int], placed: Mapping[Member, int]
) -> dict[int, int]:
    """A slot for each waiting player, given each slot's free places and those already placed."""
    free = dict(room)
    own = Counter((member.group, slot) for member, slot in placed.items() if member.group)
    near = Counter((member.region, slot) for member, slot in placed.items() if member.region)
    groups: dict[str | int, list[Member]] = defaultdict(list)
    for member in waiting:
        groups[member.group or member.number].append(member)
    slots: dict[int, int] = {}
    for members in sorted(groups.values(), key=len, reverse=True):
        while members:
            group, region = members[0].group, members[0].region
            *_, slot = min(
                (-own[group, s], -min(places, len(members)), -near[region, s], -places, s)
                for s, places in free.items()
                if places
            )
            moved, members = members[: free[slot]], members[free[slot] :]
            free[slot] -= len(moved)
            near[region, slot] += len(moved) if region else 0
            slots |= {member.number: slot for member in moved}
    return slots


def pairs_across_slots(labels: Sequence[tuple[str, int]]) -> int:
    """Pairs that share a label but not a slot, and so can meet."""
    labelled = [(label, slot) for label, slot in labels if label]
    together = Counter(label for label, _ in labelled).values()
    return (sum(n * n for n in together) - sum(n * n for n in Counter(labelled).values())) // 2
