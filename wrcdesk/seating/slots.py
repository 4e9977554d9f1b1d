"""Allotting slots. Players of one slot never meet, so a group belongs in as few as possible."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations

from wrcdesk.seating.members import Member
from wrcdesk.seating.packing import Group, packed

_OPTIONS_KEPT = 12


def allot_slots(
    waiting: Sequence[Member],
    room: Mapping[int, int],
    placed: Mapping[Member, int],
    steps: int = 150_000,
) -> dict[int, int]:
    """A slot for each waiting player, given each slot's free places and those already placed.

    Groups are packed first, then the organizations within a group that had to be split. Regions
    are gathered by moves that split no group further.
    """
    sizes = Counter(member.group for member in (*waiting, *placed))

    def group(member: Member) -> str:
        return member.group if member.group and sizes[member.group] > 1 else member.organization

    slots = _packed_by(group, waiting, room, placed, steps)
    anchored = set(map(group, placed)) - {""}
    pieces: dict[tuple[str | int, int], list[Member]] = defaultdict(list)
    for member in waiting:
        if group(member) not in anchored:
            pieces[group(member) or member.number, slots[member]].append(member)
    slots |= placed
    while sum(_gather_regions(pieces.values(), slots, *two) for two in combinations(room, 2)):
        pass
    for name in dict.fromkeys(member.group for member in waiting if member.organization):
        members = [member for member in waiting if member.group == name != ""]
        shares = Counter(slots[member] for member in members)
        if len(shares) > 1:
            slots |= _packed_by(lambda member: member.organization, members, shares, placed, steps)
    return {member.number: slots[member] for member in waiting}


def _packed_by(
    label: Callable[[Member], str],
    waiting: Sequence[Member],
    room: Mapping[int, int],
    placed: Mapping[Member, int],
    steps: int,
) -> dict[Member, int]:
    already = Counter((label(member), slot) for member, slot in placed.items())
    by_label = defaultdict(list)
    for member in waiting:
        by_label[label(member)].append(member)
    known = {name for name, _ in already}
    alone = [n for n, m in by_label.items() if not n or (len(m) == 1 and n not in known)]
    loose = [member for name in alone for member in by_label.pop(name)]
    groups = [Group(len(m), tuple(already[name, s] for s in room)) for name, m in by_label.items()]
    slots: dict[Member, int] = {}
    for members, shares in zip(by_label.values(), packed(groups, tuple(room.values()), steps)):
        slots.update(zip(members, Counter(dict(zip(room, shares))).elements()))
    slots.update(zip(loose, (Counter(room) - Counter(slots.values())).elements()))
    return slots


def _gather_regions(
    pieces: Iterable[Sequence[Member]], slots: dict[Member, int], one: int, other: int
) -> bool:
    """Share the pieces of two slots out anew, if that keeps more of each region together."""
    by_region = defaultdict(list)
    for piece in pieces:
        if slots[piece[0]] in (one, other):
            represented = {member.region for member in piece}
            if len(represented) == 1:
                by_region[represented.pop()].append(piece)
    held = Counter((member.region, slot) for member, slot in slots.items())
    now = {r: sum(len(p) for p in ps if slots[p[0]] == one) for r, ps in by_region.items()}

    def together(region: str, share: int) -> int:
        more = share - now[region]
        squares = (held[region, one] + more) ** 2 + (held[region, other] - more) ** 2
        return squares if region else 0

    sums = {region: _subset_sums(map(len, each)) for region, each in by_region.items()}
    regions, wanted = sorted(sums, key=lambda region: sums[region][-1]), sum(now.values())
    best: dict[int, tuple[int, tuple[int, ...]]] = {0: (0, ())}
    for region in regions:
        reachable = sums[region][-1]
        shares = [n for n in range(reachable.bit_length()) if reachable >> n & 1]
        # Only lopsided shares can be good ones. The largest region makes up the difference.
        shares = sorted({*shares[:_OPTIONS_KEPT], *shares[-_OPTIONS_KEPT:], now[region]})
        earlier, best = best, {}
        for total, (value, chosen) in earlier.items():
            for share in [wanted - total] if region == regions[-1] else shares:
                if total + share <= wanted and reachable >> share & 1:
                    option = (value + together(region, share), (*chosen, share))
                    best[total + share] = max(option, best.get(total + share, option))
    value, chosen = best[wanted]
    if value <= sum(together(region, share) for region, share in now.items()):
        return False
    for region, share in zip(regions, chosen):
        for piece, before in reversed(list(zip(by_region[region], sums[region]))):
            needed = not before >> share & 1
            share -= needed * len(piece)
            slots.update(dict.fromkeys(piece, one if needed else other))
    return True


def _subset_sums(sizes: Iterable[int]) -> list[int]:
    """After each size in turn, the sums that can be made, as the bits of a number."""
    sums = [1]
    for size in sizes:
        sums.append(sums[-1] | sums[-1] << size)
    return sums
