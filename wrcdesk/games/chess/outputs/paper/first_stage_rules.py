"""The clauses of the rules in force for a Swiss or a round robin."""

from collections.abc import Iterator

from wrcdesk.content.documents import Clause
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes
from wrcdesk.games.chess.rules.first_stage.tie_breaks import meaning_of
from wrcdesk.games.chess.rules.ladder import shown_points
from wrcdesk.games.chess.rules.settings import FirstStage, first_stage, settings


def first_stage_clauses(facts: Facts) -> Iterator[Clause]:
    stage, clock = first_stage(facts), settings(facts).ladder[0].clock
    rounds = trn(
        "{n} round of one game at {time}.",
        "{n} rounds of one game at {time}.",
        len(first_stage_codes(facts)),
        time=clock,
    )
    yield Clause(tr("Rounds"), rounds)
    yield from _swiss(stage) if stage.is_swiss else _round_robin(stage)
    stands = tr("A pairing that is published stands when an earlier result is corrected.")
    yield Clause(tr("Corrections"), stands, ours=True)
    fair_play = tr(
        "A disqualified player has no rank and no prize. If the arbiter annuls their games, their "
        "opponents win those by forfeit."
    )
    yield Clause(tr("Fair play"), fair_play, ours=True)
    order = tr("By points, then by these in turn. Those level on all share a rank.")
    yield Clause(tr("Standings"), order)
    yield from (Clause(code, meaning_of(code)) for code in stage.tie_breaks)


def _swiss(stage: FirstStage) -> Iterator[Clause]:
    system = tr("By FIDE's Dutch system. This program has no FIDE endorsement.")
    yield Clause(tr("Pairings"), system)
    byes = tr(
        "The pairing's bye scores {points}. One that is asked for scores ½ or 0, as the arbiter "
        "grants it.",
        points=shown_points(stage.bye_halves),
    )
    yield Clause(tr("Byes"), byes)


def _round_robin(stage: FirstStage) -> Iterator[Clause]:
    words = [tr("By Berger's tables, with the seeds as numbers. A free round scores nothing.")]
    if stage.cycles > 1:
        words.append(tr("All meet twice. The last two rounds of the first cycle change places."))
    if stage.pools > 1:
        words.append(tr("The {n} pools are filled in a snake by seed.", n=stage.pools))
    yield Clause(tr("Pairings"), joined(" ", words))
    leaving = tr("A leaver's results stand, and their other games are lost by forfeit.")
    yield Clause(tr("Withdrawals"), leaving, ours=True)


def cut_clauses(stage: FirstStage) -> list[Clause]:
    words = [tr("The best {n} who are still there play the cup, seeded by rank.", n=stage.cut)]
    if stage.pools > 1:
        words.append(tr("All winners come first, then all seconds: by points per game, then seed."))
    words.append(tr("A tie at the line is settled by the arbiter's ruling, or by lot."))
    return [Clause(tr("The cut"), joined(" ", words))]
