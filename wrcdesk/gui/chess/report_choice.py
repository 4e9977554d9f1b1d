"""Which rating report to write. There is one for each speed at which this event plays."""

from functools import partial

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.settings import rated_speeds, settings
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Choice
from wrcdesk.gui.widgets.dialogs import Dialog

_REPORTS = {
    CLASSICAL: ("trf", msg("Classical games")),
    RAPID: ("trf-rapid", msg("Rapid games")),
    BLITZ: ("trf-blitz", msg("Blitz games")),
}


def export_rating_report(session: Session) -> None:
    speeds = rated_speeds(session.facts)
    if len(speeds) == 1:
        session.report_requested.emit(_REPORTS[speeds[0]][0])
        return
    dialog, choices = Dialog(session.window, tr("Which games?"), ""), []

    def choose(kind: str) -> None:
        dialog.accept()
        session.report_requested.emit(kind)

    for speed in speeds:
        kind, title = _REPORTS[speed]
        clocks = (stage.clock for stage in settings(session.facts).ladder if stage.kind == speed)
        choices.append(Choice(title, listed(dict.fromkeys(clocks))))
        choices[-1].clicked.connect(partial(choose, kind))
    dialog.lay_out(*choices)
    dialog.ok.hide()
    dialog.open()
    choices[0].setFocus()
