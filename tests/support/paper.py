"""Paper that is in the hall already, without the printer."""

from PySide6.QtWidgets import QPushButton

from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing import parts
from wrcdesk.gui.printing.targets import PRINTED

FOR_A_ROUND = "pairings pairings-by-name table-cards score-sheets"


def as_if_printed(session, keys, code="", game=0):
    desk, scope = session.desk, Scope(code, game=game)
    made = [
        parts.PrintPart(k, scope, compose(desk.format, desk.facts, k, scope)) for k in keys.split()
    ]
    desk.set_room(PRINTED, parts.with_printed(parts.ledger(desk), desk.facts, made))


def reprint_offer(organizer):
    organizer.settle()
    buttons = organizer.window.statusBar().findChildren(QPushButton)
    return [b.accessibleName() for b in buttons if b.isVisible() and "Reprint" in b.text()]
