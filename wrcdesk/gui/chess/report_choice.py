"""Which rating report to write. There is one for each speed at which this event plays."""

from collections.abc import Callable
from functools import partial

from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.settings import has_knockout, rated_speeds, settings
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import choose

_REPORTS = {
    CLASSICAL: ("trf", msg("Classical games")),
    RAPID: ("trf-rapid", msg("Rapid games")),
    BLITZ: ("trf-blitz", msg("Blitz games")),
}


def export_rating_report(session: Session) -> None:
    facts, ways = session.facts, list[tuple[Text, Text, Callable[[], object]]]()
    ladder, ask = settings(facts).ladder, session.report_requested.emit
    if stage := settings(facts).first_stage:
        ways.append((stage.title, str(ladder[0].clock), partial(ask, "trf")))
        if stage.pools > 1:
            ways.append(
                (tr("One pool"), tr("As a tournament of its own"), partial(ask, "trf-pool"))
            )
    for speed in rated_speeds(facts) if has_knockout(facts) else ():
        kind, title = _REPORTS[speed]
        if stage:
            kind = "trf-cup" if speed == CLASSICAL else kind
            title = msg("The cup: {games}", games=title)
        clocks = listed(dict.fromkeys(stage.clock for stage in ladder if stage.kind == speed))
        ways.append((title, clocks, partial(ask, kind)))
    choose(session.window, tr("Which games?"), ways)
