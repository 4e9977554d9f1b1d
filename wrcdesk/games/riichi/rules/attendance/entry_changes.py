"""What a change of the entry list means for teams, and for an event that is under way."""

from collections.abc import Iterable
from itertools import combinations

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.plan.rounds import qualifying_codes, round_of
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Player, Seating, TeamPenalty
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made


def refuse_free_joining(facts: Facts, players: Iterable[Player]) -> None:
    """Where the rounds before joining cost nothing, a newcomer stands on zero: once the first
    stage is over, that would put them above half of those who played it."""
    rules = settings(facts)
    is_free = rules.sits_out or any(round_of(facts, c).is_manual for c in qualifying_codes(facts))
    known = {p.number for p in facts[Player].values() if p.status == ACTIVE or p.ranked}
    is_new = any(p.number not in known and p.status == ACTIVE for p in players)
    if is_free and is_new and (rules.closed or cut_is_made(facts)):
        raise Refusal(tr("Qualifying is over, so nobody else can enter."))


def with_teams_in_step(before: Facts, after: Facts) -> tuple[Facts, list[str]]:
    """A team has one spelling, whatever the capitals, and its penalties follow a new name."""
    old, players = before[Player], after[Player]
    moved = {n: p for n, p in players.items() if n not in old or old[n].team != p.team}
    spelling: dict[str, str] = {}
    for player in sorted(players.values(), key=lambda player: player.number in moved):
        spelling.setdefault(player.team.casefold(), player.team)
    after = after.put(*(p._replace(team=spelling[p.team.casefold()]) for p in moved.values()))
    teams = {player.team for player in after[Player].values()}
    names = {old[n].team: after[Player][n].team for n in moved if n in old}
    notes = []
    for penalty in before[TeamPenalty].values():
        if penalty.team not in teams and (name := names.get(penalty.team)):
            after = after.put(penalty._replace(team=name))
            notes.append(
                tr("The penalty of {old} now counts for {new}.", old=penalty.team, new=name)
            )
    if moved and (meeting := _mates_to_meet(after) - _mates_to_meet(before)):
        text = tr(
            "Team-mates now share a table, and nobody has been moved: {who}. "
            "To part them, use “Move a player” on the Incidents page.",
            who=listed(sorted({after[Player][player].team for _, player, _ in meeting})),
        )
        notes.append(text)
    return after, notes


def _mates_to_meet(facts: Facts) -> set[tuple[str, int, int]]:
    """In rounds that are seated and have not begun, where they should be apart."""
    players = facts[Player]
    return {
        (seating.round, one, other)
        for seating in facts[Seating].values()
        if settings(facts).team_mates_apart and seating.round not in facts[Begun]
        for one, other in combinations(seating.players, 2)
        if "" != players[one].team == players[other].team
    }
