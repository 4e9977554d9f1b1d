"""An entry list, merged into the players that the event already has."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import HIGHEST_NUMBER, MOST_PLAYERS, STATUS_LABELS
from wrcdesk.core.problems import Refusal
from wrcdesk.exchange.records import Field, Record
from wrcdesk.formats.imports import ProblemList
from wrcdesk.formats.wrc.actions.players import DETAILS, checked_details, with_players
from wrcdesk.formats.wrc.imports.cells import number_in
from wrcdesk.formats.wrc.rules.roster import next_player_number
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.rules.settings import settings

FIELDS = (
    Field("player", tr("Player number")),
    *(Field(key, label) for key, label in DETAILS.items()),
    Field("staff", tr("Staff or invitee")),
    Field("slot", tr("Slot")),
    Field("seat", tr("Seat")),
    Field("status", tr("Status")),
)


class ImportPlayers(NamedTuple):
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, players = ProblemList(), dict(facts[Player])
        namesakes = defaultdict(list)
        for player in players.values():
            namesakes[player.name].append(player.number)
        seen: set[int] = set()
        seats = {(p.slot, p.seat): p.number for p in players.values() if p.seat}
        for record in sorted(self.records, key=lambda record: not record.values.get("player")):
            with problems.at(record.row):
                number = number_in(record, "player", 1, HIGHEST_NUMBER)
                if number is None:
                    name = _merged(Player(0, ""), record, False).name
                    known = (n for n in namesakes[name] if n not in seen)
                    number = next(known, None) or next_player_number(players)
                if number in seen:
                    raise Refusal(tr("Player {n} is listed twice.", n=number), "player")
                seen.add(number)
                drawn = bool(settings(facts).draw_state)
                player = _merged(players.get(number, Player(number, "")), record, drawn)
                if player.seat and seats.setdefault((player.slot, player.seat), number) != number:
                    text = tr("Seat {seat} of slot {slot} is held twice.", **player._asdict())
                    raise Refusal(text, "seat")
                players[number] = player
        problems.raise_any()
        changed = [p for p in players.values() if p != facts[Player].get(p.number)]
        after, notes = with_players(facts, changed)
        new = len(players) - len(facts[Player])
        sentence = tr("Imported players: {new} new, {n} changed", new=new, n=len(changed) - new)
        return Outcome(after, sentence, self.reason, notes, drastic=bool(facts[Player]))


def _merged(player: Player, record: Record, drawn: bool) -> Player:
    values = record.values
    details: dict[str, Any] = {key: values[key] for key in DETAILS if key in values}
    if "name" not in details and details.keys() & {"first_name", "last_name"}:
        details["name"] = ""
    player = checked_details(player._replace(**details))
    if "staff" in values:
        player = player._replace(staff=values["staff"].lower() not in ("", "no", "0", "false"))
    if drawn:
        return player
    status = values.get("status", "").lower() or player.status
    if status not in STATUS_LABELS:
        raise Refusal(
            tr("“{text}” is not one of {all}.", text=status, all=", ".join(STATUS_LABELS)), "status"
        )
    slot, seat = number_in(record, "slot", 1, 4), number_in(record, "seat", 1, MOST_PLAYERS)
    if seat and not slot:
        raise Refusal(tr("A seat needs a slot."), "slot")
    if slot:
        player = player._replace(slot=slot, slot_fixed=True, seat=seat)
    return player._replace(status=status)
