"""What a reader could only guess from the figures: why a total or a place is what it is."""

from collections import Counter
from collections.abc import Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, tr, trn
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_numbers
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.standings import STILL_LEVEL
from wrcdesk.games.riichi.rules.scoring.tally import MISSED, SAT_OUT
from wrcdesk.games.riichi.rules.scoring.ties import SHARED, TO_BE_DECIDED
from wrcdesk.games.riichi.rules.scoring.totals import hanchan_finishes, penalty_points
from wrcdesk.games.riichi.rules.stages.bands import came_in


@derived
def _unplayed(facts: Facts, codes: tuple[str, ...]) -> Counter[tuple[int, int]]:
    """By player, and MISSED or SAT_OUT."""
    every = (hanchan_finishes(facts, c, n) for c in codes for n in hanchan_numbers(facts, c))
    places = ((player, finish.place) for each in every for player, finish in each.items())
    return Counter(each for each in places if each[1] in (MISSED, SAT_OUT))


def unplayed(facts: Facts, codes: Sequence[str], player: int) -> str:
    counts = _unplayed(facts, tuple(codes))
    missed, sat_out = counts[player, MISSED], counts[player, SAT_OUT]
    return dotted(
        missed and trn("Missed {n} hanchan", "Missed {n} hanchan", missed),
        sat_out and trn("Sat out {n} round", "Sat out {n} rounds", sat_out),
    )


def penalised(facts: Facts, codes: Sequence[str], player: int) -> str:
    taken = sum(penalty_points(facts).get((code, player), 0) for code in codes)
    return tr("Penalty {points}", points=signed(-taken)) if taken else ""


def stepped_in(facts: Facts, codes: Sequence[str], player: int) -> str:
    if not (change := came_in(facts, codes, player)):
        return ""
    return tr("In for {name}", name=names(facts)[change.leaver].in_latin.short_form)


def tie_break(why: Text) -> str:
    """For a place with no column that says what it is."""
    return (
        str(why)
        if why in ("", STILL_LEVEL, TO_BE_DECIDED, SHARED)
        else tr("Tie-break: {why}", why=why)
    )
