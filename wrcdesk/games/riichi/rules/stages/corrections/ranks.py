"""A round that was seated from ranks which have changed since."""

from collections.abc import Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import numbers
from wrcdesk.games.riichi.rules.attendance.turns import sitting_out
from wrcdesk.games.riichi.rules.plan.rounds import (
    first_hanchan,
    is_complete,
    planned_rounds,
    round_of,
)
from wrcdesk.games.riichi.rules.rows import SeatingRanks
from wrcdesk.games.riichi.rules.seating.by_place import named_by_place
from wrcdesk.games.riichi.rules.seating.methods.method import Call
from wrcdesk.games.riichi.rules.seating.seat_rounds import band_method, ranks_before
from wrcdesk.games.riichi.rules.stages.bands import band_at
from wrcdesk.games.riichi.rules.stages.candidates import is_available
from wrcdesk.games.riichi.rules.stages.corrections.question import Disagreement, changes_of
from wrcdesk.seating.members import Member


@derived
def _incomplete(facts: Facts) -> Sequence[int]:
    """The positions of those rounds."""
    return [at for at, code in enumerate(planned_rounds(facts)) if not is_complete(facts, code)]


def in_ranks(facts: Facts, code: str) -> Disagreement | None:
    """None while the results are still open. It compares the ranks then and now, so a swap or a
    withdrawal raises no question, and no search is run."""
    planned, stored = round_of(facts, code), facts[SeatingRanks].get(code)
    if stored is None:
        return None
    earlier = range(planned.position)[-max(planned.number - 1, 1) :]
    if any(position in earlier for position in _incomplete(facts)):
        return None
    was, due, searched = dict[int, object](), dict[int, object](), list[int]()
    for band, then in enumerate(map(numbers, stored.players.split("/")), start=1):
        if not then:
            continue
        method, argument = band_method(facts, code, band)
        if method.goes_by == "places":
            first = _first_table(facts, code, band)
            for tables, named in ((was, then), (due, named_by_place(facts, code, argument))):
                tables.update({player: first + at // 4 for at, player in enumerate(named)})
            was |= dict.fromkeys(due.keys() - was.keys(), "–")
            continue
        place = {player: at for at, player in enumerate(ranks_before(facts, code, band))}
        stayed = iter(sorted((p for p in then if is_available(facts, p)), key=place.__getitem__))
        now = [next(stayed) if is_available(facts, player) else player for player in then]
        if method.searches:
            searched += now if now != then else []
        else:
            was |= _tables(facts, code, band, then)
            due |= _tables(facts, code, band, now)
    said = []
    if moves := changes_of(facts, was, due):
        said.append(tr("{round}: these would change table: {who}.", round=planned.title, who=moves))
    if searched:
        said.append(
            tr(
                "{round} was seated from ranks that have changed: the rules may seat others.",
                round=planned.title,
            )
        )
    groups: dict[object, list[int]] = {}
    for player, table in sorted(due.items(), key=lambda each: str(each[1])):
        groups.setdefault(table, []).append(player)
    return Disagreement(code, list(groups.values()), searched, (), tuple(said))


def _first_table(facts: Facts, code: str, band: int) -> int:
    own = (s.table_no for s in first_hanchan(facts, code) if band_at(facts, s) == band)
    return min(own, default=1)


def _tables(facts: Facts, code: str, band: int, ranked: Sequence[int]) -> dict[int, object]:
    """Each player's table, by a method that does not search."""
    method, argument = band_method(facts, code, band)
    out = sitting_out(facts, code, ranked)
    members = [Member(player) for player in ranked if player not in out]
    members += [Member(-n, substitute=True) for n in range(1, -len(members) % 4 + 1)]
    first = _first_table(facts, code, band)
    tables = method.tables(Call(members, argument)) if method.tables else ()
    found: dict[int, object] = {
        p: at for at, table in enumerate(tables, first) for p in table if p > 0
    }
    return found | dict.fromkeys(out, "–")
