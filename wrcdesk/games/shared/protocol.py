"""What the desk, the command line and the shared pages need from a format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from wrcdesk.content.table import Name, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, tr
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.timetable import Timetable
from wrcdesk.games.shared.likeness import Likeness
from wrcdesk.games.shared.naming import RoundInfo, offered
from wrcdesk.store.migrations import Migration

if TYPE_CHECKING:
    from wrcdesk.content.site import Results
    from wrcdesk.games.shared.documents import DocumentKind
    from wrcdesk.games.shared.imports import Importer
    from wrcdesk.games.shared.prizes import Honours
    from wrcdesk.games.shared.reports import Report
    from wrcdesk.games.shared.room import RoomSource
    from wrcdesk.games.shared.sheet_source import SheetSource

Exporter = Callable[[Facts, str | None], Table]
"""A table for the given round's code, or for the whole event."""


class Format(Protocol):
    key: str
    title: Text
    tables: Sequence[type]
    """Row classes, players first: other tables refer to `players.number`."""
    options: Sequence[Option]

    def change_settings(self, typed: Mapping[str, str]) -> Action:
        """On empty facts it also stores every default."""

    def draw(self, seed: str) -> Action: ...

    def advance(self, seed: str) -> Action: ...

    def end_now(self, seed: str) -> Action:
        """Close it after its last complete round."""

    def withdraw(
        self, players: Sequence[int], disqualify: bool, replacement: int | None, seed: str
    ) -> Action: ...

    def annul(self, players: Sequence[int], victim: int | None) -> Action:
        """Disqualify them, and annul their games."""
        raise Refusal(tr("In this format games are not annulled."))

    def rule_for(self, player: int, reason: str) -> Action: ...

    def share_title(self, reason: str) -> Action:
        raise Refusal(tr("In this format a title is not shared."))

    def start_round(self, code: str) -> Action: ...

    def sample(self) -> tuple[Mapping[str, str], Iterable[Action]]:
        """Settings, and the actions that bring a made-up event to mid-play."""

    def like(self, facts: Facts) -> Likeness:
        """What a new event can take over from this one."""

    def faults(self, facts: Facts) -> Iterable[str]:
        """Broken invariants, for `wrcdesk check`."""

    def rounds(self, facts: Facts) -> Sequence[RoundInfo]:
        """Every round of the event, in order."""

    def timetable(self, facts: Facts) -> Timetable: ...

    def spare_rounds(self) -> Mapping[str, Text]:
        """Titles of the rounds that may be given a start before the event has them."""

    def names(self, facts: Facts) -> Mapping[int, Name]: ...

    def upgraded_room(self, room: Mapping[str, Any], facts: Facts) -> Mapping[str, Any]:
        from wrcdesk.core.keys import KEY_SECRET, new_secret
        from wrcdesk.games.shared.old_room import upgraded_room

        codes = [info.code for info in self.rounds(facts)]
        changed = upgraded_room(room, codes, [prize.kind for prize in facts[Prize].values()])
        return {**changed, KEY_SECRET: new_secret()}

    # A command loads only the part that it uses: all of them would double its time.

    @property
    def migrations(self) -> Sequence[Migration]:
        """Oldest first."""

    @property
    def imports(self) -> "Mapping[str, Importer]": ...

    @property
    def exports(self) -> Mapping[str, Exporter]: ...

    def importer(self, kind: str, facts: Facts) -> "Importer":
        """As it reads a file for this event."""
        return offered(self.imports, kind)

    def exports_of(self, facts: Facts) -> Iterable[str]:
        """Those that this event has a use for."""
        return self.exports

    @property
    def documents(self) -> "Mapping[str, DocumentKind]": ...

    @property
    def reports(self) -> "Mapping[str, Report]": ...

    @property
    def room(self) -> "RoomSource": ...

    @property
    def honours(self) -> "Honours": ...

    @property
    def sheets(self) -> "SheetSource[Any]": ...

    def site(self, facts: Facts, ranked: Facts) -> "Results":
        """The site's pages, with every rank and total taken from `ranked`."""


@dataclass(frozen=True)
class AskingExporter:
    """An exporter that can also be told how, by `--set`."""

    options: Sequence[Option]
    make: Callable[[Facts, str | None, Mapping[str, str]], Table]

    def __call__(self, facts: Facts, code: str | None) -> Table:
        return self.make(facts, code, {})
