"""Cells that several kinds of file share."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, name_key, whole_number
from wrcdesk.exchange.records import Field, Record
from wrcdesk.formats.imports import column, round_code
from wrcdesk.formats.wrc.rules.rounds import rounds
from wrcdesk.formats.wrc.rules.rows import Player

ROUND = Field("round", tr("Round"), required=True)
PLAYER = Field("player", tr("Player number"), required=True)


def round_in(facts: Facts, record: Record) -> str:
    return round_code(rounds(facts), record.values["round"])


@derived
def _by_name(facts: Facts) -> Mapping[str, list[int]]:
    found = defaultdict(list)
    for player in facts[Player].values():
        for key in {name_key(player.name), name_key(player.latin_name)}:
            found[key].append(player.number)
    return dict(found)


def player_in(facts: Facts, record: Record) -> Player:
    """By number, or by a name that only one player has."""
    typed = record.values["player"]
    with column("player"):
        if not typed:
            raise Refusal(tr("The player is missing."))
        if re.fullmatch(r"[\W\d]+(E\W?\d+)?", typed):
            return known_player(facts[Player], whole_number(typed))
        numbers = _by_name(facts).get(name_key(typed), [])
        if not numbers:
            raise Refusal(tr("“{text}” is no player's number or name.", text=typed))
        if len(numbers) > 1:
            text = tr("Players {numbers} are all called {name}. Give the number.")
            raise Refusal(text.format(numbers=listed(numbers), name=typed))
        return facts[Player][numbers[0]]


def table_in(record: Record) -> str:
    """The table's label in capitals, from “Table 07”, “7.0” or “a”."""
    typed = unicodedata.normalize("NFKC", record.values.get("table", "")).upper()
    label = re.sub(r"^(TABLE|TISCH|MESA|T(?=\d)) ?|[.卓]$", "", typed)
    with suppress(Refusal):
        return str(whole_number(label))
    return label
