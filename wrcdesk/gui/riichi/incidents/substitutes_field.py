"""Where the substitutes at hand are too few: how many play, and how many tables that keeps."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.riichi.rules.attendance.cover import Turnout, turnout
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.gui.riichi.incidents.fields import Options


class Cover(NamedTuple):
    more_substitutes: int = 0
    keeps_tables: bool = True


def _found(at_hand: int, more: int) -> str:
    return trn(
        "{all}: {n} more has been found",
        "{all}: {n} more have been found",
        more,
        all=at_hand + more,
    )


def _with_tables(substitutes: str, tables: int) -> str:
    return trn("{who}, for {n} table", "{who}, for {n} tables", tables, who=substitutes)


def _repairs(left: Turnout, at_hand: int) -> Iterator[tuple[str, Cover]]:
    """First the most that can be kept with those at hand."""
    most, fewest = left.most_tables(at_hand), left.fewest_tables
    yield _with_tables(tr("{n} at hand", n=at_hand), most), Cover()
    for tables in range(most + 1, left.tables + 1):
        more = left.substitutes_for(tables) - at_hand
        if left.most_tables(at_hand + more) == tables:
            yield _with_tables(_found(at_hand, more), tables), Cover(more)
    if fewest < most:
        text = tr("As few as possible ({n})", n=left.substitutes_for(fewest))
        yield _with_tables(text, fewest), Cover(keeps_tables=False)


class SubstitutesField(Options):
    """Its value is a `Cover`. It has only one while there is nothing to choose."""

    def __init__(self) -> None:
        super().__init__(tr("Substitutes"))

    def offer_for(self, facts: Facts, gone: Collection[int], codes: Sequence[str]) -> None:
        at_hand = settings(facts).substitutes
        left = {code: turnout(facts, code, gone) for code in codes if not settings(facts).sits_out}
        short = {code: each for code, each in left.items() if each.empty_chairs > at_hand}
        repaired = [c for c in short if c in drawn_codes(facts) and c not in facts[Begun]]
        choices = [(tr("{n} at hand", n=at_hand), Cover())]
        if repaired:
            worst = max((short[code] for code in repaired), key=lambda each: each.empty_chairs)
            choices = list(_repairs(worst, at_hand))
        elif short:
            more = max(each.empty_chairs for each in short.values()) - at_hand
            choices.append((_found(at_hand, more), Cover(more)))
        self.offer(choices)
