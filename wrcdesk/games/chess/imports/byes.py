"""Byes that were asked for, as a list."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.chess.actions.byes import SetByes, checked_bye
from wrcdesk.games.chess.imports.game_players import Remarks, players_in
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.progress import rounds
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.settings import read_halves
from wrcdesk.games.shared.imports import ProblemList, column, round_code
from wrcdesk.games.shared.player_cells import with_names_told

FIELDS = (
    Field("round", msg("Round"), required=True),
    Field("player", msg("Player's number or name"), required=True, stand_in="name"),
    Field("name", msg("Name")),
    Field("points", msg("Points"), required=True),
)


@dataclass(frozen=True)
class ImportByes:
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, wishes, notes = ProblemList(), dict[tuple[str, int], int](), Remarks()
        for record in with_names_told(facts, Player, self.records, ["player"]):
            with problems.at(record.row):
                code = round_code(rounds(facts), record.values["round"])
                player = _player_in(facts, record, notes)
                with column("points"):
                    halves = read_halves(record.values["points"], 1)
                if facts[Bye].get((code, player)) == Bye(code, player, halves):
                    continue
                if is_first_stage(code) and matches_of(facts, code):
                    text = tr("{round} is paired already.", round=round_title(facts, code))
                    raise Refusal(text, "round")
                checked_bye(facts, code, player)
                if wishes.setdefault((code, player), halves) != halves:
                    raise Refusal(tr("An earlier row gives this bye other points."), "points")
        problems.raise_any()
        outcome = SetByes(wishes, self.reason).run(facts)
        told = tuple(note for note in notes if isinstance(note, str))
        return outcome._replace(notes=told, queries=tuple(n for n in notes if isinstance(n, Query)))


def _player_in(facts: Facts, record: Record, notes: Remarks) -> int:
    named = record._replace(values={**record.values, "player_name": record.values.get("name", "")})
    if len(found := players_in(facts, named, "player", notes)) > 1:
        raise Refusal(tr("Several players have this name. Give the number."), "player")
    return min(found)
