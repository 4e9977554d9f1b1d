"""Where a correction makes the rules seat someone other than who is seated."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import numbers, spaced
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.core.text import listed
from wrcdesk.formats.wrc.rules.knockout.candidates import is_available, line_for
from wrcdesk.formats.wrc.rules.knockout.tables import (
    due_tables,
    opening_tables,
    overruled,
    replacements_in,
    round_before,
    seed_of,
)
from wrcdesk.formats.wrc.rules.rounds import (
    knockout_codes,
    qualifying_is_over,
    round_title,
    seatings_of,
    table_label,
)
from wrcdesk.formats.wrc.rules.rows import Player, Seed
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.standings import CUT, open_ties, standings


class Disagreement(NamedTuple):
    """How the results would seat a knockout round that is seated otherwise."""

    round: str
    tables: Mapping[int, Sequence[int]]
    """One who has left stays in these if nobody is in line to replace them."""
    heirs: Mapping[int, int]
    """The newcomer for each who won a place and left before the first hanchan."""
    seeds: Sequence[int]
    ties: Sequence[Sequence[int]]
    """Both only for the first knockout round."""

    @property
    def due(self) -> str:
        groups = [*map(sorted, self.tables.values()), self.seeds, *self.ties]
        return " / ".join(spaced(group) for group in groups if group)


def first_tables(facts: Facts, code: str) -> dict[int, int]:
    """Each player's table in the first hanchan."""
    return {p: s.table_no for s in seatings_of(facts, code) if s.hanchan == 1 for p in s.players}


def passed_over(facts: Facts, code: str) -> set[int]:
    return {p for change in replacements_in(facts, code) for p in numbers(change.passed_over)}


def _due_seeds(facts: Facts, code: str) -> list[int]:
    """The cut as it would have been made: those who left after it still count."""
    skipped = passed_over(facts, code)
    order = [
        s.player
        for s in standings(facts)
        if facts[Player][s.player].status != DISQUALIFIED
        and (s.player in facts[Seed] or (s.eligible and s.player not in skipped))
    ]
    order = overruled(facts, CUT, order)
    for player, seed in sorted(facts[Seed].values(), key=lambda row: row.seed):
        if player not in order:
            order.insert(seed - 1, player)
    return order[: settings(facts).cut]


def _due_heirs(facts: Facts, code: str, due: Sequence[int]) -> dict[int, int]:
    made, seated = replacements_in(facts, code), first_tables(facts, code)
    stored = {change.leaver: change.newcomer for change in made if change.from_hanchan == 1}
    gone = [*stored, *(p for p in due if p not in seated and not is_available(facts, p))]
    holding, heirs = set(due), dict[int, int]()
    if holding.isdisjoint(gone):
        return heirs
    skipped = passed_over(facts, code) | {c.newcomer for c in made if c.from_hanchan == 2}
    line = [
        c.player
        for c in line_for(facts, code)
        if c.player in stored.values()
        or (c.player not in {*skipped, *stored} and is_available(facts, c.player))
    ]
    for leaver in dict.fromkeys(gone):
        left = [p for p in (*line, stored.get(leaver)) if p and p not in holding]
        if leaver in holding and left:
            heirs[leaver] = left[0]
            holding.add(left[0])
    return heirs


@derived
def disagreement(facts: Facts, code: str) -> Disagreement | None:
    """None if the round is seated as the results have it, or while those are still open."""
    seeds: list[int] = []
    ties: list[list[int]] = []
    if not seatings_of(facts, code):
        return None
    if round_before(facts, code):
        due = due_tables(facts, code)
    elif qualifying_is_over(facts):
        seeds = _due_seeds(facts, code)
        ties = [tie for tie in open_ties(facts) if set(tie) & set(seeds)]
        due = opening_tables(code, seeds)
    else:
        return None
    tables = {table: [p for p in players if p] for table, players in due.items()}
    if any(len(players) < 4 for players in tables.values()):
        return None
    heirs = _due_heirs(facts, code, [p for players in tables.values() for p in players])
    for leaver, newcomer in heirs.items():
        tables = {t: [newcomer if p == leaver else p for p in ps] for t, ps in tables.items()}
    found = Disagreement(code, tables, heirs, seeds, ties)
    return found if any(differences(facts, found)) else None


def differences(facts: Facts, found: Disagreement) -> Iterator[str]:
    """In sentences: who would come in, go out, change table or change seed."""
    code, seated, title = found.round, first_tables(facts, found.round), round_title(found.round)
    due = {player: table for table, players in found.tables.items() for player in players}

    def name(player: int) -> str:
        return facts[Player][player].name

    if coming := [name(player) for player in due if player not in seated]:
        yield tr(
            "{round}: by the rules {coming} would be in, and {going} out.",
            round=title,
            coming=listed(coming),
            going=listed(name(player) for player in seated if player not in due),
        )
    moves = [
        f"{name(p)} ({table_label(code, seated[p])} → {table_label(code, table)})"
        for p, table in due.items()
        if seated.get(p, table) != table
    ]
    seeds = [
        f"{name(p)} ({seed_of(facts, p)} → {seed})"
        for seed, p in enumerate(found.seeds, start=1)
        if seed_of(facts, p) not in (seed, None)
    ]
    if moves:
        yield tr("{round}: these would change table: {who}.", round=title, who=listed(moves))
    elif seeds:
        yield tr("{round}: these would change seed: {who}.", round=title, who=listed(seeds))
    for tie in found.ties:
        text = tr("{round}: {who} are level on everything, so a lot would order them.")
        yield text.format(round=title, who=listed(map(name, tie)))


def disagreements(facts: Facts) -> list[Disagreement]:
    return [found for code in knockout_codes(facts) if (found := disagreement(facts, code))]
