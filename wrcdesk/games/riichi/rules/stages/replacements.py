"""Putting newcomers in the chairs of those who leave the knockout (WRC 2022, 3.2)."""

from collections.abc import Collection, Iterator, Mapping

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import spaced
from wrcdesk.core.players import SUBSTITUTE, called, known_player
from wrcdesk.games.riichi.rules.attendance.stand_ins import free_substitute
from wrcdesk.games.riichi.rules.plan.rounds import (
    round_of,
    round_title,
    seatings_of,
    stage_codes,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Replacement
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.totals import newcomer_starts
from wrcdesk.games.riichi.rules.stages.candidates import candidates, no_candidate
from wrcdesk.games.riichi.rules.stages.seeding import with_replaced_in_lineup


def replaced(
    facts: Facts,
    code: str,
    leavers: Mapping[int, int],
    chosen: Mapping[int, int],
    unavailable: Collection[int] = (),
) -> Facts:
    """`leavers` gives the hanchan from which each is gone, in the order named. `chosen` gives the
    organizer's newcomer for any of them; the others take the available candidates in order."""
    if not leavers:
        return facts
    facts, changes = paired(facts, code, leavers, chosen, unavailable)
    facts, planned = facts.put(*changes), round_of(facts, code)
    for each in stage_codes(facts, planned.stage)[planned.number - 1 :]:
        for seating in seatings_of(facts, each):
            heirs = {
                c.leaver: c.newcomer
                for c in changes
                if each != code or c.from_hanchan <= seating.hanchan
            }
            facts = facts.put(seating.with_players([heirs.get(p, p) for p in seating.players]))
    return with_replaced_in_lineup(facts, planned.stage)


def paired(
    facts: Facts,
    code: str,
    leavers: Mapping[int, int],
    chosen: Mapping[int, int],
    unavailable: Collection[int],
) -> tuple[Facts, list[Replacement]]:
    """The replacements, not yet stored, and the facts with any substitute that they need."""
    line = [candidate.player for candidate in candidates(facts, code, leavers)]
    busy, heirs = set(whereabouts(facts, code)), dict[int, int]()
    for leaver in sorted(leavers, key=lambda player: player not in chosen):
        left = [player for player in line if player not in busy and player not in unavailable]
        if leaver in chosen:
            newcomer = known_player(facts[Player], chosen[leaver])
            may_come = newcomer.number in line or newcomer.status == SUBSTITUTE
            if newcomer.number in busy or not may_come:
                raise no_candidate(facts, called(newcomer), code)
        else:
            newcomer = facts[Player][left[0]] if left else free_substitute(facts, busy)
        if newcomer.number not in facts[Player]:
            facts = facts.put(newcomer)
        heirs[leaver] = newcomer.number
        busy.add(newcomer.number)
    turn = max((change.number for change in facts[Replacement].values()), default=0) + 1
    changes, last_penalty = [], max(facts[Penalty], default=0)
    for number, (leaver, hanchan) in enumerate(leavers.items(), start=turn):
        heir = heirs[leaver]
        ahead = line[: line.index(heir)] if heir in line else line
        passed_over = spaced(player for player in ahead if player not in busy)
        changes.append(
            Replacement(code, leaver, heir, hanchan, number, turn, last_penalty, passed_over)
        )
    return facts, changes


def replacement_notes(before: Facts, after: Facts) -> Iterator[str]:
    """Who comes in for whom, where, and with what."""
    for change in sorted(after[Replacement].values(), key=lambda change: change.number):
        code, leaver, newcomer = change[:3]
        table = whereabouts(after, code).get(newcomer)
        if (code, leaver) in before[Replacement] or table is None:
            continue
        note = tr(
            "{round}: {newcomer} comes in for {leaver} ({table}).",
            round=round_title(after, code),
            newcomer=called(after[Player][newcomer]),
            leaver=called(after[Player][leaver]),
            table=table_title(after, code, table),
        )
        yield note
        if (start := newcomer_starts(after, round_of(after, code).stage).get(newcomer)) is not None:
            yield tr(
                "{name} starts hanchan {n} on {start}.",
                name=called(after[Player][newcomer]),
                n=change.from_hanchan,
                start=signed(start),
            )
        if after[Player][newcomer].status == SUBSTITUTE:
            yield tr("A substitute cannot advance.")
