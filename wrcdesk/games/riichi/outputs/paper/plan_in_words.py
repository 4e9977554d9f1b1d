"""An event's stages and its teams, as clauses of the rules in force."""

from collections.abc import Iterator
from itertools import groupby

from wrcdesk.content.documents import Clause
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr, trn
from wrcdesk.core.number_lists import shown_numbers
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.counting import AVERAGE, BEST, RUN, Counting
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import BY_TABLE, BY_TOTAL, FIXED, KNOCKOUT, MANUAL, Band
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.scoring.points import as_points
from wrcdesk.games.riichi.rules.seating.methods import method_of
from wrcdesk.games.riichi.rules.stages.bands import late_seeds

_ORDERS = {
    BY_TOTAL: msg("It is ordered by its totals."),
    BY_TABLE: msg(
        "It is ordered by place at the last round's tables: all winners, "
        "then all seconds, and so on."
    ),
    KNOCKOUT: msg(
        "The top two of each table come first, then the others, each in qualifying order."
    ),
}
_ROUNDINGS = {
    "up": msg("It is rounded up to 0.1."),
    "down": msg("It is rounded down to 0.1."),
    "nearest": msg("It is rounded to the nearest 0.1."),
}


def sentences(*parts: object) -> str:
    return joined(" ", filter(None, parts))


def length_in_words(facts: Facts, number: int) -> str:
    stage = plan_of(facts).stage(number)
    minutes = settings(facts).minutes if stage.minutes is None else stage.minutes
    lasts = trn("A hanchan lasts {n} minute.", "A hanchan lasts {n} minutes.", minutes)
    limit = lasts if minutes else tr("There is no time limit.")
    if stage.is_open_play:
        return limit
    if stage.hanchan == 1 and minutes:
        return trn(
            "{n} round of one hanchan, of {minutes} minutes.",
            "{n} rounds of one hanchan, of {minutes} minutes each.",
            stage.rounds,
            minutes=minutes,
        )
    return sentences(
        trn("{n} round.", "{n} rounds.", stage.rounds),
        trn(
            "Each table plays {n} hanchan.", "Each table plays {n} hanchan in a row.", stage.hanchan
        ),
        limit,
    )


def seating_in_words(facts: Facts, number: int, band: Band, drawn: str = "") -> str:
    """Each run of rounds with its method. `drawn` says how the opening draw seats its own."""
    plan, said = plan_of(facts), []
    rounds = range(1, plan.stage(number).rounds + 1)
    for seating, run in groupby(rounds, lambda each: plan.seating(number, band, each)):
        (method, argument), (first, *more) = method_of(seating), run
        text = drawn if drawn and seating == FIXED else str(method.summary)
        if argument and method.goes_by == "seeds":
            text = tr("The tables by seed are {tables}. Any other seed sits out.", tables=argument)
        elif method.goes_by == "places":
            text = tr(
                "The tables by table and place in the round before are {tables}. Anybody else "
                "sits out.",
                tables=argument,
            )
        elif argument:
            text = tr("By rank, at intervals of {n}.", n=argument)
        elif seating == MANUAL:
            text = tr("The organizer seats the tables. Whoever is not seated is away.")
        if len(more) + 1 < len(rounds):
            span = (
                tr("Rounds {first}–{last}", first=first, last=more[-1])
                if more
                else tr("Round {n}", n=first)
            )
            text = joined(": ", (span, text))
        said.append(text)
    return sentences(*said)


def counting_in_words(counting: Counting) -> Iterator[str]:
    if counting.by == AVERAGE:
        yield tr(
            "The total counts as an average: divided by the hanchan played, "
            "without any points for sitting out."
        )
    elif counting.by == BEST:
        text = tr("In place of the total stand the best {n} hanchan, less all penalties.")
        yield text.format(n=counting.counted)
    elif counting.by == RUN:
        text = tr("In place of the total stand the best {n} hanchan in a row, less all penalties.")
        yield text.format(n=counting.counted)
    if counting.most:
        yield tr("Only a player's first {n} hanchan count.", n=counting.most)
    if counting.least:
        yield trn(
            "Those with fewer than {n} hanchan come last.",
            "Those with fewer than {n} hanchan come last.",
            counting.least,
        )


