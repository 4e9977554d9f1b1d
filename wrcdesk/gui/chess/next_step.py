"""The line on top: where a chess event stands, and the button for what comes next."""

from functools import partial

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.consequences import name_or_nobody
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.progress import (
    all_groups,
    fully_paired,
    nobody_left,
    open_matches,
    progress,
    qualifiers,
    rounds,
    undrawn_groups,
)
from wrcdesk.games.chess.rules.ranking import champions
from wrcdesk.games.chess.rules.rounds import boards, match_title
from wrcdesk.games.chess.rules.rows import Match, Player
from wrcdesk.games.chess.rules.seeding import positions, shape
from wrcdesk.games.chess.rules.settings import has_first_stage, has_knockout, settings
from wrcdesk.games.chess.rules.slips import disputes
from wrcdesk.games.chess.rules.tree import tree
from wrcdesk.games.chess.views.game_lines import game_in_play
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.gui.chess.commands import (
    add_player,
    advance,
    close_event,
    make_ruling,
    settle_dispute,
    start_round,
)
from wrcdesk.gui.chess.first_stage.next_step import (
    at_the_cut,
    before_the_first_round,
    in_the_first_stage,
)
from wrcdesk.gui.prizes.winners import step_to_the_ceremony
from wrcdesk.gui.protocol import NextStep
from wrcdesk.gui.session import Session


def next_step(session: Session) -> NextStep:
    facts = session.facts
    if not facts[Match]:
        return (before_the_first_round if has_first_stage(facts) else _before_the_draw)(session)
    for slip in disputes(facts):
        text = tr("{match}: the two slips of game {n} differ.")
        text = text.format(match=match_title(facts, slip[:3]), n=slip.game_no)
        return NextStep(text, tr("Settle it…"), "results", partial(settle_dispute, session, slip))
    info = next((info for info in rounds(facts) if info.state != "complete"), None)
    if info is None:
        return _at_the_end(session)
    if is_first_stage(info.code):
        return in_the_first_stage(session, info)
    if has_first_stage(facts) and not positions(facts):
        return at_the_cut(session)
    if fully_paired(facts, info.code):
        return _in_round(session, info)
    if info.code == tree(facts).first:
        left, groups = len(undrawn_groups(facts)), len(all_groups(facts))
        text = tr("The draw is under way: {n} of {all} groups.", n=groups - left, all=groups)
        if left == groups:
            text = tr("The preliminary round is complete. Next comes the draw of the groups.")
        return NextStep(text, tr("Go to the draw"), "draw")
    button = tr("Pair the next round")
    go_on = partial(advance, session, "results", info.code)
    return NextStep(tr("Every match of the round is decided."), button, "groups", go_on)


def _before_the_draw(session: Session) -> NextStep:
    field = shape(session.facts)
    if not session.facts[Player]:
        load = partial(session.import_requested.emit, "players")
        return NextStep(tr("Begin with the entry list."), tr("Import players…"), "players", load)
    if not field.fits and settings(session.facts).cup:
        return NextStep(
            field.in_words, tr("Add a player…"), "players", partial(add_player, session)
        )
    if not field.fits:
        regroup = partial(session.open_settings, "groups")
        return NextStep(field.in_words, tr("Settings…"), "players", regroup)
    return NextStep(field.in_words, tr("Go to the draw"), "players", partial(session.go_to, "draw"))


def _in_round(session: Session, info: RoundInfo) -> NextStep:
    facts, code = session.facts, info.code
    if info.state == "seated":
        text = tr("{round}: paired, and ready to print.", round=info.title)
        button = tr("Start the round")
        return NextStep(text, button, "results", partial(start_round, session, code))
    still_open, board = open_matches(facts, code), boards(facts, code)
    if stuck := next((state.match.key for state in still_open if state.how == "stuck"), None):
        text = tr("{match} waits for the arbiter's ruling.", match=match_title(facts, stuck))
        return NextStep(text, tr("Make a ruling…"), "results", partial(make_ruling, session, stuck))
    text = trn(
        "{round}: {done} of {n} match decided.",
        "{round}: {done} of {n} matches decided.",
        len(board),
        round=info.title,
        done=len(board) - len(still_open),
    )
    waiting = still_open
    if len(still_open) > min(12, len(board) - 1):
        # No match is decided on its first day, so it is the earliest game that shows a lost slip.
        game = min(state.due[0] for state in still_open)
        waiting = [state for state in still_open if state.due[0] == game]
        due = tr("Game {n} is due.", n=game)
        if (earlier := game_in_play(facts, code)) < game:
            due = tr(
                "Game {n} lacks second slips. Game {next} is in the list above the grid.",
                n=earlier,
                next=game,
            )
        text = joined(" ", [text, due])
    if len(waiting) <= min(12, len(board) - 1):
        numbers = listed(sorted(board[state.match.key] for state in waiting), 12)
        which = trn("Open: board {all}", "Open: boards {all}", len(waiting), all=numbers)
        text = joined(" ", [text, which])
    return NextStep(text, tr("Enter results"), "results", partial(session.go_to, "results", code))


def _at_the_end(session: Session) -> NextStep:
    facts = session.facts
    rules, winners = settings(facts), qualifiers(facts)
    if rules.closed and (ceremony := step_to_the_ceremony(session, "qualifiers")):
        return ceremony
    if rules.closed and rules.has_champion:
        first = champions(facts)
        text = tr("The event is closed. {name} wins.")
        text = tr("The event is closed. {name} share first place.") if first[1:] else text
        text = text.format(name=listed((name_or_nobody(facts, p) for p in first or [0]), 3))
        return NextStep(text, tr("Ranking"), "qualifiers")
    if rules.closed:
        text = trn(
            "The event is closed, with {n} qualifier.",
            "The event is closed, with {n} qualifiers.",
            len(winners),
        )
        return NextStep(text, tr("Qualifiers"), "qualifiers")
    if vacant := next((each.group for each in progress(facts) if each.stage == "vacant"), None):
        text = nobody_left(facts, [vacant])
        rule = partial(make_ruling, session, tree(facts).finals[vacant])
        return NextStep(text, tr("Make a ruling…"), "groups", rule)
    close = partial(close_event, session)
    text = (
        tr("Every match is decided.") if has_knockout(facts) else tr("The last round is complete.")
    )
    return NextStep(text, tr("Close the event") + "…", "qualifiers", close)
