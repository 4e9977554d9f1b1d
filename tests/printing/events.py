"""A small event of each format, played to its end."""

from functools import cache

from tests.support import hybrid_events, wrc_events
from wrcdesk.games.riichi.actions.advance import Advance


@cache
def finished(format_key):
    if format_key == "hybrid":
        return hybrid_events.finished(24, groups=3)
    facts = wrc_events.qualified(32, rounds=2)
    for code in ("R32", "R16", "R8", "FINAL"):
        facts = wrc_events.after(facts, wrc_events.Play(code), Advance("test"))
    return facts
