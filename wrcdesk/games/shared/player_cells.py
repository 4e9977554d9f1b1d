"""Which player a cell of a seating, results or penalties means."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts, R, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.names import may_be_called
from wrcdesk.core.players import is_east_asian, known_player
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed, name_key, whole_number
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.shared.imports import column

PLAYER_NAME = Field("player_name", msg("Name, to check the number"))


def _spellings(name: str) -> set[str]:
    """East Asian names are written with a space or without."""
    return {name_key(name), "".join(name.split()) if is_east_asian(name) else ""} - {""}


@derived
def _by_name(facts: Facts, table: type[Any]) -> Mapping[str, list[int]]:
    found = defaultdict(list)
    for player in facts[table].values():
        for key in _spellings(player.name) | _spellings(player.latin_name):
            found[key].append(player.number)
    return dict(found)


def _called(facts: Facts, table: type[Any], name: str) -> list[int]:
    return sorted({n for key in _spellings(name) for n in _by_name(facts, table).get(key, ())})


def names_anybody(record: Record) -> bool:
    return bool(record.values.get("player") or record.values.get(PLAYER_NAME.key))


def named_player(facts: Facts, table: type[R], record: Record, key: str = "player") -> R:
    """By number, or by a name that only one player has. Given both, they must agree."""
    beside = record.values.get(PLAYER_NAME.key, "") if key == "player" else ""
    players: Mapping[int, Any] = facts[table]
    with column(key):
        number = _number(facts, table, record.values.get(key) or beside)
        if (others := _called(facts, table, beside)) and number not in others:
            text = tr("Number {number} is {name}, and not {given}, who is number {other}.")
            raise Refusal(
                text.format(number=number, name=players[number].name, given=beside, other=others[0])
            )
    return facts[table][number]


def _number(facts: Facts, table: type[Any], typed: str) -> int:
    if not typed:
        raise Refusal(tr("The player is missing."))
    if re.fullmatch(r"[\W\d]+(E\W?\d+)?", typed):
        known_player(facts[table], number := whole_number(typed))
        return number
    numbers = _called(facts, table, typed)
    if not numbers:
        raise Refusal(tr("“{text}” is no player's number or name.", text=typed))
    if len(numbers) > 1:
        text = tr("Players {numbers} are all called {name}. Give the number.")
        raise Refusal(text.format(numbers=listed(numbers), name=typed))
    return numbers[0]


def with_names_checked(
    outcome: Outcome, facts: Facts, table: type[Any], records: Sequence[Record]
) -> Outcome:
    """Beside a name that is nobody's, the number alone has decided. That is told if the name is
    like its player's, and queried if it is not: the list may be another event's."""
    alike: dict[str, None] = {}
    strangers: dict[str, None] = {}
    for record in records:
        name = record.values.get(PLAYER_NAME.key, "")
        if name and not _called(facts, table, name):
            with suppress(Refusal):
                player = named_player(facts, table, record)
                pair = f"{name[:60]} → {player.name} ({player.number})"
                if pair not in alike and pair not in strangers:
                    (alike if may_be_called(player, name) else strangers)[pair] = None
    if alike:
        text = tr("No player has these names, so the numbers decide: {who}.", who=listed(alike))
        outcome = outcome._replace(notes=(text, *outcome.notes))
    if strangers:
        text = tr("These names do not match the numbers beside them: {who}.", who=listed(strangers))
        outcome = outcome._replace(queries=(Query(text), *outcome.queries))
    return outcome
