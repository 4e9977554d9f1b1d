"""The counterpart of games.registry: each format's pages, loaded when an event needs them."""

from wrcdesk.gui.protocol import FormatPages


def pages_of(format_key: str) -> FormatPages:
    if format_key == "wrc":
        from wrcdesk.gui.riichi.pages import RiichiPages

        return RiichiPages()
    from wrcdesk.gui.chess.pages import ChessPages

    return ChessPages()
