"""Everything that can go wrong, and the dialog for each. A dialog loads when first used."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.rounds import cut_is_made
from wrcdesk.formats.wrc.rules.rows import Penalty, Player, Result, Seating
from wrcdesk.formats.wrc.rules.settings import settings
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


def _with_knockout(facts: Facts) -> str:
    return _played(facts) if settings(facts).cut else tr("This event has no knockout.")


def _closed(facts: Facts) -> str:
    return "" if settings(facts).closed else tr("The event is not closed.")


class Case(NamedTuple):
    title: str
    detail: str
    dialog: str
    """“module:Class” in this package."""
    why_not: Callable[[Facts], str] = _seated

    def open(self, session: Session, player: int | None = None) -> None:
        if why_not := self.why_not(session.facts):
            session.tell(why_not, "warning")
            return
        module, name = self.dialog.split(":")
        dialog = getattr(import_module(f"{__package__}.{module}"), name)(session, self.title)
        dialog.begin(player)


WITHDRAWAL = Case(
    tr("A player withdraws"),
    tr("A substitute, a repair or a replacement"),
    "leaving:WithdrawDialog",
    _open,
)
UNRANKING = Case(
    tr("Take out of the ranking"),
    tr("An ill player; or put them back"),
    "rulings:RankingDialog",
    _entered,
)
SWAP = Case(tr("Swap two players"), tr("They sat at the wrong tables"), "tables:SwapDialog")
MOVE = Case(tr("Move a player"), tr("To another table, once or for good"), "tables:MoveDialog")
PLAYER_CASES = (
    Case(tr("A player is late"), tr("A point a minute, then a substitute"), "absence:LateDialog"),
    Case(tr("A player misses a hanchan"), tr("And stays in the event"), "absence:MissDialog"),
    Case(tr("A player falls ill"), tr("In the middle of a hanchan"), "absence:IllDialog"),
    Case(
        tr("A player returns"),
        tr("After an absence or a withdrawal"),
        "arriving:ReturnDialog",
        _entered,
    ),
    WITHDRAWAL,
    Case(
        tr("A player is disqualified"),
        tr("The others' results stand"),
        "leaving:DisqualifyDialog",
        _entered,
    ),
)
_TABLE_CASES = (
    SWAP,
    MOVE,
    Case(
        tr("Void and replay a table"),
        tr("The result stays on record"),
        "tables:VoidDialog",
        _played,
    ),
    Case(
        tr("Add or drop a round"),
        tr("At the end of qualifying"),
        "tables:RoundsDialog",
        _qualifying,
    ),
    Case(tr("A late entry"), tr("Play has already begun"), "arriving:LateEntryDialog", _qualifying),
    Case(tr("Add a substitute"), tr("One more is at hand"), "arriving:SubstituteDialog", _open),
)
_RULING_CASES = (
    Case(
        tr("Correct a result"), tr("Of any round, at any time"), "corrections:ResultDialog", _played
    ),
    Case(
        tr("Correct a penalty"), tr("Or take it back"), "corrections:PenaltyListDialog", _penalised
    ),
    Case(
        tr("Overrule who advances"),
        tr("At the cut or a knockout table"),
        "rulings:OverruleDialog",
        _with_knockout,
    ),
    Case(
        tr("Settle a tie"),
        tr("In place of the lot or the seed"),
        "rulings:TieDialog",
        _with_knockout,
    ),
    UNRANKING,
    Case(tr("Reopen the event"), tr("It was closed too soon"), "rulings:ReopenDialog", _closed),
)
GROUPS = {
    tr("Players"): PLAYER_CASES,
    tr("Tables and rounds"): _TABLE_CASES,
    tr("Corrections and rulings"): _RULING_CASES,
}
