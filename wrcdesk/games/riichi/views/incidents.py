"""What went wrong and what was done about it, as tables for people."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from wrcdesk.content.table import Cell, Column, ColumnOf, Table, tabulated
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, WITHDRAWN, status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.riichi.rules.attendance.cover import round_without_spare
from wrcdesk.games.riichi.rules.attendance.moves import moves
from wrcdesk.games.riichi.rules.attendance.roster import names, with_scores
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_title,
    planned_rounds,
    round_of,
    round_title,
    rounds,
    table_label,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import (
    AWAY,
    MISSING,
    Absence,
    KeptSeating,
    Penalty,
    Player,
    Replacement,
    Rest,
    Ruling,
    TeamPenalty,
    TeamRuling,
    Voided,
)
from wrcdesk.games.riichi.rules.scoring.audit import TableSum, audit
from wrcdesk.games.riichi.rules.scoring.points import TABLE_UNIT, Points, rounded, signed
from wrcdesk.games.riichi.rules.scoring.title import is_between_teams, title_places
from wrcdesk.games.riichi.rules.stages.candidates import Candidate
from wrcdesk.games.riichi.views.columns import TABLE
from wrcdesk.games.riichi.views.remarks import unplayed
from wrcdesk.games.shared.reasons import shown_reason

_NAME = Column("name", msg("Name"), "name")


def stage_title(facts: Facts, code: str) -> str:
    return stage_name(plan_of(facts), FIRST if code == CUT else round_of(facts, code).stage)


def moves_table(before: Facts, after: Facts) -> Table:
    """A row for each player whose table changes, and a column for each round concerned."""
    found, known = moves(before, after), {**names(before), **names(after)}
    codes = list(dict.fromkeys(move.round for move in found))
    movers = {move.player for move in found if move.old and move.new}
    cells: dict[int, dict[str, str]] = {}
    for code, player, old, new in found:
        labels = (table_label(after, code, table) if table else tr("out") for table in (old, new))
        cells.setdefault(player, {})[code] = " → ".join(labels)
    rows: list[list[Cell]] = [
        [known[player], *(changes.get(code, "") for code in codes)]
        for player, changes in sorted(
            cells.items(), key=lambda item: (item[0] not in movers, item[0])
        )
    ]
    return Table(tr("Who moves"), [_NAME, *(Column(c, round_title(after, c)) for c in codes)], rows)


def _ahead_because(one: Candidate, next_one: Candidate | None) -> str:
    if next_one is None:
        return ""
    if one.round == CUT:
        return tr("Better in qualifying")
    if one.round != next_one.round:
        return tr("Reached a later round")
    if one.gap != next_one.gap:
        return tr("Smaller gap to second place")
    if one.total != next_one.total:
        return tr("Same gap, higher score")
    return tr("Same gap and score, better seed")


def candidates_table(
    facts: Facts, line: Sequence[Candidate], unavailable: Collection[int]
) -> Table:
    order = {one.player: at for at, one in enumerate(line, start=1)}
    behind = dict(pairwise(line))

    def went_out(one: Candidate) -> str:
        where = (
            stage_title(facts, one.round)
            if one.round == CUT
            else table_title(facts, one.round, one.table)
        )
        return tr("{where}, place {n}", where=where, n=one.place)

    def gap(one: Candidate) -> Cell:
        return None if one.round == CUT else rounded(one.gap)

    def note(one: Candidate) -> str:
        if one.player in unavailable:
            return tr("✕ Passed over")
        return _ahead_because(one, behind.get(one))

    fields: list[ColumnOf[Candidate]] = [
        (Column("order", tr("In line"), "number"), lambda one: order[one.player]),
        (Column("player", tr("No."), "number"), lambda one: one.player),
        (_NAME, lambda one: names(facts)[one.player]),
        (Column("from", tr("Went out")), went_out),
    ]
    if any(facts[Player][one.player].phone for one in line):
        fields.append((Column("number", tr("Phone")), lambda one: facts[Player][one.player].phone))
    if any(one.round != CUT for one in line):
        fields.append((Column("gap", tr("Gap"), "number"), gap))
    fields += [
        (Column("score", tr("Score"), "signed"), lambda one: rounded(one.total)),
        (Column("note", tr("Why ahead of the next")), note),
    ]
    return tabulated(tr("Candidates"), fields, line)


def spare_substitutes_warning(facts: Facts) -> str:
    if not (code := round_without_spare(facts)):
        return ""
    return tr(
        "All {n} substitutes at hand already play in {round}. "
        "Unless you add one, the next absence costs a table.",
        n=settings(facts).substitutes,
        round=round_title(facts, code),
    )


def _on_record(facts: Facts) -> Iterator[list[Cell]]:
    known, players = names(facts), facts[Player]
    for player in players.values():
        if player.status in (WITHDRAWN, DISQUALIFIED):
            seated = [i.title for i in rounds(facts) if player.number in whereabouts(facts, i.code)]
            last = tr("Last seated in {round}", round=seated[-1]) if seated else tr("Never seated")
            chairs = (each for each in facts[Absence].values() if each.player == player.number)
            stand_ins = listed(dict.fromkeys(known[each.substitute].called for each in chairs))
            details = dotted(
                last,
                unplayed(facts, list(planned_rounds(facts)), player.number),
                stand_ins and tr("For them: {name}", name=stand_ins),
            )
            yield [status_label(player.status), "", known[player.number], details]
        if not player.ranked:
            yield [tr("Not ranked"), "", known[player.number], ""]
    for code, away, substitute, midway, _ in facts[Absence].values():
        if midway or (players[away].status == ACTIVE and (code, away) not in facts[Rest]):
            what = tr("Left during play") if midway else tr("Absent")
            yield [
                what,
                round_title(facts, code),
                known[away],
                tr("For them: {name}", name=known[substitute].called),
            ]
    for code, absent, kind in facts[Rest].values():
        if kind == AWAY or (kind == MISSING and (code, absent) not in facts[Absence]):
            yield [
                tr("Away") if kind == AWAY else tr("Absent"),
                round_title(facts, code),
                known[absent],
                "",
            ]
    for _, code, team, amount, why in facts[TeamPenalty].values():
        yield [
            tr("Team penalty"),
            round_title(facts, code),
            None,
            dotted(team, signed(-amount * TABLE_UNIT), why),
        ]
    for change in sorted(facts[Replacement].values(), key=lambda change: change.number):
        text = tr(
            "{name}, from hanchan {n}", name=known[change.newcomer].called, n=change.from_hanchan
        )
        yield [tr("Replaced"), round_title(facts, change.round), known[change.leaver], text]
    for _, code, favoured, reason, instead_of in facts[Ruling].values():
        text = (
            tr("In place of {name}", name=known[instead_of].called)
            if instead_of
            else tr("Wins the tie")
        )
        yield [tr("Ruling"), stage_title(facts, code), known[favoured], f"{text}. {reason}"]
    for _, stage, member, reason in facts[TeamRuling].values():
        text = dotted(facts[Player][member].team, tr("Wins the tie"), reason)
        yield [tr("Ruling"), stage_name(plan_of(facts), stage), None, text]
    for holder, place, reason, play_off in title_places(facts).values():
        score = play_off is not None and tr("Play-off: {score:,}", score=play_off)
        team = players[holder].team if is_between_teams(facts) else ""
        text = dotted(team, tr("Place {n}", n=place), score, reason)
        yield [tr("Level for the title"), "", None if team else known[holder], text]
    for kept in facts[KeptSeating].values():
        if kept.reason:
            yield [
                tr("Kept as seated"),
                round_title(facts, kept.round),
                None,
                shown_reason(kept.reason),
            ]
    for voided in facts[Voided].values():
        scores = joined("; ", with_scores(facts, voided.players, voided.scores))
        yield [tr("Voided"), hanchan_title(facts, voided.key), None, f"{voided.reason}: {scores}"]


def record_table(facts: Facts) -> Table:
    """What is in force now. The history has when each came about."""
    columns = [Column("what", tr("What")), Column("where", tr("Where")), _NAME]
    columns.append(Column("details", tr("Details")))
    return Table(tr("Incidents"), columns, list(_on_record(facts)))


def all_penalties_table(facts: Facts) -> Table:
    columns = [Column("round", tr("Round")), _NAME, Column("points", tr("Penalty"), "signed")]
    rows: list[list[Cell]] = [
        [
            round_title(facts, p.round),
            names(facts)[p.player],
            rounded(-p.amount * TABLE_UNIT),
            shown_reason(p.reason),
        ]
        for p in facts[Penalty].values()
    ]
    return Table(tr("Penalties"), [*columns, Column("reason", tr("Reason"))], rows)


def audit_table(facts: Facts, code: str) -> Table:
    def unless_zero(amount: Points) -> Cell:
        return rounded(amount) if amount else None

    fields: list[ColumnOf[TableSum]] = [
        (TABLE, lambda each: table_label(facts, code, each.seating.table_no))
    ]
    if round_of(facts, code).hanchan > 1:
        fields.append((Column("hanchan", tr("Hanchan"), "number"), lambda t: t.seating.hanchan))
    fields += [
        (Column("points", tr("Points"), "signed"), lambda each: rounded(each.points)),
        (Column("lost", tr("Lost sticks"), "number"), lambda each: unless_zero(each.lost)),
        (Column("penalties", tr("Penalties"), "signed"), lambda each: unless_zero(-each.penalties)),
        (Column("off", tr("Off by"), "signed"), lambda each: unless_zero(each.off)),
        (Column("verdict", ""), lambda t: tr("✕ Does not add up") if t.off else tr("✓ Adds up")),
    ]
    title = tr("Audit of {round}", round=round_title(facts, code))
    return tabulated(title, fields, audit(facts, code).tables)
