"""How a sentence names a player."""

from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.rows import Player


def called(player: Player) -> str:
    """A bare number would be taken for the seed, which is the one on paper."""
    name, latin, number = player.name, player.latin_name, player.number
    if latin in ("", name):
        return tr("{name} (entry no. {number})", name=name, number=number)
    return tr("{name} ({latin}, entry no. {number})", name=name, latin=latin, number=number)


def strength(player: Player) -> str:
    """“GM 2650”, or as much of it as they have."""
    return f"{player.title} {player.rating or ''}".strip()
