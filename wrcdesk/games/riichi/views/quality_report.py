"""The quality of the qualifying schedule, as tables to show to a sceptical player."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.roster import ever_seated, names
from wrcdesk.games.riichi.rules.rows import KeptApart, Player, Seating
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.seating.draw.members import home_of
from wrcdesk.games.riichi.rules.seating.draw.quality import Quality, quality
from wrcdesk.games.riichi.views.columns import COUNTRY, NAME, NUMBER
from wrcdesk.games.riichi.views.names import by_name


class Measure(NamedTuple):
    title: str
    figure: int | None
    """None for what the schedule leaves open."""
    bound: int | None
    """No schedule for this field goes below it."""
    remark: str = ""
    matters: bool = True
    """False where the event has nothing that it could count, such as substitutes."""

    @property
    def verdict(self) -> str:
        if self.figure is None or self.bound is None:
            return self.remark
        if self.figure > self.bound:
            text = tr(
                "{n} above the lower bound of {bound}.",
                n=self.figure - self.bound,
                bound=self.bound,
            )
        else:
            text = tr("No schedule can have fewer.") if self.bound else tr("None at all.")
        return " ".join(filter(None, (text, self.remark)))


def findings(facts: Facts) -> Iterator[Measure]:
    """Repeats, own meetings and winds come first."""
    marks, seated = quality(facts), [facts[Player][number] for number in ever_seated(facts)]
    remark = (
        tr("No pair meets more than {n} times.", n=marks.most_meetings) if marks.repeats else ""
    )
    yield Measure(tr("Repeat opponents"), marks.repeats, marks.repeats_bound, remark)
    title = tr("Meetings within a country or organization")
    yield Measure(title, marks.own, marks.own_bound, _sharing(facts, marks), _has_homes(facts))
    title = tr("Players with uneven winds")
    if marks.winds_of:
        remark = tr("Even winds differ by one at most.")
        yield Measure(title, marks.uneven_winds, 0, remark)
    else:
        yield Measure(title, None, None, tr("Winds are drawn at the table."))
    title, any_there = (
        tr("Meetings of two substitutes"),
        any(p.status == SUBSTITUTE for p in seated),
    )
    yield Measure(title, marks.substitute_meetings, 0, matters=any_there)
    title, any_there = tr("Meetings within a region"), any(p.country for p in seated)
    yield Measure(title, marks.regional, marks.regional_bound, matters=any_there)
    if groups(facts):
        yield Measure(tr("Meetings of team-mates"), marks.team_meetings, 0)
    if facts[KeptApart]:
        yield Measure(tr("Meetings of pairs to keep apart"), marks.apart_meetings, 0)
    if any(player.pinned_table for player in facts[Player].values()):
        yield Measure(tr("Hanchan away from a pinned table"), marks.missed_pins, 0)


def _has_homes(facts: Facts) -> bool:
    return any(home_of(facts[Player][number]) for number in ever_seated(facts))


def _sharing(facts: Facts, marks: Quality) -> str:
    """For the group that bears most of them."""
    loads = defaultdict(list)
    for number in ever_seated(facts):
        if home := home_of(facts[Player][number]):
            loads[home].append(marks.own_of.get(number, 0))
    name, each = max(sorted(loads.items()), key=lambda group: sum(group[1]), default=("", []))
    if not any(each):
        return ""
    if min(each) == max(each):
        return tr("{name}: {n} a player.", name=name, n=each[0])
    return tr("{name}: from {low} to {high} a player.", name=name, low=min(each), high=max(each))


def summary(facts: Facts, in_full: bool = True) -> Table:
    """Programs get it in full, and people only what matters in this event."""
    if not facts[Seating]:
        raise Refusal(tr("No round is seated yet."))
    columns = [
        Column("measure", tr("Measure")),
        Column("count", tr("This schedule"), "number"),
        Column("bound", tr("Lower bound"), "number"),
        Column("remark", tr("Remark")),
    ]
    found = (finding for finding in findings(facts) if in_full or finding.matters)
    rows: list[list[Cell]] = [[f.title, f.figure, f.bound, f.verdict] for f in found]
    return Table(tr("Quality of the seating"), columns, rows)


def by_player(facts: Facts, in_full: bool = True) -> Table:
    marks, known = quality(facts), names(facts)
    counts = {"repeats": tr("Repeats"), "own": tr("Met from own country or organization")}
    if marks.winds_of:
        counts |= {
            "east": tr("East"),
            "south": tr("South"),
            "west": tr("West"),
            "north": tr("North"),
        }

    with_homes = in_full or _has_homes(facts)

    def row(player: Player) -> list[Cell]:
        n = player.number
        winds = marks.winds_of.get(n, (0,) * 4) if marks.winds_of else ()
        repeats = marks.repeats_of.get(n, 0)
        if not with_homes:
            return [n, known[n], repeats, *winds]
        return [n, known[n], player.country, repeats, marks.own_of.get(n, 0), *winds]

    columns = [
        NUMBER,
        NAME,
        COUNTRY,
        *(Column(key, title, "number") for key, title in counts.items()),
    ]
    columns = [each for each in columns if with_homes or each.key not in (COUNTRY.key, "own")]
    players = sorted((facts[Player][number] for number in ever_seated(facts)), key=by_name(facts))
    return Table(tr("Quality of the seating, by player"), columns, Lazy(players, row))
