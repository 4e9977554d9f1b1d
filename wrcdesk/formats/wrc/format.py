"""The WRC format behind the shared protocol. Imports wait, so that each command starts quickly."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg
from wrcdesk.core.settings import Option
from wrcdesk.core.timetable import Timetable
from wrcdesk.formats.likeness import Likeness
from wrcdesk.formats.naming import RoundInfo
from wrcdesk.formats.protocol import Exporter, Format
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import rounds
from wrcdesk.formats.wrc.rules.rows import TABLES
from wrcdesk.formats.wrc.rules.settings import OPTIONS
from wrcdesk.formats.wrc.rules.timetable import spare_rounds, timetable
from wrcdesk.sheets.table import Name
from wrcdesk.store.migrations import Migration

if TYPE_CHECKING:
    from wrcdesk.formats.documents import DocumentKind
    from wrcdesk.formats.imports import Importer
    from wrcdesk.formats.prizes import Honours
    from wrcdesk.formats.reports import Report
    from wrcdesk.formats.room import RoomSource


class WrcFormat(Format):
    key = "wrc"
    title: Text = msg("Riichi mahjong")
    tables: Sequence[type] = TABLES
    options: Sequence[Option] = OPTIONS

    def change_settings(self, typed: Mapping[str, str]) -> Action:
        from wrcdesk.formats.timetabling import ChangeEvent, apart
        from wrcdesk.formats.wrc.actions.settings import ChangeSettings
        from wrcdesk.formats.wrc.plan_sources import plan_named

        own, times = apart(typed)
        plan = plan_named(own.pop("plan")) if "plan" in own else None
        if plan:
            its_own, its_times = apart(plan.settings)
            plan, times = plan._replace(settings=its_own), its_times | times
        return ChangeEvent(self, ChangeSettings(own, plan), times)

    def draw(self, seed: str) -> Action:
        from wrcdesk.formats.wrc.actions.draw import FinishDraw

        return FinishDraw(seed)

    def advance(self, seed: str) -> Action:
        from wrcdesk.formats.wrc.actions.advance import Advance

        return Advance(seed)

    def withdraw(
        self, players: Sequence[int], disqualify: bool, replacement: int | None, seed: str
    ) -> Action:
        from wrcdesk.formats.wrc.actions.withdrawals import Withdraw

        return Withdraw(players, disqualify=disqualify, replacement=replacement, seed=seed)

    def rule_for(self, player: int, reason: str) -> Action:
        from wrcdesk.formats.wrc.actions.rulings import RuleFor

        return RuleFor(player, reason)

    def start_round(self, code: str) -> Action:
        from wrcdesk.formats.wrc.actions.results import StartRound

        return StartRound(code)

    def sample(self) -> tuple[Mapping[str, str], Iterable[Action]]:
        from wrcdesk.formats.wrc.sample import SETTINGS, sample_actions

        return SETTINGS, sample_actions()

    def like(self, facts: Facts) -> Likeness:
        from wrcdesk.formats.wrc.like import like

        return like(facts)

    def faults(self, facts: Facts) -> Iterable[str]:
        from wrcdesk.formats.wrc.rules.invariants import faults

        return faults(facts)

    def rounds(self, facts: Facts) -> Sequence[RoundInfo]:
        return rounds(facts)

    def timetable(self, facts: Facts) -> Timetable:
        return timetable(facts)

    def spare_rounds(self) -> Mapping[str, Text]:
        return spare_rounds()

    def names(self, facts: Facts) -> Mapping[int, Name]:
        return names(facts)

    @property
    def migrations(self) -> Sequence[Migration]:
        from wrcdesk.formats.wrc.migrations import MIGRATIONS

        return MIGRATIONS

    @property
    def imports(self) -> "Mapping[str, Importer]":
        from wrcdesk.formats.wrc.imports import IMPORTS

        return IMPORTS

    @property
    def exports(self) -> Mapping[str, Exporter]:
        from wrcdesk.formats.wrc.exports import EXPORTS

        return EXPORTS

    @property
    def documents(self) -> "Mapping[str, DocumentKind]":
        from wrcdesk.formats.wrc.documents import DOCUMENTS

        return DOCUMENTS

    @property
    def reports(self) -> "Mapping[str, Report]":
        from wrcdesk.formats.wrc.reports import REPORTS

        return REPORTS

    @property
    def room(self) -> "RoomSource":
        from wrcdesk.formats.wrc.room import ROOM

        return ROOM

    @property
    def honours(self) -> "Honours":
        from wrcdesk.formats.wrc.public.prizes import HONOURS

        return HONOURS
