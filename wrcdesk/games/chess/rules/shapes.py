"""What an entry count means: byes, a preliminary round, or a field that does not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.games.chess.rules.settings import FirstStage

MOST_IN_A_SWISS, MOST_IN_A_POOL = 2000, 100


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


class FirstStageShape(NamedTuple):
    """What an entry count means for a Swiss or a round robin."""

    entries: int
    stage: FirstStage
    preliminary_seeds: range = range(0)

    @property
    def largest_pool(self) -> int:
        return -(-self.entries // self.stage.pools)

    @property
    def rounds(self) -> int:
        if self.stage.is_swiss:
            return self.stage.rounds
        return self.stage.cycles * rounds_of_a_cycle(min(self.largest_pool, MOST_IN_A_POOL))

    @property
    def fits(self) -> bool:
        return not self._misfit()

    def _misfit(self) -> str:
        stage = self.stage
        if self.entries < 2 and stage.pools == 1:
            return tr("A round needs at least 2 players.")
        if self.entries < (least := 2 * stage.pools):
            return tr("{n} pools need at least {least} players.", n=stage.pools, least=least)
        if stage.is_swiss and self.entries > MOST_IN_A_SWISS:
            return tr("A Swiss holds at most {n:,} players.", n=MOST_IN_A_SWISS)
        if not stage.is_swiss and self.largest_pool > MOST_IN_A_POOL:
            return tr("A pool holds at most {n} players.", n=MOST_IN_A_POOL)
        return ""

    @property
    def in_words(self) -> str:
        players, stage = trn("{n} player", "{n} players", self.entries), self.stage
        if cause := self._misfit():
            return tr("{players}: {cause}", players=players, cause=cause)
        rounds = trn("{n} round", "{n} rounds", self.rounds)
        text = tr("{players}: a Swiss of {rounds}.")
        if stage.pools > 1:
            text = tr("{players}: {pools} pools of {size}, in {rounds}.")
        elif not stage.is_swiss:
            text = tr("{players}: a round robin of {rounds}.")
        size = span(range(self.entries // stage.pools, self.largest_pool + 1))
        words = text.format(players=players, rounds=rounds, pools=stage.pools, size=size)
        then = stage.cut and tr("The best {n} then play a cup.", n=stage.cut)
        return joined(" ", filter(None, [words, then]))

    @property
    def doubt(self) -> str:
        """With few players, the Dutch system can run out of pairings well before all have met."""
        if not (self.stage.is_swiss and self.fits) or self.entries > self.rounds + 2:
            return ""
        text = tr(
            "{players} players are few for a Swiss of {n} rounds: the last may have no pairing. "
            "A round robin has {all}."
        )
        all_rounds = trn("{n} round", "{n} rounds", rounds_of_a_cycle(self.entries))
        return text.format(players=self.entries, n=self.rounds, all=all_rounds)


def rounds_of_a_cycle(players: int) -> int:
    return max(players - 1 + players % 2, 1)


def span(run: Sequence[int]) -> str:
    return f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0])
