"""Penalties. Equal rows count by their number, so a file imported twice adds nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import fold, listed
from wrcdesk.files.read.records import Field, Record, require_columns
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties, PenaliseTeam, check_charge
from wrcdesk.games.riichi.imports.cells import PLAYER, ROUND, player_in, round_in
from wrcdesk.games.riichi.rules.rows import Penalty, Player, TeamPenalty
from wrcdesk.games.riichi.rules.scoring.points import table_units
from wrcdesk.games.shared.imports import ProblemList, column
from wrcdesk.games.shared.player_cells import (
    PLAYER_NAME,
    names_anybody,
    with_names_checked,
    with_names_told,
)

FIELDS = (
    ROUND,
    PLAYER._replace(required=False),
    Field("points", msg("Points taken off"), required=True),
    Field("reason", msg("Reason")),
    PLAYER_NAME,
    Field("team", msg("Team")),
)


_TAKEN_OFF, GIVEN_BACK = "off", "back"
MINUS = Option(
    "minus",
    msg("Points with a minus are"),
    choices=(
        ("", msg("Not known")),
        (_TAKEN_OFF, msg("Taken off")),
        (GIVEN_BACK, msg("Given back")),
    ),
)


def _minus_in_doubt(typed: str) -> Refusal:
    text = tr("“{typed}” has a minus. Say whether such points are taken off, or given back.")
    return Refusal(text.format(typed=typed), MINUS.key)


@dataclass(frozen=True)
class ImportPenalties(RiichiAction):
    records: Sequence[Record]
    reason: str = ""

    def change(self, facts: Facts) -> Outcome:
        records = with_names_told(facts, Player, self.records)
        keys = {key for record in records[:1] for key in record.values}
        if keys and "team" not in keys:
            require_columns([PLAYER], keys)
        stored = Counter[tuple[str, int | str, int, str]]()
        for p in facts[Penalty].values():
            stored[p.round, p.player, p.amount, p.reason if "reason" in keys else ""] += 1
        for t in facts[TeamPenalty].values():
            stored[t.round, t.team, t.amount, t.reason if "reason" in keys else ""] += 1
        problems, charges, of_teams, refunds = ProblemList(), [], list[Outcome](), 0
        for record in records:
            with problems.at(record.row):
                with column("points"):
                    amount = table_units(record.values["points"])
                if record.values.get(MINUS.key) == _TAKEN_OFF:
                    amount = abs(amount)
                code, who = round_in(facts, record), _penalised(facts, record)
                stored[key := (code, who, amount, why := record.values.get("reason", ""))] -= 1
                if stored[key] >= 0:
                    continue
                if amount < 0 and record.values.get(MINUS.key) != GIVEN_BACK:
                    raise _minus_in_doubt(record.values["points"])
                refunds += amount < 0
                if isinstance(who, str):
                    of_teams.append(PenaliseTeam(code, who, amount, why, self.reason).change(facts))
                    facts = of_teams[-1].facts
                else:
                    check_charge(facts, charge := Charge(code, who, amount, why), bool(self.reason))
                    charges.append(charge)
        problems.raise_any()
        outcome = GivePenalties(charges, self.reason).change(facts)
        told = [*of_teams, outcome] if charges or not of_teams else of_teams
        notes = list(outcome.notes)
        if refunds:
            text = trn(
                "{n} row is negative, so it gives points back. Write a penalty without a minus.",
                "{n} rows are negative, so they give points back. Write a penalty without a minus.",
                refunds,
            )
            notes.insert(0, text)
        outcome = outcome._replace(
            sentence=joined(". ", (each.sentence for each in told)),
            reason=listed(dict.fromkeys(each.reason for each in told if each.reason)),
            notes=tuple(notes),
        )
        return with_names_checked(outcome, facts, Player, records)


def _penalised(facts: Facts, record: Record) -> int | str:
    """A player's number; or, in a row that names only a team, that team."""
    team = record.values.get("team", "")
    if team and not names_anybody(record):
        teams = {player.team for player in facts[Player].values()}
        return team if team in teams else next((t for t in teams if fold(t) == fold(team)), team)
    player = player_in(facts, record)
    if team and player.team and fold(team) != fold(player.team):
        text = tr("{name} plays for {own}, and not for {team}.")
        raise Refusal(text.format(name=player.name, own=player.team, team=team), "team")
    return player.number
