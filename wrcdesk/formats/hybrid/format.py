"""The chess format behind the shared protocol. Imports wait, so that commands start quickly."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.timetable import Timetable
from wrcdesk.formats.hybrid.rules import progress, rows, seeding
from wrcdesk.formats.hybrid.rules.settings import OPTIONS
from wrcdesk.formats.hybrid.rules.timetable import timetable
from wrcdesk.formats.hybrid.rules.tree import ROUND_TITLES
from wrcdesk.formats.likeness import Likeness
from wrcdesk.formats.naming import RoundInfo
from wrcdesk.formats.protocol import Exporter, Format
from wrcdesk.sheets.table import Name
from wrcdesk.store.migrations import Migration

if TYPE_CHECKING:
    from wrcdesk.formats.documents import DocumentKind
    from wrcdesk.formats.imports import Importer
    from wrcdesk.formats.prizes import Honours
    from wrcdesk.formats.reports import Report
    from wrcdesk.formats.room import RoomSource


class HybridFormat(Format):
    key = "hybrid"
    title: Text = msg("Chess")
    tables: Sequence[type] = rows.TABLES
    options: Sequence[Option] = OPTIONS

    def change_settings(self, typed: Mapping[str, str]) -> Action:
        from wrcdesk.formats.hybrid.actions.settings import ChangeSettings
        from wrcdesk.formats.timetabling import ChangeEvent, apart

        own, times = apart(typed)
        return ChangeEvent(self, ChangeSettings(own), times)

    def draw(self, seed: str) -> Action:
        from wrcdesk.formats.hybrid.actions.draw import Draw

        return Draw(seed)

    def advance(self, seed: str) -> Action:
        from wrcdesk.formats.hybrid.actions.advance import Advance

        return Advance(seed)

    def withdraw(
        self, players: Sequence[int], disqualify: bool, replacement: int | None, seed: str
    ) -> Action:
        from wrcdesk.formats.hybrid.actions.withdrawals import Withdraw

        if replacement is not None:
            raise Refusal(tr("This format has no replacements: the opponent has a walkover."))
        return Withdraw(players, disqualify)

    def rule_for(self, player: int, reason: str) -> Action:
        from wrcdesk.formats.hybrid.actions.rulings import RuleFor

        return RuleFor(player, reason)

    def start_round(self, code: str) -> Action:
        from wrcdesk.formats.hybrid.actions.advance import StartRound

        return StartRound(code)

    def sample(self) -> tuple[Mapping[str, str], Iterable[Action]]:
        from wrcdesk.formats.hybrid import sample

        return sample.SETTINGS, sample.ACTIONS

    def like(self, facts: Facts) -> Likeness:
        from wrcdesk.formats.hybrid.like import like

        return like(facts)

    def faults(self, facts: Facts) -> Iterable[str]:
        from wrcdesk.formats.hybrid.rules.invariants import faults

        return faults(facts)

    def rounds(self, facts: Facts) -> Sequence[RoundInfo]:
        return progress.rounds(facts)

    def timetable(self, facts: Facts) -> Timetable:
        return timetable(facts)

    def spare_rounds(self) -> Mapping[str, Text]:
        return ROUND_TITLES

    def names(self, facts: Facts) -> Mapping[int, Name]:
        return seeding.names(facts)

    @property
    def migrations(self) -> Sequence[Migration]:
        from wrcdesk.formats.hybrid.migrations import MIGRATIONS

        return MIGRATIONS

    @property
    def imports(self) -> "Mapping[str, Importer]":
        from wrcdesk.formats.hybrid.imports import IMPORTS

        return IMPORTS

    @property
    def exports(self) -> Mapping[str, Exporter]:
        from wrcdesk.formats.hybrid.exports import EXPORTS

        return EXPORTS

    @property
    def documents(self) -> "Mapping[str, DocumentKind]":
        from wrcdesk.formats.hybrid.documents import DOCUMENTS

        return DOCUMENTS

    @property
    def reports(self) -> "Mapping[str, Report]":
        from wrcdesk.formats.hybrid.reports import REPORTS

        return REPORTS

    @property
    def room(self) -> "RoomSource":
        from wrcdesk.formats.hybrid.room import ROOM

        return ROOM

    @property
    def honours(self) -> "Honours":
        from wrcdesk.formats.hybrid.public.prizes import HONOURS

        return HONOURS
