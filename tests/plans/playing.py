"""Playing a plan with random results, and holding each step against the reference."""

import random
from fractions import Fraction
from itertools import groupby

from tests.plans.reference import Reference, halves_away
from tests.support.wrc_events import Enter, after
from wrcdesk.core.facts import Facts
from wrcdesk.core.lots import Lot, numbers
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.imported_seating import SeatRounds
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.format import RiichiFormat
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.audit import audit
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreements

FORMAT = RiichiFormat()


def planned(plan, players, teams=None, **settings):
    typed = {key.replace("_", "-"): str(value) for key, value in settings.items()}
    facts = after(Facts(), FORMAT.change_settings({"plan": plan, **typed}), Enter(players))
    return facts.put(*(facts[Player][n]._replace(team=team) for n, team in (teams or {}).items()))


def exported(facts, what, code=None):
    table = FORMAT.exports[what](facts, code)
    return [dict(zip((column.key for column in table.columns), row)) for row in table.rows]


def random_scores(lot, start=30_000):
    while True:
        swings = [100 * lot.randint(-200, 200) for _ in range(3)]
        if len(set(scores := [start + swing for swing in (*swings, -sum(swings))])) == 4:
            return scores


def by_hand(code, tables):
    return SeatRounds([Seating(code, n, 1, *players) for n, players in enumerate(tables, start=1)])


def some_tables(reference, lot):
    """Most of each band, as on a league night."""
    for band in reference.bands:
        players = lot.sample(band["seeds"], 4 * max(lot.randint(0, len(band["seeds"]) // 4), 1))
        yield from (players[at : at + 4] for at in range(0, len(players), 4))


def _lots(facts, reference):
    for lot in facts[Lot].values():
        if lot.purpose.startswith(("order of level", "tie between")):
            drawn = iter(order := numbers(lot.outcome))
            reference.lot = [next(drawn) if p in order else p for p in reference.lot]


def _assert_stage(facts, code, reference, orders):
    rows = exported(facts, "stage", code)
    due = [
        (
            band,
            place,
            player,
            reference.start[player],
            halves_away(reference.total[player], Fraction(1, 1000)),
        )
        for band, order in enumerate(orders, start=1)
        for place, player in enumerate(order, start=1)
    ]
    assert [(r["band"], r["place"], r["player"], r["carried"], r["total"]) for r in rows] == due
    seeds = {p: n for band in reference.bands for n, p in enumerate(band["seeds"], start=1)}
    if len(reference.bands) == 1 and reference.bands[0]["rules"].get("seating") == "bracket":
        seeds = {player: n for n, player in enumerate(reference.qualifying, start=1)}
    assert all(row["seed"] == (seeds[row["player"]] if reference.stage else None) for row in rows)


def played_against_the_reference(plan, players, teams=None, seed=0):
    lot, reference = random.Random(seed), Reference(plan, range(1, players + 1), teams)
    facts = after(planned(plan, players, teams), FinishDraw(str(seed)))
    codes = iter(info.code for info in FORMAT.rounds(facts))
    for stage in reference.stages:
        reference.open_stage()
        for _ in range(stage.get("rounds", 1)):
            code = next(codes)
            if any(reference.method(band) == "manual" for band in reference.bands):
                facts = after(facts, by_hand(code, some_tables(reference, lot)))
            elif not seatings_of(facts, code):
                facts = after(facts, FORMAT.advance(str(seed)))
            _lots(facts, reference)
            rows = exported(facts, "pairings", code)
            sheets = [
                [r["player"] for r in sheet]
                for _, sheet in groupby(rows, lambda r: (r["table"], r["hanchan"]))
            ]
            reference.check_tables(
                [{p for p in each if p <= players} for each in sheets[:: stage.get("hanchan", 1)]]
            )
            scores = [random_scores(lot, int(reference.rules["start"])) for _ in sheets]
            results = [
                Result(*s.key, *each)
                for s, each in zip(seatings_of(facts, code), scores, strict=True)
            ]
            facts = after(facts, EnterResults(results))
            reference.play([dict(zip(*each)) for each in zip(sheets, scores)])
            assert audit(facts, code).faults == []
        facts = after(facts, FORMAT.advance(str(seed)))
        _lots(facts, reference)
        _assert_stage(facts, code, reference, reference.close_stage())
        if teams and (reference.is_for_teams or not reference.stage):
            found = [(row["team"], row["total"]) for row in exported(facts, "teams", code)]
            assert found == [(team, reference.team_total[team]) for team in reference.team_order]
    assert [row["player"] for row in exported(facts, "ranking")] == reference.order + reference.out
    if teams:
        assert [
            row["team"] for row in exported(facts, "team-ranking")
        ] == reference.team_order + reference.teams_out
    assert (list(FORMAT.faults(facts)), disagreements(facts)) == ([], [])
    return facts


def toml(*stages, **settings):
    """Each stage is its keys with “;” between, and “|” before each band."""
    lines = [
        "[settings]",
        *(f'{key.replace("_", "-")} = "{value}"' for key, value in settings.items()),
    ]
    for stage in stages:
        lines += ["[[stage]]", stage.replace(";", "\n").replace("|", "\n[[stage.band]]\n")]
    return "\n".join(lines)
