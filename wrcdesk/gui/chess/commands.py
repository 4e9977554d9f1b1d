"""Things to do in a chess event from anywhere in the window. Dialogs load when first used."""

from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.rows import Game, MatchKey, SecondSlip, Seed
from wrcdesk.gui.chess.first_stage.commands import first_stage_commands
from wrcdesk.gui.chess.report_choice import export_rating_report
from wrcdesk.gui.projector import room
from wrcdesk.gui.protocol import Command
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import Dialog


def go_to_match(session: Session, key: MatchKey) -> None:
    session.go_to("results", key)


def start_round(session: Session, code: str) -> None:
    room.start_round(session, code, partial(session.go_to, "results", code))


def close_event(session: Session) -> None:
    from wrcdesk.gui.chess.closing_dialog import ClosingDialog

    ClosingDialog(session).open()


def advance(session: Session, page: str, target: object = None) -> None:
    if session.attempt(session.desk.format.advance(fresh_seed())):
        session.go_to(page, target)


def _takes_entries(session: Session) -> bool:
    """So that nobody fills in a whole form only to hear that the field is fixed."""
    from wrcdesk.games.chess.actions.latecomers import latecomers_welcome

    try:
        if session.facts[Seed]:
            latecomers_welcome(session.facts)
    except Refusal as refusal:
        session.tell(str(refusal), "error")
        return False
    return True


def add_player(session: Session) -> None:
    from wrcdesk.gui.chess.player_dialogs import PlayerDialog

    if _takes_entries(session):
        PlayerDialog(session).open()


def add_from_fide_list(session: Session) -> None:
    from wrcdesk.gui.chess.fide_dialog import FideDialog

    if _takes_entries(session):
        FideDialog(session).open()


def make_ruling(session: Session, key: MatchKey) -> None:
    from wrcdesk.gui.chess.ruling_dialog import RulingDialog

    RulingDialog(session, key).open()


def _withdraw(session: Session) -> None:
    from wrcdesk.gui.chess.withdrawal_dialog import withdraw

    withdraw(session)


def settle_dispute(session: Session, slip: SecondSlip) -> Dialog:
    from wrcdesk.gui.chess.dispute_dialog import DisputeDialog

    (dialog := DisputeDialog(session, session.facts[Game][slip[:4]], slip.result)).open()
    return dialog


def commands(session: Session) -> list[Command]:
    results = partial(session.go_to, "results")
    return [
        Command("event", tr("Add a player…"), partial(add_player, session), "Ctrl+Shift+A"),
        Command(
            "event", tr("Add players from the FIDE list…"), partial(add_from_fide_list, session)
        ),
        Command(
            "file", tr("Export a rating report (TRF)…"), partial(export_rating_report, session)
        ),
        Command("event", tr("Withdraw, disqualify or reinstate…"), partial(_withdraw, session)),
        *first_stage_commands(session),
        Command(
            "event", tr("Second pass: type the results again"), partial(results, "second pass")
        ),
        Command("event", tr("Audit of the round"), partial(results, "audit")),
    ]
