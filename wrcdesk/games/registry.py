"""The closed list of formats. Each is imported only when an event needs it."""

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.shared.protocol import Format

FORMAT_KEYS = ("wrc", "hybrid")


def format_named(key: str) -> Format:
    if key == "wrc":
        from wrcdesk.games.riichi.format import RiichiFormat

        return RiichiFormat()
    if key == "hybrid":
        from wrcdesk.games.chess.format import ChessFormat

        return ChessFormat()
    raise Refusal(tr("This wrcdesk does not know the format “{key}”.", key=key))
