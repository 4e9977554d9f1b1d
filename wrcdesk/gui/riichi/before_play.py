"""The next step until the first round is seated: the entry list, then the draw."""

from functools import partial

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import called
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes, qualifying_codes
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, settings
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_tickets
from wrcdesk.gui.protocol import NextStep
from wrcdesk.gui.session import Session

DRAW_NOW = "now"
"""For the Draw page: make the draw on arriving."""


def draws_at_once(facts: Facts) -> bool:
    """Whether the draw is one button. Players draw their own seats in a rotation, and their
    tickets where the event is set so, or once the organizer has asked for that."""
    rules = settings(facts)
    if not draws_tickets(facts) or len(drawn_codes(facts)) < len(qualifying_codes(facts)):
        return True
    return rules.optimised and rules.draw_state != DRAWING and not rules.draws_at_desk


def before_play(session: Session) -> NextStep:
    facts, field = session.facts, entrants(session.facts)
    draw = partial(session.go_to, "draw", DRAW_NOW)
    if late := late_entries(facts):
        text = tr("Late entry, not seated yet: {who}", who=listed(called(p) for p in late))
        if draws_at_once(facts):
            return NextStep(text, tr("Seat them"), "draw", draw)
        return NextStep(text, tr("Go to the draw"), "draw")
    if len(field) < 4:
        if settings(facts).enters_names:
            text = tr("Begin with the players: type or paste their names, or import a list.")
            return NextStep(text, tr("Type names"), "players")
        load = partial(session.import_requested.emit, "players")
        return NextStep(tr("Begin with the entry list."), tr("Import players…"), "players", load)
    if draws_at_once(facts):
        text = trn(
            "{n} player is entered. When all are in, make the draw.",
            "{n} players are entered. When all are in, make the draw.",
            len(field),
        )
        return NextStep(text, tr("Draw everybody"), "players", draw)
    if not settings(facts).draw_state:
        text = trn(
            "{n} player is entered. Next comes the seat draw.",
            "{n} players are entered. Next comes the seat draw.",
            len(field),
        )
        return NextStep(text, tr("Go to the draw"), "players", partial(session.go_to, "draw"))
    waiting = sum(player.seat is None for player in field)
    text = trn(
        "Registration: {n} player has not drawn yet.",
        "Registration: {n} players have not drawn yet.",
        waiting,
    )
    return NextStep(text, tr("Registration desk"), "draw", partial(session.go_to, "draw", "desk"))
