"""The results site as a report. It is made from the public view, unless all is asked for."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, spoken_in, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, event_language, event_name, setting_values
from wrcdesk.core.text import dotted
from wrcdesk.core.times import TIME_FORMAT
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.reports import YES_OR_NO, Made, Report
from wrcdesk.games.shared.room_state import (
    AS_TYPED,
    Publishing,
    draw_waits,
    publishing_in,
)
from wrcdesk.site.pages import results_site

_ALL = Option("all", msg("All results, also those that are kept back"), "no", choices=YES_OR_NO)
_PURPOSE = msg(
    "One file with the results and a player search, for a USB stick or a message. It opens in any "
    "browser, also on a phone and offline."
)


def reports_of(event_format: Format, room: Mapping[str, Any]) -> dict[str, Report]:
    """The format's own, and the site."""

    def make(facts: Facts, answers: Mapping[str, str]) -> Made:
        if answers.get(_ALL.key) == "yes":
            view = PublicView(event_format, facts, Publishing(AS_TYPED))
        else:
            view = PublicView(event_format, facts, publishing_in(room), draw_waits=draw_waits(room))
        if not event_format.names(view.facts):
            raise Refusal(tr("There are no players yet."))
        return Made(spoken_in(event_language(facts), _site(view)), tuple(view.kept_back()))

    site = Report(msg("Results site"), _PURPOSE, (".html",), make, [_ALL], [_ALL.key], False)
    return {**event_format.reports, "site": site}


def _site(view: PublicView) -> Iterator[str]:
    facts = view.facts
    made = tr("As of {time}", time=datetime.now().strftime(TIME_FORMAT))
    subtitle = dotted(setting_values(facts).get("place"), made)
    yield from results_site(event_name(facts), subtitle, view.pages())
