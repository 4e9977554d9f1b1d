"""What a new event takes over from an earlier one."""

from wrcdesk.core.facts import Facts
from wrcdesk.core.settings import setting_values
from wrcdesk.games.chess.actions.players import DETAILS
from wrcdesk.games.chess.rules.options import OWN_OPTIONS
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.shared.likeness import Likeness, TakePlayers, lasting_settings


def like(facts: Facts) -> Likeness:
    kept = [key for key in ("number", *DETAILS) if key not in ("note", "paid", "given_seed")]
    players = [Player(**{key: getattr(p, key) for key in kept}) for p in facts[Player].values()]
    values = setting_values(facts)
    own = {o.key: values[o.key] for o in OWN_OPTIONS if o.key in values}
    return Likeness(own | lasting_settings(facts), TakePlayers(players))
