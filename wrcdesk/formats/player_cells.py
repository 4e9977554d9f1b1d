"""Which player a cell of a seating, results or penalties means."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from wrcdesk.core.facts import Facts, R, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, name_key, whole_number
from wrcdesk.exchange.records import Record
from wrcdesk.formats.imports import column


@derived
def _by_name(facts: Facts, table: type[Any]) -> Mapping[str, list[int]]:
    found = defaultdict(list)
    for player in facts[table].values():
        for key in {name_key(player.name), name_key(player.latin_name)}:
            found[key].append(player.number)
    return dict(found)


def named_player(facts: Facts, table: type[R], record: Record, key: str = "player") -> R:
    """By number, or by a name that only one player has."""
    typed = record.values[key]
    with column(key):
        if not typed:
            raise Refusal(tr("The player is missing."))
        if re.fullmatch(r"[\W\d]+(E\W?\d+)?", typed):
            return known_player(facts[table], whole_number(typed))
        numbers = _by_name(facts, table).get(name_key(typed), [])
        if not numbers:
            raise Refusal(tr("“{text}” is no player's number or name.", text=typed))
        if len(numbers) > 1:
            text = tr("Players {numbers} are all called {name}. Give the number.")
            raise Refusal(text.format(numbers=listed(numbers), name=typed))
        return facts[table][numbers[0]]
