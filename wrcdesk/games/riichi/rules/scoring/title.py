"""A tie for the title, and how the organizer has settled it: by ruling, sharing or a play-off."""

from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.games.riichi.rules.plan.rounds import stage_is_over
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, KNOCKOUT
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player, TitlePlace
from wrcdesk.games.riichi.rules.scoring.standings import is_ranked, standings
from wrcdesk.games.riichi.rules.scoring.teams import groups, team_standings
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.stages.bands import lineup, replaced_in


def is_between_teams(facts: Facts) -> bool:
    return settings(facts).team_contest and bool(groups(facts))


@derived
def level_for_the_title(facts: Facts) -> Sequence[int]:
    """By number, once every result is in; nobody if one is ahead. A team is its first member."""
    plan = plan_of(facts)
    last = plan.numbers[-1]
    if not stage_is_over(facts, last):
        return []
    if is_between_teams(facts):
        top = (each for each in team_standings(facts, last) if each.band == 1)
        merits = {groups(facts)[each.team][0]: each.total for each in top}
    elif plan.stage(last).bands[0].order == KNOCKOUT:
        return []
    elif last == FIRST:
        merits = {each.player: -each.rank for each in standings(facts)}
    else:
        inside = (facts[Player][p] for p in set(lineup(facts, last)[0]) - replaced_in(facts, last))
        ranked = (p.number for p in inside if is_ranked(facts, p) and p.status != DISQUALIFIED)
        merits = {player: tallies(facts, last)[player].total for player in ranked}
    best = max(merits.values(), default=0)
    level = sorted(player for player, merit in merits.items() if merit == best)
    return level if len(level) > 1 else []


def title_places(facts: Facts) -> Mapping[int, TitlePlace]:
    """Best first. They lapse if a correction makes others level, or nobody."""
    rows = facts[TitlePlace]
    if not rows or list(rows) != level_for_the_title(facts):
        return {}
    return {row.player: row for row in sorted(rows.values(), key=lambda row: row.place)}


def title_places_in(facts: Facts, stage: int) -> Mapping[int, TitlePlace]:
    """Those that order this stage's players: only the last stage's, and not between teams."""
    is_the_end = stage == plan_of(facts).numbers[-1] and not settings(facts).team_contest
    return title_places(facts) if is_the_end else {}
