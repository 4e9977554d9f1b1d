"""An entry list, merged into the players that the event already has."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, HIGHEST_NUMBER, WITHDRAWN, full_name
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.exchange.records import Field, Record
from wrcdesk.formats.hybrid.actions.players import DETAILS, edited, refuse_once_drawn, with_players
from wrcdesk.formats.hybrid.actions.withdrawals import with_statuses
from wrcdesk.formats.hybrid.rules.rows import Player
from wrcdesk.formats.imports import ProblemList, column

FIELDS = (
    Field("player", tr("Player number")),
    *(Field(key, label) for key, label in DETAILS.items()),
    Field("first_name", tr("First name")),
    Field("last_name", tr("Last name")),
    Field("status", tr("Status")),
)
_STATUSES = (ACTIVE, WITHDRAWN, DISQUALIFIED)


class ImportPlayers(NamedTuple):
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, old, finder = ProblemList(), facts[Player], _Finder(facts)
        players, statuses = [], {}
        for record in sorted(self.records, key=lambda record: not record.values.get("player")):
            with problems.at(record.row):
                typed = _details(record)
                number = finder.number_for(record.values.get("player", ""), typed)
                if number not in old:
                    refuse_once_drawn(facts)
                players.append(edited(old.get(number, Player(number, "")), typed))
                if status := record.values.get("status", "").lower():
                    statuses[number] = _known_status(status)
        problems.raise_any()
        after, notes = with_players(facts, [p for p in players if p != old.get(p.number)])
        after, walkovers = with_statuses(after, statuses, self.reason)
        new = len(after[Player]) - len(old)
        changed = sum(after[Player][number] != player for number, player in old.items())
        sentence = tr("Imported players: {new} new, {n} changed", new=new, n=changed)
        return Outcome(after, sentence, self.reason, notes + walkovers, drastic=bool(old))


def _details(record: Record) -> dict[str, str]:
    typed = {key: record.values[key] for key in DETAILS if key in record.values}
    name = full_name(record.values.get("first_name", ""), record.values.get("last_name", ""))
    return typed | {"name": name} if name and not typed.get("name") else typed


def _known_status(text: str) -> str:
    if text not in _STATUSES:
        known = ", ".join(_STATUSES)
        raise Refusal(tr("“{text}” is not one of {all}.", text=text, all=known), "status")
    return text


class _Finder:
    """Tells which player a row means: by number, else by FIDE ID, else by name, else a new one."""

    def __init__(self, facts: Facts) -> None:
        self._players, self._highest = facts[Player], facts.next_number(Player) - 1
        self._seen: set[int] = set()
        self._by_detail: dict[tuple[str, str], list[int]] = defaultdict(list)
        for player in self._players.values():
            self._by_detail["name", player.name].append(player.number)
            if player.fide_id:
                self._by_detail["fide_id", player.fide_id].append(player.number)

    def number_for(self, given: str, typed: dict[str, str]) -> int:
        with column("player"):
            number = whole_number(given, 1, HIGHEST_NUMBER) if given else self._recognised(typed)
        if number in self._seen:
            raise Refusal(tr("Player {n} is listed twice.", n=number), "player")
        self._seen.add(number)
        self._highest = max(self._highest, number)
        return number

    def _recognised(self, typed: dict[str, str]) -> int:
        fide_id, namesakes = (
            typed.get("fide_id", ""),
            self._by_detail["name", typed.get("name", "")],
        )
        # A namesake with another FIDE ID is another person.
        namesakes = [n for n in namesakes if not (fide_id and self._players[n].fide_id)]
        known = [*self._by_detail["fide_id", fide_id], *namesakes]
        return next((n for n in known if n not in self._seen), self._highest + 1)
