"""Packing groups into slots so that as few pairs of one group as possible are in different slots.

Keeping pairs together is making the sum of the squares of the shares as large as it can be. That
sum is convex, so some best packing has no cycle of groups and slots, and splits at most three.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wrcdesk.seating.progress import report

Shares = tuple[int, ...]
"""A number of players for each slot."""

_CUT = -1
_QUIET_STEPS = 8000
"""Nearly every field is packed in fewer, too quickly to speak of a search."""


class Group(NamedTuple):
    waiting: int
    placed: Shares

    def gain(self, slot: int, more: int) -> int:
        return more * (more + 2 * self.placed[slot])


class _Partial(NamedTuple):
    """The largest groups dealt with: each put whole in a slot, or to be cut up at the end."""

    bound: int
    gain: int
    free: Shares
    cut: tuple[Group, ...]
    slots: tuple[int, ...]
    cuts_allowed: int


def packed(groups: Sequence[Group], room: Shares, steps: int) -> list[Shares]:
    """Each group's share of each slot. The best there is, unless `steps` run out first."""
    order = sorted(range(len(groups)), key=lambda g: -groups[g].waiting - sum(groups[g].placed))
    best = _branch_and_bound([groups[g] for g in order], room, steps)
    nothing, cut_up = (0,) * len(room), iter(_best_cuts(best.cut, best.free))
    shares = {
        g: next(cut_up) if slot == _CUT else _plus(nothing, slot, groups[g].waiting)
        for g, slot in zip(order, best.slots)
    }
    return [shares[g] for g in range(len(groups))]


def _plus(shares: Shares, slot: int, more: int) -> Shares:
    return (*shares[:slot], shares[slot] + more, *shares[slot + 1 :])


def _branch_and_bound(groups: Sequence[Group], room: Shares, steps: int) -> _Partial:
    slots, slots_alike = range(len(room)), not any(any(group.placed) for group in groups)
    at_most = [0]
    for group in reversed(groups):
        at_most.insert(0, at_most[0] + max(group.gain(s, group.waiting) for s in slots))

    def alike(free: Shares) -> Shares:
        return tuple(sorted(free)) if slots_alike else free

    @cache
    def exactly(cut: tuple[Group, ...], free: Shares) -> int:
        options = _first_cuts(cut, free)
        return max(
            (gain + exactly(rest, alike(left)) for *_, gain, rest, left in options), default=0
        )

    @cache
    def alone(group: Group, free: Shares) -> int:
        """If it had the room to itself, and lost at least one player to the cut."""
        most = exactly((group,), free)
        return most if any(group.placed) else min(most, (group.waiting - 1) ** 2 + 1)

    # Packings with few cuts come first: they are quick to judge, and rule most others out.
    stack = [_Partial(at_most[0], 0, room, (), (), cuts) for cuts in reversed(slots)]
    best, reported = stack[0]._replace(bound=-1), 0
    seen: set[Hashable] = set()
    while stack and (best.bound < 0 or len(seen) + exactly.cache_info().misses < steps):
        bound, gain, free, cut, chosen, cuts = partial = stack.pop()
        if bound <= best.bound or (state := (len(chosen), gain, alike(free), cut, cuts)) in seen:
            continue
        seen.add(state)
        if (taken := len(seen) + exactly.cache_info().misses) > reported + _QUIET_STEPS:
            reported = taken
            report(taken / steps)
        if len(chosen) == len(groups):
            if (total := gain + exactly(cut, alike(free))) > best.bound:
                best = partial._replace(bound=total)
            continue
        group, rest = groups[len(chosen)], at_most[len(chosen) + 1]
        options = [(gain, free, (*cut, group), _CUT)] if len(cut) < cuts else []
        options += [
            (gain + group.gain(s, group.waiting), _plus(free, s, -group.waiting), cut, s)
            for s in sorted(slots, key=lambda s: (free[s], -s))
            if free[s] >= group.waiting
        ]
        children = []
        for gain, free, cut, slot in options:
            key = alike(free)
            bound = gain + rest + sum(alone(each, key) for each in cut)
            children.append(_Partial(bound, gain, free, cut, (*chosen, slot), cuts))
        stack += sorted(children, key=lambda child: child.bound)
    return best


def _first_cuts(
    cut: tuple[Group, ...], free: Shares
) -> Iterator[tuple[int, int, int, int, tuple[Group, ...], Shares]]:
    """Each way to use up a group or a slot: group, slot, players, gain, and what is left."""
    for g, group in enumerate(cut):
        for slot, places in enumerate(free):
            if more := min(group.waiting, places):
                left = (Group(group.waiting - more, group.placed),) if more < group.waiting else ()
                rest = (*cut[:g], *left, *cut[g + 1 :])
                yield g, slot, more, group.gain(slot, more), rest, _plus(free, slot, -more)


def _best_cuts(cut: tuple[Group, ...], free: Shares) -> tuple[Shares, ...]:
    @cache
    def best(cut: tuple[Group, ...], free: Shares) -> tuple[int, tuple[Shares, ...]]:
        options = []
        for g, slot, more, gain, rest, left in _first_cuts(cut, free):
            later, shares = best(rest, left)
            if len(rest) < len(cut):
                shares = (*shares[:g], (0,) * len(free), *shares[g:])
            options.append(
                (gain + later, (*shares[:g], _plus(shares[g], slot, more), *shares[g + 1 :]))
            )
        return max(options, default=(0, ()))

    return best(cut, free)[1]
