"""Substitutes in the chairs of those who miss a hanchan (WRC 2022, 3.1)."""

from collections import Counter
from collections.abc import Collection, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, called, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.roster import ever_seated, new_substitute, substitutes
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_numbers,
    qualifying_codes,
    round_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.rows import Absence, Player, Rest, Seating


def free_substitute(facts: Facts, busy: Collection[int]) -> Player:
    """One who is on the list if any is free; else a new one, whom the caller must store."""
    return next((p for p in substitutes(facts) if p.number not in busy), new_substitute(facts))


def with_free_substitute(facts: Facts, busy: set[int]) -> tuple[Facts, int]:
    """With that substitute stored, and their number, which is added to `busy`."""
    player = free_substitute(facts, busy)
    busy.add(player.number)
    return facts.put(player), player.number


def seated_substitutes(facts: Facts, code: str) -> list[int]:
    return [p.number for p in substitutes(facts) if p.number in whereabouts(facts, code)]


def seating_of(facts: Facts, code: str, player: int, hanchan: int = 1) -> Seating | None:
    seating = facts[Seating].get((code, whereabouts(facts, code).get(player), hanchan))
    return seating if seating and player in seating.players else None


def opponents_of(facts: Facts, player: int) -> Counter[int]:
    """How often the player meets each other one in qualifying."""
    tables = (seating_of(facts, code, player) for code in qualifying_codes(facts))
    return Counter(p for table in tables if table for p in table.players if p != player)


def in_chair_of(seating: Seating, holder: int, newcomer: int) -> Seating:
    return seating.with_players([newcomer if p == holder else p for p in seating.players])


def checked_substitute(facts: Facts, number: int, codes: Sequence[str]) -> Player:
    player = known_player(facts[Player], number)
    if player.status != SUBSTITUTE:
        text = tr("{name} is not a substitute, and in qualifying only a substitute takes a chair.")
        raise Refusal(text.format(name=called(player)), "replacement")
    for code in codes:
        if number in whereabouts(facts, code):
            text = tr(
                "{name} already plays in {round}.",
                name=called(player),
                round=round_title(facts, code),
            )
            raise Refusal(text, "replacement")
    return player


def hanchan_of(facts: Facts, code: str, player: int) -> list[Seating]:
    found = (seating_of(facts, code, player, n) for n in hanchan_numbers(facts, code))
    return [seating for seating in found if seating]


def with_stand_in(
    facts: Facts,
    player: int,
    codes: Sequence[str],
    midway: bool = False,
    chosen: int | None = None,
    since: int = 1,
) -> Facts:
    """A substitute in the player's chair in these rounds: the same one, as far as they are free.

    `midway`, and the hanchan `since` which they play, are for the first of the rounds."""
    substitute = checked_substitute(facts, chosen, codes) if chosen else None
    rows: list[Seating | Absence] = []
    for code in codes:
        first = since if code == codes[0] else 1
        if seatings := [s for s in hanchan_of(facts, code, player) if s.hanchan >= first]:
            if earlier := facts[Absence].get((code, player)):
                substitute = facts[Player][earlier.substitute]
            elif substitute is None or substitute.number in whereabouts(facts, code):
                substitute = free_substitute(facts, whereabouts(facts, code))
                facts = facts.put(substitute)
            rows += [in_chair_of(seating, player, substitute.number) for seating in seatings]
            rows.append(
                Absence(code, player, substitute.number, midway and code == codes[0], first)
            )
    return facts.put(*rows)


def with_absences_kept(facts: Facts) -> Facts:
    """After the draw has seated the rounds afresh, those who are to miss one still do."""
    for away in facts[Absence].values():
        player = facts[Player].get(away.player)
        if player is None or player.status != ACTIVE:
            facts = facts.remove(away)
        elif away.player in whereabouts(facts, away.round):
            facts = with_stand_in(
                facts.remove(away), away.player, [away.round], away.midway, since=away.from_hanchan
            )
        elif away.substitute not in facts[Player]:
            substitute = free_substitute(facts, ())
            facts = facts.put(substitute, away._replace(substitute=substitute.number))
    for code, absent, _ in facts[Rest].values():
        facts = with_stand_in(facts, absent, [code]) if seating_of(facts, code, absent) else facts
    return facts


def without_idle_substitutes(before: Facts, after: Facts) -> Facts:
    """Forget those who were made up for a chair that the repair then took away."""
    made = after[Player].keys() - before[Player].keys() - ever_seated(after)
    players = [after[Player][number] for number in made]
    return after.remove(*(p for p in players if p.status == SUBSTITUTE and not p.slot))
