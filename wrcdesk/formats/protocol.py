"""What the desk, the command line and the shared pages need from a format.

The larger parts are modules of the format's package, found by name when first needed, so that a
command loads only what it uses. mypy cannot follow that; tests/desk/test_formats.py does.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.sheets.table import Name, Table

if TYPE_CHECKING:
    from wrcdesk.formats.documents import DocumentKind
    from wrcdesk.formats.imports import Importer
    from wrcdesk.formats.reports import Report
    from wrcdesk.formats.room import RoomSource

T = TypeVar("T")
Exporter = Callable[[Facts, str | None], Table]
"""A table for the given round's code, or for the whole event."""


class RoundInfo(NamedTuple):
    code: str
    title: str
    state: Literal["unseated", "seated", "begun", "complete"]


class Format(Protocol):
    key: str
    title: str
    tables: Sequence[type]
    """Row classes, players first: other tables refer to `players.number`."""

    def change_settings(self, typed: Mapping[str, str]) -> Action:
        """On empty facts it also stores every default."""

    def draw(self, seed: str) -> Action: ...

    def advance(self, seed: str) -> Action: ...

    def withdraw(
        self, players: Sequence[int], disqualify: bool, replacement: int | None, seed: str
    ) -> Action: ...

    def rule_for(self, player: int, reason: str) -> Action: ...

    def start_round(self, code: str) -> Action: ...

    def sample(self) -> tuple[Mapping[str, str], Iterable[Action]]:
        """Settings, and the actions that bring a made-up event to mid-play."""

    def faults(self, facts: Facts) -> Iterable[str]:
        """Broken invariants, for `wrcdesk check`."""

    def rounds(self, facts: Facts) -> Sequence[RoundInfo]:
        """Every round of the event, in order."""

    def names(self, facts: Facts) -> Mapping[int, Name]: ...

    def _part(self, module: str) -> Any:
        return getattr(import_module(f"wrcdesk.formats.{self.key}.{module}"), module.upper())

    @property
    def imports(self) -> "Mapping[str, Importer]":
        return dict(self._part("imports"))

    @property
    def exports(self) -> Mapping[str, Exporter]:
        return dict(self._part("exports"))

    @property
    def documents(self) -> "Mapping[str, DocumentKind]":
        return dict(self._part("documents"))

    @property
    def reports(self) -> "Mapping[str, Report]":
        return dict(self._part("reports"))

    @property
    def room(self) -> "RoomSource":
        source: RoomSource = self._part("room")
        return source


def round_named(rounds: Sequence[RoundInfo], typed: str) -> RoundInfo:
    for found in rounds:
        if found.code == typed.strip().upper():
            return found
    codes = ", ".join(found.code for found in rounds)
    raise Refusal(
        tr("This event has no round “{typed}”. It has: {codes}.", typed=typed, codes=codes), "round"
    )


def offered(kinds: Mapping[str, T], typed: str) -> T:
    """An import, export or document by its name."""
    if typed not in kinds:
        text = tr("This event has no “{typed}”. It has: {all}.", typed=typed, all=", ".join(kinds))
        raise Refusal(text)
    return kinds[typed]
