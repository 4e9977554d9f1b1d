"""Cells that several kinds of file share."""

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import known_player
from wrcdesk.core.text import whole_number
from wrcdesk.exchange.records import Field, Record
from wrcdesk.formats.imports import column
from wrcdesk.formats.protocol import round_named
from wrcdesk.formats.wrc.rules.rounds import rounds
from wrcdesk.formats.wrc.rules.rows import Player

ROUND = Field("round", tr("Round"), required=True)
PLAYER = Field("player", tr("Player number"), required=True)


def round_in(facts: Facts, record: Record) -> str:
    typed = record.values["round"]
    return round_named(rounds(facts), f"Q{typed}" if typed.isdigit() else typed).code


def player_in(facts: Facts, record: Record) -> Player:
    with column("player"):
        return known_player(facts[Player], whole_number(record.values["player"]))


def number_in(record: Record, key: str, low: int, high: int) -> int | None:
    with column(key):
        text = record.values.get(key)
        return whole_number(text, low, high) if text else None
