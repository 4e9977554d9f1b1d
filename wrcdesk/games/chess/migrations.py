"""From the rows of older chess events to today's."""

from wrcdesk.games.shared.old_settings import completed, setting_rows
from wrcdesk.store.migrations import Migration, OldTables

_MEANT_IF_ABSENT = {
    "bracket": "hybrid",
    "groups": "36",
    "places": "1",
    "third-place": "no",
    "classical-games": "2",
    "classical-time": "120+30",
    "rapid-games": "2",
    "rapid-time": "10+3",
    "second-rapid-games": "0",
    "second-rapid-time": "10+10",
    "blitz-games": "0",
    "blitz-time": "3+2",
    "second-blitz-games": "0",
    "second-blitz-time": "3+2",
    "armageddon-games": "1",
    "armageddon-time": "5v4",
    "colours": "lot",
    "seeding": "rating",
    "upper-white": "lot",
    "boards": "tree",
    "rounds": "7",
    "cycles": "1",
    "pools": "1",
    "cut": "0",
    "tie-breaks": "BH/C1 BH SB WIN",
    "bye-points": "1",
}


def _with_every_setting(state: OldTables) -> OldTables:
    return {"settings": setting_rows(completed(state["settings"], _MEANT_IF_ABSENT))}


MIGRATIONS = (Migration(3, ["settings"], _with_every_setting),)
