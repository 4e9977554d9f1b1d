"""Players by their names alone, typed one after another or pasted as a list."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.players import checked_details, turned_up, with_players
from wrcdesk.games.riichi.rules.attendance.roster import next_player_number
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.entries import told_of_names, typed_names


@dataclass(frozen=True)
class AddNames(RiichiAction):
    text: str
    """A name a line."""
    team: str = ""
    details: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For those who are known from other events: by name, then by a player's field."""

    def change(self, facts: Facts) -> Outcome:
        players = dict(facts[Player])
        known, new, twice = {p.name.casefold(): p for p in players.values()}, [], []
        for name in typed_names(self.text, facts[Player]):
            if not (old := known.get(name.casefold())):
                player = Player(next_player_number(players), name, team=self.team)
                player = checked_details(player._replace(**self.details.get(name, {})))
            elif back := turned_up(facts, old):
                player = back
            else:
                twice.append(name)
                continue
            known[name.casefold()] = players[player.number] = player
            new.append(player)
        sentence, again = told_of_names([player.name for player in new], twice)
        after, notes = with_players(facts, new)
        return Outcome(after, sentence, notes=(*notes, *again))
