"""Every game of every round, for the timetable."""

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import dotted
from wrcdesk.core.timetable import Slot, Timetable
from wrcdesk.games.chess.rules.paired import is_first_stage, number_of
from wrcdesk.games.chess.rules.rounds import ladder_of, numbered_title, round_codes, round_title
from wrcdesk.games.chess.rules.settings import Rung


def _allowance(rung: Rung) -> int:
    """What 60 moves can take, by which FIDE's Laws class a time control."""
    return 2 * rung.clock.rated_minutes + rung.clock.black_minutes - rung.clock.minutes


@derived
def timetable(facts: Facts) -> Timetable:
    slots = []
    for code in round_codes(facts):
        ladder = ladder_of(facts, code)
        for rung in ladder:
            is_tie_break = rung is not ladder[0]
            note = dotted(is_tie_break and rung.title, rung.clock)
            for number in rung.games:
                title = msg("{round}, game {n}", round=round_title(facts, code), n=number)
                if is_first_stage(code):
                    title = numbered_title(number_of(code))
                slots.append(Slot(code, number, title, _allowance(rung), False, is_tie_break, note))
    return Timetable(slots, setting_values(facts))
