"""Cells that several kinds of file share."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.files.read.headers import wind_letter
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.riichi.rules.plan.rounds import rounds
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.imports import round_code
from wrcdesk.games.shared.player_cells import named_player

ROUND = Field("round", msg("Round"), required=True)
PLAYER = Field("player", msg("Player number"), required=True)
WIND = Field("wind", msg("Wind"))
HANCHAN = Field("hanchan", msg("Hanchan"))


def round_in(facts: Facts, record: Record) -> str:
    return round_code(rounds(facts), record.values["round"])


def player_in(facts: Facts, record: Record) -> Player:
    return named_player(facts, Player, record)


def table_in(record: Record) -> str:
    """The table's label in capitals, from “Table 07”, “7.0” or “a”."""
    typed = unicodedata.normalize("NFKC", record.values.get("table", "")).upper()
    label = re.sub(r"^(TABLE|TISCH|MESA|T(?=\d)) ?|[.卓]$", "", typed)
    with suppress(Refusal):
        return str(whole_number(label))
    return label


def wind_in(record: Record) -> str:
    typed = record.values.get(WIND.key, "").strip("-–—")
    if typed and not wind_letter(typed):
        raise Refusal(tr("“{text}” is not one of {all}.", text=typed, all="E, S, W, N"), WIND.key)
    return wind_letter(typed)


def table_winds(letters: Iterable[str], where: str) -> str:
    """All four, or none. O is Ost in German, but ouest and oeste in French and Spanish."""
    winds = "".join(letters)
    winds = winds.replace("O", "W" if "E" in winds else "E")
    if winds and sorted(winds) != sorted("ESWN"):
        raise Refusal(tr("{where} needs each of E, S, W and N once.", where=where), WIND.key)
    return winds
