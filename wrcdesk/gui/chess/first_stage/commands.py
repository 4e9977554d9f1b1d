"""Things to do in a first stage from anywhere. Each dialog loads when it is wanted."""

from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.progress import round_at_hand
from wrcdesk.games.chess.rules.seeding import first_stage_is_sealed, shape
from wrcdesk.gui.protocol import Command
from wrcdesk.gui.session import Session


def pair_by_hand(session: Session, code: str = "", first: int | None = None) -> None:
    from wrcdesk.gui.chess.first_stage.hand_dialog import HandDialog

    facts = session.facts
    if first_stage_is_sealed(facts):
        session.tell(tr("The first stage is over."), "error")
    elif not shape(facts).fits:
        session.tell(shape(facts).in_words, "error")
    else:
        HandDialog(session, code or round_at_hand(facts), first).open()


def ask_for_byes(session: Session, player: int | None = None) -> None:
    from wrcdesk.gui.chess.first_stage.bye_dialog import ByeDialog

    ByeDialog(session, player).open()


def end_now(session: Session) -> None:
    from wrcdesk.gui.chess.closing_dialog import ClosingDialog

    ClosingDialog(session, early=True).open()


def first_stage_commands(session: Session) -> list[Command]:
    return [
        Command("event", tr("Byes…"), partial(ask_for_byes, session), "Ctrl+B", "byes"),
        Command("event", tr("Pair by hand…"), partial(pair_by_hand, session), key="by-hand"),
        Command("event", tr("End the event now…"), partial(end_now, session), key="end"),
    ]
