"""Which sheet a key opens."""

from collections.abc import Set
from functools import lru_cache
from typing import Any

from wrcdesk.content.table import Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.keys import KEY_SECRET, new_secret, sheet_key
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.shared.inbox import NotOpen, dead_sheet


class NoSuchKey(Refusal):
    pass


class Keyring:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._source = desk, desk.format.sheets
        if not desk.room.get(KEY_SECRET):
            desk.change_room(KEY_SECRET, lambda: desk.room.get(KEY_SECRET) or new_secret())
        self._key = lru_cache(maxsize=None)(lambda text: sheet_key(desk.room[KEY_SECRET], text))
        self._listed: Facts | None = None
        self._open: dict[str, list[Any]] = {}
        self._ever: Set[str] | None = None

    def _catch_up(self) -> None:
        facts = self._desk.facts
        if facts is not self._listed:
            self._listed, self._open, self._ever = facts, {}, None
            for info in self._desk.format.rounds(facts):
                for sheet in self._source.unplayed(facts, info.code):
                    self._open.setdefault(self.key_of(sheet), []).append(sheet)

    def key_of(self, sheet: Any) -> str:
        return self._key(self._source.identity(self._desk.facts, sheet))

    def unplayed(self, key: str) -> Any:
        self._catch_up()
        match self._open.get(key, []):
            case [sheet]:
                return sheet
            case [_, *_]:
                raise NotOpen(tr("By chance two sheets have this key. Take yours to the desk."))
        if self._ever is None:
            ever = self._source.identities_ever(self._desk.facts, self._desk.journal.every_row)
            self._ever = set(map(self._key, ever))
        if key in self._ever:
            raise dead_sheet()
        raise NoSuchKey(tr("No sheet has this key. Check its digits."))

    def any_sheet(self, key: str) -> Any:
        """Also one that has a result."""
        for info in self._desk.format.rounds(self._desk.facts):
            for sheet in self._source.played(self._desk.facts, info.code):
                if self.key_of(sheet) == key and key not in self._open_keys():
                    return sheet
        return self.unplayed(key)

    def _open_keys(self) -> Set[str]:
        self._catch_up()
        return self._open.keys()

    def table(self, code: str | None) -> Table:
        """Of the sheets that have no result."""
        facts = self._desk.facts
        rounds = [info for info in self._desk.format.rounds(facts) if code in (None, info.code)]
        if code and rounds[0].state == "unseated":
            raise Refusal(tr("{round} is not seated yet.", round=rounds[0].title), "round")
        sheets = (sheet for info in rounds for sheet in self._source.unplayed(facts, info.code))
        return self._source.keys_table(facts, ((sheet, self.key_of(sheet)) for sheet in sheets))
