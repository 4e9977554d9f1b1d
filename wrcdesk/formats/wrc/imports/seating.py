"""A seating made elsewhere."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, MOST_PLAYERS, SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.exchange.records import Field, Record
from wrcdesk.formats.imports import ProblemList
from wrcdesk.formats.wrc.actions.imported_seating import VACANT, SeatRounds
from wrcdesk.formats.wrc.imports.cells import PLAYER, ROUND, number_in, player_in, round_in
from wrcdesk.formats.wrc.rules.rounds import hanchan_title, is_knockout
from wrcdesk.formats.wrc.rules.rows import Begun, Seating

FIELDS = (ROUND, Field("table", tr("Table"), required=True), PLAYER, Field("wind", tr("Wind")))


class ImportSeating(NamedTuple):
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, seen = ProblemList(), set()
        chairs: dict[tuple[str, int, int], list[tuple[int, int, str]]] = defaultdict(list)
        for record in self.records:
            with problems.at(record.row):
                code, table = round_in(facts, record), number_in(record, "table", 1, MOST_PLAYERS)
                if is_knockout(code):
                    raise Refusal(tr("Only qualifying rounds can be imported."), "round")
                if table is None:
                    raise Refusal(tr("The table is missing."), "table")
                number = VACANT
                if record.values["player"]:
                    player = player_in(facts, record)
                    if player.status not in (ACTIVE, SUBSTITUTE) and code not in facts[Begun]:
                        raise Refusal(tr("{name} has left the event.", name=player.name), "player")
                    if (code, number := player.number) in seen:
                        raise Refusal(tr("{name} is seated twice.", name=player.name), "player")
                    seen.add((code, number))
                wind = record.values.get("wind", "")[:1].upper()
                chairs[code, table, 1].append((record.row, number, wind))
        problems.raise_any()
        tables = []
        for key, found in chairs.items():
            rows, players, letters = zip(*found)
            with problems.at(rows[0]):
                where, winds = hanchan_title(key), "".join(letters)
                if len(players) != 4:
                    text = tr("{where} has {n} players, not 4.", where=where, n=len(players))
                    raise Refusal(text, "table")
                if winds and sorted(winds) != sorted("ESWN"):
                    raise Refusal(
                        tr("{where} needs each of E, S, W and N once.", where=where), "wind"
                    )
                tables.append(Seating._make((*key, *players, winds)))
        problems.raise_any()
        return SeatRounds(tables).run(facts)._replace(reason=self.reason)
