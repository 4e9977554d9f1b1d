"""The line on top: where a riichi event stands, and the button for what comes next."""

from datetime import datetime
from functools import partial

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.players import called
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries
from wrcdesk.games.riichi.rules.open_play.games import night_at
from wrcdesk.games.riichi.rules.open_play.queue import present, queue
from wrcdesk.games.riichi.rules.plan.rounds import (
    drawn_codes,
    games_in_play,
    hanchan_due,
    hanchan_title,
    missing,
    open_play_goes_on,
    round_of,
    rounds,
    seatings_of,
    table_label,
)
from wrcdesk.games.riichi.rules.plan.settings import DEALT, settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import Begun, Result, Seating
from wrcdesk.games.riichi.rules.scoring.ranking import champions_called
from wrcdesk.games.riichi.rules.scoring.ties import deciding_ties
from wrcdesk.games.riichi.rules.scoring.title import level_for_the_title
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made, open_stage
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreement
from wrcdesk.games.riichi.rules.stages.corrections.kept import is_kept
from wrcdesk.games.riichi.views.next_move import has_questions, next_move
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.gui.printing.targets import is_paper_due, print_round
from wrcdesk.gui.prizes.winners import step_to_the_ceremony
from wrcdesk.gui.projector.room import clock_is_behind, start_round
from wrcdesk.gui.protocol import NextStep
from wrcdesk.gui.riichi.before_play import before_play
from wrcdesk.gui.riichi.commands import (
    advance,
    go_to_table,
    seat_late_entry,
    seat_round,
)
from wrcdesk.gui.riichi.incidents.follow_up import settle
from wrcdesk.gui.riichi.page_keys import START_TABLE, page_of, stage_page
from wrcdesk.gui.session import Session


def next_step(session: Session) -> NextStep:
    facts = session.facts
    if open_play_goes_on(facts):
        return _tonight(session)
    is_undrawn = not facts[Seating] and (drawn_codes(facts) or len(entrants(facts)) < 4)
    if not facts[Begun] and (is_undrawn or late_entries(facts)):
        return before_play(session)
    info = next((info for info in rounds(facts) if info.state != "complete"), None)
    if info and info.state != "unseated":
        return _in_round(session, info)
    if settings(facts).closed:
        text = tr("The event is closed. Champion: {who}", who=champions_called(facts))
        ranking = NextStep(text, tr("Final ranking"), "ranking")
        return step_to_the_ceremony(session, "ranking") or ranking
    if info and round_of(facts, info.code).stage == open_stage(facts):
        return _before_a_round(session, info)
    move = next_move(facts)
    is_in_bracket = cut_is_made(facts) and move.code in bracket_codes(facts)
    page = "knockout" if is_in_bracket else "standings"
    text = move.text
    if ties := [tie for tie in deciding_ties(facts, open_stage(facts)) if tie.matters]:
        text = joined(" ", (text, trn("{n} tie to look at.", "{n} ties to look at.", len(ties))))
    elif not move.code and level_for_the_title(facts):
        text = joined(" ", (text, tr("There is a tie for the title.")))
    if not has_questions(facts, move):
        return NextStep(text, move.verb, page, partial(_open_stage, session, move.code))
    return NextStep(text, f"{move.verb}…", page, partial(advance, session))


def _tonight(session: Session) -> NextStep:
    facts, night, page = session.facts, night_at(datetime.now()), stage_page(session.facts, FIRST)
    games, here, free = games_in_play(facts), present(facts, night), queue(facts, night)
    if games and games[0].round != night:
        text = tr("{where} still has no result.", where=hanchan_title(facts, games[0].key))
        go = partial(go_to_table, session, games[0].round, games[0].table_no)
        return NextStep(text, tr("Enter results"), page, go)
    if not here:
        text = tr("Tick who is here tonight, or type a new name.")
        return NextStep(text, tr("Who is here?"), page)
    text = dotted(
        tr("{n} here", n=len(here)),
        games and trn("{n} table in play", "{n} tables in play", len(games)),
        tr("{n} waiting", n=len(free)),
    )
    if len(free) >= 4:
        start = partial(session.go_to, page, START_TABLE)
        return NextStep(text, tr("Start the next table"), page, start)
    if games:
        return NextStep(text, tr("Enter results"), page, partial(go_to_table, session, night))
    return NextStep(text, tr("Who is here?"), page)


