"""Everything that can go wrong, and the dialog for each."""

from collections.abc import Callable
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made, has_later_stages, open_stage
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage
from wrcdesk.gui.riichi.incidents.absence import LateDialog
from wrcdesk.gui.riichi.incidents.arriving import LateEntryDialog, ReturnDialog, SubstituteDialog
from wrcdesk.gui.riichi.incidents.corrections import PenaltyListDialog, ResultDialog
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.not_playing import DisqualifyDialog, NotPlayingDialog
from wrcdesk.gui.riichi.incidents.rulings import (
    OverruleDialog,
    RankingDialog,
    ReopenDialog,
    TieDialog,
)
from wrcdesk.gui.riichi.incidents.tables import MoveDialog, RoundsDialog, SwapDialog, VoidDialog
from wrcdesk.gui.riichi.incidents.team_penalty import TeamPenaltyDialog
from wrcdesk.gui.session import Session


def _entered(facts: Facts) -> str:
    return "" if facts[Player] else tr("There are no players yet.")


def _seated(facts: Facts) -> str:
    return "" if facts[Seating] else tr("Nobody is seated yet.")


def _played(facts: Facts) -> str:
    return "" if facts[Result] else tr("No result is in yet.")


def _penalised(facts: Facts) -> str:
    return "" if facts[Penalty] else tr("No penalty has been given.")


def _open(facts: Facts) -> str:
    return tr("The event is closed.") if settings(facts).closed else _entered(facts)


def _qualifying(facts: Facts) -> str:
    return tr("Qualifying is over.") if cut_is_made(facts) else _open(facts) or _seated(facts)


def _with_rounds_to_change(facts: Facts) -> str:
    in_bracket = is_bracket_stage(facts, open_stage(facts))
    return tr("Qualifying is over.") if in_bracket else _open(facts) or _seated(facts)


def _closed(facts: Facts) -> str:
    return "" if settings(facts).closed else tr("The event is not closed.")


class Case(NamedTuple):
    title: Text
    detail: Text
    dialog: Callable[[Session, str], IncidentDialog | PenaltyListDialog]
    why_not: Callable[[Facts], str] = _seated
    offered: Callable[[Facts], bool] = lambda _: True
    """The event's plan has a use for it."""

    def open(self, session: Session, *players: int) -> None:
        if why_not := self.why_not(session.facts):
            session.tell(why_not, "warning")
            return
        self.dialog(session, str(self.title)).begin(*players)


NOT_PLAYING = Case(
    msg("A player is not playing"),
    msg("Absent, ill, away or withdrawing"),
    NotPlayingDialog,
    _entered,
)
UNRANKING = Case(
    msg("Take out of the ranking"),
    msg("An ill player; or put them back"),
    RankingDialog,
    _entered,
)
SWAP = Case(msg("Swap two players"), msg("They sat at the wrong tables"), SwapDialog)
MOVE = Case(msg("Move a player"), msg("To another table, once or for good"), MoveDialog)
PLAYER_CASES = (
    Case(msg("A player is late"), msg("A point a minute, then a substitute"), LateDialog),
    NOT_PLAYING,
    Case(
        msg("A player returns"),
        msg("After an absence or a withdrawal"),
        ReturnDialog,
        _entered,
    ),
    Case(
        msg("A player is disqualified"),
        msg("The others' results stand"),
        DisqualifyDialog,
        _entered,
    ),
)
_TABLE_CASES = (
    SWAP,
    MOVE,
    Case(
        msg("Void and replay a table"),
        msg("The result stays on record"),
        VoidDialog,
        _played,
    ),
    Case(
        msg("Add or drop a round"),
        msg("At the end of the stage"),
        RoundsDialog,
        _with_rounds_to_change,
    ),
    Case(msg("A late entry"), msg("Play has already begun"), LateEntryDialog, _qualifying),
    Case(
        msg("Add a substitute"),
        msg("One more is at hand"),
        SubstituteDialog,
        _open,
        lambda facts: not settings(facts).sits_out,
    ),
)
_RULING_CASES = (
    Case(msg("Correct a result"), msg("Of any round, at any time"), ResultDialog, _played),
    Case(msg("Correct a penalty"), msg("Or take it back"), PenaltyListDialog, _penalised),
    Case(
        msg("Overrule who advances"),
        msg("At a cut, a table or in a band"),
        OverruleDialog,
        _played,
        has_later_stages,
    ),
    Case(
        msg("Settle a tie"),
        msg("In place of the lot or the seed"),
        TieDialog,
        _played,
        has_later_stages,
    ),
    Case(
        msg("Penalise a team"),
        msg("Off its total, and no member's"),
        TeamPenaltyDialog,
        offered=lambda facts: bool(groups(facts)),
    ),
    UNRANKING,
    Case(msg("Reopen the event"), msg("It was closed too soon"), ReopenDialog, _closed),
)
GROUPS = {
    msg("Players"): PLAYER_CASES,
    msg("Tables and rounds"): _TABLE_CASES,
    msg("Corrections and rulings"): _RULING_CASES,
}
