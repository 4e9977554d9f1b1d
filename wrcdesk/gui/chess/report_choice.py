"""Which rating report to write. There is one for each speed at which this event plays."""

from functools import partial

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.settings import rated_speeds, settings
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import choose

_REPORTS = {
    CLASSICAL: ("trf", msg("Classical games")),
    RAPID: ("trf-rapid", msg("Rapid games")),
    BLITZ: ("trf-blitz", msg("Blitz games")),
}


def export_rating_report(session: Session) -> None:
    ladder, ways = settings(session.facts).ladder, []
    for speed in rated_speeds(session.facts):
        kind, title = _REPORTS[speed]
        clocks = listed(dict.fromkeys(stage.clock for stage in ladder if stage.kind == speed))
        ways.append((title, clocks, partial(session.report_requested.emit, kind)))
    choose(session.window, tr("Which games?"), ways)