def _open_stage(session: Session, code: str) -> None:
    seat_round(session, code)
    session.go_to(page_of(session.facts, code), "bracket")


def _before_a_round(session: Session, info: RoundInfo) -> NextStep:
    """One of the open stage, which is not seated."""
    facts, code = session.facts, info.code
    page = page_of(facts, code)
    if round_of(facts, code).is_manual:
        text = tr("{round} is seated by hand.", round=info.title)
        from wrcdesk.gui.riichi.board import seat_by_hand

        board = partial(seat_by_hand, session, code)
        return NextStep(text, tr("Seat by hand…"), page, board)
    if code in drawn_codes(facts) and settings(facts).draw_state != DEALT:
        text = tr("{round} has no seating yet.", round=info.title)
        load = partial(session.import_requested.emit, "seating")
        return NextStep(text, tr("Import a seating…"), "draw", load)
    move = next_move(facts)
    return NextStep(move.text, move.verb, page, partial(seat_round, session, code))


def _question_before(session: Session, info: RoundInfo) -> NextStep | None:
    """What should be settled while the round's seating can still change."""
    facts, code = session.facts, info.code
    if (found := disagreement(facts, code)) and not is_kept(facts, found):
        ask = partial(settle, session, code)
        return NextStep(found.said[0], tr("Reseat or keep…"), page_of(facts, code), ask)
    if not cut_is_made(facts) and (late := late_entries(facts)):
        text = tr("Late entry, not seated yet: {who}", who=listed(called(p) for p in late))
        seat = partial(seat_late_entry, session, late[0].number)
        return NextStep(text, tr("Seat the late entry…"), "qualifying", seat)
    return None


def _next_clock_is_due(session: Session, code: str) -> bool:
    due = hanchan_due(session.facts, code)
    its_tables = (seating for seating in seatings_of(session.facts, code) if seating.hanchan == due)
    is_untouched = all(seating.key not in session.facts[Result] for seating in its_tables)
    return is_untouched and clock_is_behind(session, code, due)


def start_play(session: Session, code: str) -> None:
    start_round(session, code, partial(go_to_table, session, code))


def _in_round(session: Session, info: RoundInfo) -> NextStep:
    facts, code = session.facts, info.code
    if info.state == "seated" and (question := _question_before(session, info)):
        return question
    if info.state == "seated" and is_paper_due(session, code):
        text = tr("{round} is seated. Its pairings and score sheets are ready.", round=info.title)
        button = tr("Print {round}…", round=info.title)
        return NextStep(text, button, page_of(facts, code), partial(print_round, session, code))
    if info.state == "seated":
        text = tr(
            "{round} is seated. Starting it fixes the seating, and starts the clock.",
            round=info.title,
        )
        button = tr("Start {round}", round=info.title)
        return NextStep(text, button, page_of(facts, code), partial(start_play, session, code))
    due = hanchan_due(facts, code)
    if _next_clock_is_due(session, code):
        text = tr("{round}: hanchan {n} is in at every table.", round=info.title, n=due - 1)
        button = tr("Start the clock for hanchan {n}", n=due)
        return NextStep(text, button, page_of(facts, code), partial(start_play, session, code))
    total = len(seatings_of(facts, code))
    text = (
        tr("{round}: {done} of {total} hanchan in.")
        if round_of(facts, code).hanchan > 1
        else tr("{round}: {done} of {total} tables in.")
    ).format(round=info.title, done=total - len(missing(facts, code)), total=total)
    if len(missing(facts, code)) < total:
        # Of the earliest hanchan, or every table would be listed until its last one is in.
        waiting = (s.table_no for s in missing(facts, code) if s.hanchan == due)
        labels = [table_label(facts, code, table) for table in waiting]
        tables = tr("Missing: {tables}", tables=listed(labels, 12))
        if round_of(facts, code).hanchan > 1:
            tables = tr("Missing of hanchan {n}: {tables}", n=due, tables=listed(labels, 12))
        text = joined(" ", (text, tables))
    return NextStep(
        text, tr("Enter results"), page_of(facts, code), partial(go_to_table, session, code)
    )
