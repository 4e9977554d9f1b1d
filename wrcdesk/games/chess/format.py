"""The chess format behind the shared protocol. Imports wait, so that commands start quickly."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from wrcdesk.content.table import Name
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.timetable import Timetable
from wrcdesk.games.chess.rules import progress, rows, seeding
from wrcdesk.games.chess.rules.options import OPTIONS
from wrcdesk.games.chess.rules.paired import first_stage_code
from wrcdesk.games.chess.rules.rounds import numbered_title
from wrcdesk.games.chess.rules.settings import MOST_ROUNDS, settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.tree import ROUND_TITLES
from wrcdesk.games.shared.likeness import Likeness
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.protocol import Exporter, Format
from wrcdesk.store.migrations import Migration

if TYPE_CHECKING:
    from wrcdesk.content.site import Results
    from wrcdesk.games.shared.documents import DocumentKind
    from wrcdesk.games.shared.imports import Importer
    from wrcdesk.games.shared.prizes import Honours
    from wrcdesk.games.shared.reports import Report
    from wrcdesk.games.shared.room import RoomSource
    from wrcdesk.games.shared.sheet_source import SheetSource


class ChessFormat(Format):
    key = "hybrid"
    title: Text = msg("Chess")
    tables: Sequence[type] = rows.TABLES
    options: Sequence[Option] = OPTIONS

    def change_settings(self, typed: Mapping[str, str]) -> Action:
        from wrcdesk.games.chess.actions.settings import ChangeSettings
        from wrcdesk.games.shared.timetabling import ChangeEvent, apart

        own, times = apart(typed)
        return ChangeEvent(self, ChangeSettings(own), times)

    def draw(self, seed: str) -> Action:
        from wrcdesk.games.chess.actions.draw import Draw

        return Draw(seed)

    def advance(self, seed: str) -> Action:
        from wrcdesk.games.chess.actions.advance import Advance

        return Advance(seed)

    def end_now(self, seed: str) -> Action:
        from wrcdesk.games.chess.actions.cut import EndNow

        return EndNow()

    def withdraw(
        self, players: Sequence[int], disqualify: bool, replacement: int | None, seed: str
    ) -> Action:
        from wrcdesk.games.chess.actions.withdrawals import Withdraw

        if disqualify:
            return self._disqualify(players, replacement, annul=False)
        if replacement is not None:
            raise Refusal(tr("This format has no replacements: the opponent has a walkover."))
        return Withdraw(players)

    def annul(self, players: Sequence[int], victim: int | None) -> Action:
        return self._disqualify(players, victim, annul=True)

    def _disqualify(self, players: Sequence[int], victim: int | None, annul: bool) -> Action:
        from wrcdesk.games.chess.actions.fair_play import Disqualify, DisqualifyFor

        if victim is None:
            return Disqualify(players, annul=annul)
        return DisqualifyFor(players, victim, annul)

    def rule_for(self, player: int, reason: str) -> Action:
        from wrcdesk.games.chess.actions.rulings import RuleFor

        return RuleFor(player, reason)

    def start_round(self, code: str) -> Action:
        from wrcdesk.games.chess.actions.advance import StartRound

        return StartRound(code)

    def sample(self) -> tuple[Mapping[str, str], Iterable[Action]]:
        from wrcdesk.games.chess import sample

        return sample.SETTINGS, sample.ACTIONS

    def like(self, facts: Facts) -> Likeness:
        from wrcdesk.games.chess.like import like

        return like(facts)

    def faults(self, facts: Facts) -> Iterable[str]:
        from wrcdesk.games.chess.rules.invariants import faults

        return faults(facts)

    def rounds(self, facts: Facts) -> Sequence[RoundInfo]:
        return progress.rounds(facts)

    def timetable(self, facts: Facts) -> Timetable:
        return timetable(facts)

    def spare_rounds(self) -> Mapping[str, Text]:
        numbered = {first_stage_code(n): numbered_title(n) for n in range(1, MOST_ROUNDS + 1)}
        return {**numbered, **ROUND_TITLES}

    def names(self, facts: Facts) -> Mapping[int, Name]:
        return seeding.names(facts)

    @property
    def migrations(self) -> Sequence[Migration]:
        from wrcdesk.games.chess.migrations import MIGRATIONS

        return MIGRATIONS

    @property
    def imports(self) -> "Mapping[str, Importer]":
        from wrcdesk.games.chess.imports import IMPORTS

        return IMPORTS

    @property
    def exports(self) -> Mapping[str, Exporter]:
        from wrcdesk.games.chess.outputs.tables.exports import EXPORTS

        return EXPORTS

    def exports_of(self, facts: Facts) -> Iterable[str]:
        unused = ("qualifiers",) if settings(facts).first_stage else ("standings", "crosstable")
        return [key for key in self.exports if key not in unused]

    @property
    def documents(self) -> "Mapping[str, DocumentKind]":
        from wrcdesk.games.chess.outputs.paper import DOCUMENTS

        return DOCUMENTS

    @property
    def reports(self) -> "Mapping[str, Report]":
        from wrcdesk.games.chess.outputs.tables.reports import REPORTS

        return REPORTS

    @property
    def room(self) -> "RoomSource":
        from wrcdesk.games.chess.outputs.wall import ROOM

        return ROOM

    @property
    def honours(self) -> "Honours":
        from wrcdesk.games.chess.views.prizes import HONOURS

        return HONOURS

    @property
    def sheets(self) -> "SheetSource[Any]":
        from wrcdesk.games.chess.phones import SHEETS

        return SHEETS

    def site(self, facts: Facts, ranked: Facts) -> "Results":
        from wrcdesk.games.chess.outputs.site.pages import site_results

        return site_results(facts, ranked)
