"""Sentences for the places where a tie-break has decided, or a reserve has come in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, tr
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import round_of, round_title, stage_codes, whereabouts
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import Replacement
from wrcdesk.games.riichi.rules.scoring.ties import deciding_ties, is_unconfirmed, tie_in_words
from wrcdesk.games.riichi.rules.scoring.totals import newcomer_starts
from wrcdesk.games.riichi.rules.stages.bands import open_stage


class Explanation(NamedTuple):
    text: str
    players: tuple[int, ...]
    table: tuple[str, int] | None
    """The round and table at which it shows, if it is of one."""


def _of_ties(facts: Facts, stage: int) -> Iterator[Explanation]:
    code = stage_codes(facts, stage)[-1]
    at = whereabouts(facts, code)
    for tie in () if is_unconfirmed(facts, stage) else deciding_ties(facts, stage):
        table = at.get(tie.ahead)
        where = (code, table) if table and table == at.get(tie.behind) else None
        yield Explanation(tie_in_words(facts, tie), (tie.ahead, tie.behind), where)


def _of_a_newcomer(facts: Facts, change: Replacement) -> Explanation:
    code, known = change.round, names(facts)
    text = tr(
        "{round}: {leaver} left. {newcomer} came in as a reserve, from those who were out.",
        round=round_title(facts, code),
        leaver=known[change.leaver].called,
        newcomer=known[change.newcomer].called,
    )
    if change.newcomer in newcomer_starts(facts, round_of(facts, code).stage):
        start = tr(
            "A reserve starts on the table's lowest score, or 10 points below it if the leaver "
            "was not last."
        )
        text = joined(" ", (text, start))
    table = whereabouts(facts, code).get(change.newcomer)
    return Explanation(text, (change.leaver, change.newcomer), (code, table) if table else None)


@derived
def explanations(facts: Facts) -> Sequence[Explanation]:
    stages = range(FIRST, open_stage(facts) + 1)
    newcomers = (_of_a_newcomer(facts, change) for change in facts[Replacement].values())
    return [*newcomers, *(each for stage in stages for each in _of_ties(facts, stage))]


def at_table(facts: Facts, code: str, table: int) -> tuple[str, ...]:
    return tuple(each.text for each in explanations(facts) if each.table == (code, table))


def about_player(facts: Facts, player: int) -> tuple[str, ...]:
    return tuple(each.text for each in explanations(facts) if player in each.players)
