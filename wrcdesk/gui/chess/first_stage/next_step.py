"""The line on top, until the first stage is over."""

from functools import partial

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.first_stage.schedule import (
    code_to_pair,
    first_stage_codes,
    paired_codes,
)
from wrcdesk.games.chess.rules.progress import open_matches, rounds
from wrcdesk.games.chess.rules.rounds import boards, match_title, round_title
from wrcdesk.games.chess.rules.seeding import seeds, shape
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.gui.printing.targets import is_paper_due, print_round
from wrcdesk.gui.projector.room import start_round
from wrcdesk.gui.protocol import NextStep
from wrcdesk.gui.session import Session

_MOST_NAMED = 12


def _pair(session: Session) -> None:
    from wrcdesk.gui.chess.first_stage.pairing import pair_next_round

    pair_next_round(session)


def _make_the_cut(session: Session) -> None:
    from wrcdesk.gui.chess.first_stage.cut_dialog import make_the_cut

    make_the_cut(session)


def before_the_first_round(session: Session) -> NextStep:
    facts, field = session.facts, shape(session.facts)
    if len(seeds(facts)) < 2:
        text = tr("Begin with the players: type or paste their names, or import a list.")
        return NextStep(text, tr("Type names"), "players")
    if not field.fits:
        return NextStep(
            field.in_words, tr("Settings…"), "players", partial(session.open_settings, "bracket")
        )
    button = tr("Pair {round}", round=round_title(facts, code_to_pair(facts)))
    return NextStep(field.in_words, button, "players", partial(_pair, session))


def in_the_first_stage(session: Session, info: RoundInfo) -> NextStep:
    facts, (*earlier, latest) = session.facts, paired_codes(session.facts)
    if not first_stage(facts).is_swiss:
        # A game that is put off does not hold up a round robin.
        coming = rounds(facts)[len(earlier) : len(first_stage_codes(facts))]
        info = next((each for each in coming if each.state != "complete"), info)
    code = info.code
    if info.state == "unseated":
        text = tr("{round} is complete.", round=round_title(facts, latest))
        owed = (match_title(facts, s.match.key) for c in earlier for s in open_matches(facts, c))
        if put_off := listed(owed, 3):
            text = joined(" ", [text, tr("Still to be played: {games}", games=put_off)])
        return NextStep(
            text, tr("Pair {round}", round=info.title), "results", partial(_pair, session)
        )
    if info.state == "seated":
        text = tr("{round}: paired, and ready to print.", round=info.title)
        if is_paper_due(session, code):
            button = tr("Print {round}…", round=info.title)
            return NextStep(text, button, "results", partial(print_round, session, code))
        start = partial(start_round, session, code, partial(session.go_to, "results", code))
        return NextStep(text, tr("Start the round"), "results", start)
    games, waiting = len(boards(facts, code)), [s.match.match_no for s in open_matches(facts, code)]
    text = trn(
        "{round}: {done} of {n} result is in.",
        "{round}: {done} of {n} results are in.",
        games,
        round=info.title,
        done=games - len(waiting),
    )
    if len(waiting) <= min(_MOST_NAMED, games - 1):
        numbers = listed(sorted(waiting), _MOST_NAMED)
        which = trn("Open: board {all}", "Open: boards {all}", len(waiting), all=numbers)
        text = joined(" ", [text, which])
    return NextStep(text, tr("Enter results"), "results", partial(session.go_to, "results", code))


def at_the_cut(session: Session) -> NextStep:
    text = tr(
        "The last round is complete. The best {n} play the cup.", n=first_stage(session.facts).cut
    )
    return NextStep(text, tr("Make the cut") + "…", "standings", partial(_make_the_cut, session))
