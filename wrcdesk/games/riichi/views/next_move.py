"""What `advance` would do now, in the words of the line on top and of its dialog."""

from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import round_of, rounds
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.scoring.order import winners_of
from wrcdesk.games.riichi.rules.scoring.standings import open_ties
from wrcdesk.games.riichi.rules.scoring.teams import open_team_ties
from wrcdesk.games.riichi.rules.scoring.ties import ties_to_confirm
from wrcdesk.games.riichi.rules.stages.bands import cut_after, follows_knockout, lineup, open_stage
from wrcdesk.games.riichi.rules.stages.bracket import in_bracket, is_bracket_stage
from wrcdesk.games.riichi.rules.stages.candidates import is_available
from wrcdesk.games.riichi.views.pairings import band_title

_BANDS_NAMED = 4


class NextMove(NamedTuple):
    text: str
    verb: str
    code: str = ""
    """The round that it seats. None does if it closes the event."""
    ends_a_stage: bool = True


def next_move(facts: Facts) -> NextMove:
    info = next((info for info in rounds(facts) if info.state == "unseated"), None)
    if info is None:
        return NextMove(tr("Every result is in."), tr("Close the event"))
    planned, stage, plan = round_of(facts, info.code), open_stage(facts), plan_of(facts)
    if planned.stage == stage:
        verb = tr("Seat {round}", round=info.title)
        return NextMove(tr("Every result so far is in."), verb, info.code, False)
    if is_bracket_stage(facts, stage) and in_bracket(facts, info.code):
        verb = tr("Seat the {round}", round=info.title)
        return NextMove(tr("Every table has its two winners."), verb, info.code)
    text = tr(
        "{stage}: every result is in. Next: {following}.",
        stage=stage_name(plan, stage),
        following=stage_name(plan, planned.stage),
    )
    is_cut = stage == FIRST and cut_after(facts) and not plan.stage(planned.stage).bands[0].repeat
    return NextMove(text, tr("Make the cut") if is_cut else tr("Open the next stage"), info.code)


def has_questions(facts: Facts, move: NextMove) -> bool:
    """Whether there is anything to decide or to look at first. A bracket shows itself."""
    stage = open_stage(facts)
    if not (move.code and in_bracket(facts, move.code)):
        return True
    winners = winners_of(facts, stage) if follows_knockout(facts, stage + 1, 1) else []
    has_leavers = not all(is_available(facts, player) for player in winners)
    has_lots = open_ties(facts) or open_team_ties(facts)
    return bool(has_leavers or has_lots or ties_to_confirm(facts, stage))


def who_goes_where(after: Facts, code: str) -> list[str]:
    """A line for each of the top bands of the stage that this round has opened."""
    stage, known = round_of(after, code).stage, names(after)
    lines = []
    for number, band in enumerate(lineup(after, stage)[:_BANDS_NAMED], start=1):
        title = band_title(after, code, number) or stage_name(plan_of(after), stage)
        who = listed((known[player].called for player in band), 16 if number == 1 else 4)
        lines.append(joined(": ", (title, who)))
    return lines
