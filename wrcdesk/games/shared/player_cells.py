"""Which player a cell of a seating, results or penalties means."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts, R, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.names import may_be_called, spelt_out
from wrcdesk.core.players import is_east_asian, known_player
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed, name_key, whole_number
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.shared.imports import column

PLAYER_NAME = Field("player_name", msg("Player's name"))
_NUMBER = re.compile(r"[\W\d]*\d[\W\d]*(E\W?\d+)?")


def _spellings(name: str) -> list[tuple[int, str]]:
    """From the surest. East Asian names are written with a space or without."""
    joined = "".join(name.split()) if is_east_asian(name) else ""
    keys = (name, name.casefold(), name_key(name), joined, name_key(spelt_out(name)))
    return [(rank, key) for rank, key in enumerate(keys) if key]


@derived
def _by_name(facts: Facts, table: type[Any]) -> Mapping[tuple[int, str], set[int]]:
    found = defaultdict(set)
    for player in facts[table].values():
        for key in (*_spellings(player.name), *_spellings(player.latin_name)):
            found[key].add(player.number)
    return dict(found)


def called(facts: Facts, table: type[Any], name: str) -> set[int]:
    """Those whose name is written most nearly so."""
    index = _by_name(facts, table)
    return index.get((0, name)) or next((index[k] for k in _spellings(name) if k in index), set())


def with_names_told(
    facts: Facts, table: type[Any], records: Sequence[Record], keys: Sequence[str] = ("player",)
) -> list[Record]:
    """A column holds names or numbers, whichever more of its cells can be. Else a player called
    “4” would lose a score to number 4."""
    cells = {text for record in records for key in keys if (text := record.values.get(key))}
    names = sum(not _NUMBER.fullmatch(cell) or bool(called(facts, table, cell)) for cell in cells)
    are_names = names > sum(_is_a_number(facts[table], cell) for cell in cells)
    return [record._replace(has_names=are_names) for record in records]


def _is_a_number(players: Mapping[int, Any], text: str) -> bool:
    with suppress(Refusal):
        return whole_number(text) in players
    return False


def number_in_its_column(players: Mapping[int, Any], typed: str) -> int:
    if not _NUMBER.fullmatch(typed):
        text = tr(
            "This column holds numbers, and “{text}” is none. Give names a column of their own."
        )
        raise Refusal(text.format(text=typed))
    known_player(players, number := whole_number(typed))
    return number


def refuse_a_number_among_names(typed: str) -> None:
    if _NUMBER.fullmatch(typed):
        text = tr(
            "This column holds names, and nobody is called “{text}”. "
            "Give numbers a column of their own."
        )
        raise Refusal(text.format(text=typed))


def names_anybody(record: Record) -> bool:
    return bool(record.values.get("player") or record.values.get(PLAYER_NAME.key))


def named_player(facts: Facts, table: type[R], record: Record) -> R:
    """By number, or by a name that only one player has. Given both, they must agree."""
    typed, beside = (record.values.get(key, "") for key in ("player", PLAYER_NAME.key))
    players: Mapping[int, Any] = facts[table]
    with column("player" if typed or PLAYER_NAME.key not in record.values else PLAYER_NAME.key):
        if typed and not record.has_names:
            number = number_in_its_column(players, typed)
        else:
            number = _number_of(facts, table, typed or beside)
        if (others := called(facts, table, beside)) and number not in others:
            text = tr("Number {number} is {name}, and not {given}, who is number {other}.")
            raise Refusal(
                text.format(
                    number=number, name=players[number].name, given=beside, other=min(others)
                )
            )
    return facts[table][number]


def _number_of(facts: Facts, table: type[Any], name: str) -> int:
    if not name:
        raise Refusal(tr("The player is missing."))
    if not (numbers := called(facts, table, name)):
        refuse_a_number_among_names(name)
        raise Refusal(tr("No player is called “{text}”.", text=name))
    if len(numbers) > 1:
        text = tr("Players {numbers} are all called {name}. Add a column “player” with the number.")
        raise Refusal(text.format(numbers=listed(sorted(numbers)), name=name))
    return min(numbers)


def with_names_checked(
    outcome: Outcome, facts: Facts, table: type[Any], records: Sequence[Record]
) -> Outcome:
    """Beside a name that is nobody's, the number alone has decided. That is told if the name is
    like its player's, and queried if it is not: the list may be another event's."""
    alike: dict[str, None] = {}
    strangers: dict[str, None] = {}
    for record in records:
        name = record.values.get(PLAYER_NAME.key, "")
        if name and not called(facts, table, name):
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