def head_start_in_words(band: Band, by_number: bool = False) -> str:
    text = (
        tr("Head starts by player number: {points}.")
        if by_number
        else tr("Head starts by seed: {points}.")
    )
    points = shown_numbers(map(as_points, band.head_start))
    return text.format(points=points) if points else ""


def order_in_words(band: Band) -> str:
    return str(_ORDERS[band.order])


def _carry(band: Band) -> str:
    if not band.carry:
        return tr("Nothing is carried in.")
    share = tr("The whole total of the stage before is carried in.")
    if band.carry < 1:
        share = tr(
            "Of the total in the stage before, {share} is carried in.", share=str(band.carry)
        )
    return sentences(share, _ROUNDINGS.get(band.rounding))


def _takes(band: Band, first: int) -> str:
    if band.repeat:
        return tr("Bands of {n}", n=band.takes)
    if band.takes:
        return tr("Places {first}–{last}", first=first, last=first + band.takes - 1)
    return tr("The rest") if first > 1 else tr("Everybody")


def stage_clauses(facts: Facts, number: int) -> tuple[Clause, ...]:
    """Of a later stage."""
    clauses, first = [Clause(tr("Rounds"), length_in_words(facts, number))], 1
    if seeds := [names(facts)[player].text for player in late_seeds(facts, number)]:
        text = tr("These enter here on zero, as the top seeds: {who}.", who=listed(seeds, 64))
        clauses.append(Clause(tr("Seeds"), text))
    for band in plan_of(facts).stage(number).bands:
        order = "" if settings(facts).team_contest else order_in_words(band)
        text = sentences(
            _carry(band), head_start_in_words(band), seating_in_words(facts, number, band), order
        )
        clauses.append(Clause(_takes(band, first), text))
        first += band.takes or 0
    return tuple(clauses)


def later_stage_clauses(facts: Facts) -> tuple[Clause, ...]:
    """What holds in all later stages that are not of the bracket."""
    ranking = tr(
        "The last stage's bands from the top, then those who were already out, as they stood. "
        "Ranks are locked in bands."
    )
    leaving = tr(
        "Until a stage begins, the next in the order comes in and it is seated anew. "
        "After that, the leaver misses each hanchan."
    )
    if settings(facts).leaving_is_free:
        leaving = tr("Until a stage begins, the next in the order comes in and it is seated anew.")
    elif settings(facts).team_contest:
        leaving = tr(
            "A resting team-mate or a substitute takes the chair. The leaver misses each hanchan."
        )
    return (
        Clause(
            tr("Level totals"),
            tr("The better place in the first stage is ahead, unless the referee rules otherwise."),
            ours=True,
        ),
        Clause(tr("Leaving"), leaving, ours=True),
        Clause(tr("Final ranking"), ranking),
    )


def team_clauses(facts: Facts) -> tuple[Clause, ...]:
    rules = settings(facts)
    counting = tr("A team's total is what all its members make, minus any penalty of its own.")
    if rules.team_best:
        counting = trn(
            "A team's total is what its best member makes, minus any penalty of its own.",
            "A team's total is what its best {n} members make, minus any penalty of its own.",
            rules.team_best,
        )
    contest = tr("Teams have a side ranking over the first stage.")
    if rules.team_contest:
        contest = tr(
            "The contest is between teams: they take the places in later stages, and carry the "
            "points. Members start each stage on zero. A team of five fields four, who rest in "
            "turn unless the captain names who."
        )
    apart = (
        tr("Team-mates are kept apart in drawn and Swiss rounds.")
        if rules.team_mates_apart
        else tr("Team-mates may meet.")
    )
    fielded = tr("A round in which the team still fields four costs nothing.")
    level = tr("By the order in the stage before; in the first, by more first places, then by lot.")
    clauses = [
        Clause(tr("The contest"), sentences(contest, apart)),
        Clause(tr("Team totals"), counting),
    ]
    if rules.team_contest:
        clauses.append(Clause(tr("Absences"), fielded, ours=True))
    return (*clauses, Clause(tr("Level teams"), level, ours=True))
