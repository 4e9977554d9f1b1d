"""A new event like an earlier one: its settings and players, but nothing that happened there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import trn
from wrcdesk.core.settings import LANGUAGE, SECOND_LANGUAGE, setting_values
from wrcdesk.core.timetable_changes import PATTERN


@dataclass(frozen=True)
class TakePlayers:
    """Into an event that has none yet."""

    players: Sequence[Any]

    def run(self, facts: Facts) -> Outcome:
        sentence = trn(
            "Took {n} player from an earlier event",
            "Took {n} players from an earlier event",
            len(self.players),
        )
        return Outcome(facts.put(*self.players), sentence)


class Likeness(NamedTuple):
    settings: Mapping[str, str]
    entry: TakePlayers


def lasting_settings(facts: Facts) -> dict[str, str]:
    """Of those that all formats have: place, languages and a day's pattern, but no name or date."""
    values, options = setting_values(facts), (LANGUAGE, SECOND_LANGUAGE, *PATTERN)
    keys = ("place", *(option.key for option in options))
    return {key: values[key] for key in keys if key in values}
