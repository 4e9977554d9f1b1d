"""What an entry count means: byes, a preliminary round, or a field that does not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.i18n import joined, tr, trn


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
