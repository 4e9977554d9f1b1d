"""The quality of the qualifying schedule, as tables to show to a sceptical player."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Lazy, Table, shown
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.roster import ever_seated, names
from wrcdesk.games.riichi.rules.rows import KeptApart, Player, Seating
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.seating.draw.members import home_of
from wrcdesk.games.riichi.rules.seating.draw.quality import Quality, quality
from wrcdesk.games.riichi.views.columns import COUNTRY, NAME, NUMBER
from wrcdesk.games.riichi.views.names import by_name
from wrcdesk.seating.team_pairs import TeamPairs


class Measure(NamedTuple):
    title: str
    figure: int | None
    """None for what the schedule leaves open."""
    bound: int | None
    """No schedule for this field goes below it."""
    remark: str = ""
    matters: bool = True
    """False where the event has nothing that it could count, such as substitutes."""
    is_explained: bool = False
    """The remark says all."""
    place: int = 0
    """Among the headlines, from 1."""

    @property
    def verdict(self) -> str:
        if self.figure is None or self.bound is None or self.is_explained:
            return self.remark
        if self.figure and not self.bound:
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
    marks, seated = quality(facts), [facts[Player][number] for number in ever_seated(facts)]
    is_fewest = marks.repeats_bound < marks.repeats <= marks.even_repeats_bound
    text = tr("With fewer, some pair would have to meet {n} times.", n=marks.most_meetings + 1)
    remark = text if is_fewest else ""
    title = tr("Repeat opponents")
    yield Measure(
        title, marks.repeats, marks.repeats_bound, remark, is_explained=is_fewest, place=2
    )
    title, remark = tr("Meetings within a country or organization"), _sharing(facts, marks)
    yield Measure(title, marks.own, marks.own_bound, remark, _has_homes(facts), place=3)
    title = tr("Players with uneven winds")
    if marks.winds_of:
        remark = tr("Even winds differ by one at most.")
        yield Measure(title, marks.uneven_winds, 0, remark, place=5)
    else:
        yield Measure(title, None, None, tr("Winds are drawn at the table."), False)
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
    yield _most_meetings(marks)
    if marks.teams.met:
        yield _team_pairs(marks.teams)


def _most_meetings(marks: Quality) -> Measure:
    most, title = marks.most_meetings, tr("Most meetings of a pair")
    plainly = {
        1: tr("No two players share a table more than once."),
        2: tr("No two players share a table more than twice."),
    }.get(most, tr("No two players share a table more than {n} times.", n=most))
    remark = (
        joined(" ", [plainly, tr("No schedule can have fewer.")])
        if 1 < most <= marks.most_bound
        else plainly
    )
    return Measure(title, most, marks.most_bound, remark, is_explained=True, place=1)


def _team_pairs(teams: TeamPairs) -> Measure:
    counts = [teams.met[pair] for pair in teams.pairs()]
    low, high = min(counts), max(counts)
    remark = tr("Every two teams meet equally often.")
    if low < high:
        mean = shown(round(Decimal(sum(counts)) / len(counts), 1))
        remark = tr(
            "Two teams' players meet {low} to {high} times, {mean} on average.",
            low=low,
            high=high,
            mean=mean,
        )
    return Measure(
        tr("Most meetings of two teams"),
        high,
        -(-sum(counts) // len(counts)),
        remark,
        is_explained=True,
        place=4,
    )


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


def by_importance(facts: Facts) -> list[Measure]:
    """Those that matter, the headlines first."""
    found = (finding for finding in findings(facts) if finding.matters)
    return sorted(found, key=lambda finding: (not finding.place, finding.place))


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
    found = findings(facts) if in_full else by_importance(facts)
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
