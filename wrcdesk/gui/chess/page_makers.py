"""The rail's pages. Each is loaded when it is first shown, which keeps the launch short."""

from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.page import Page


def players(session: Session) -> Page:
    from wrcdesk.gui.chess.players_page import PlayersPage

    return PlayersPage(session)


def draw(session: Session) -> Page:
    from wrcdesk.gui.chess.draw_page import DrawPage

    return DrawPage(session)


def pairing(session: Session) -> Page:
    from wrcdesk.gui.chess.first_stage.pairing_page import PairingPage

    return PairingPage(session)


def standings(session: Session) -> Page:
    from wrcdesk.gui.chess.first_stage.standings_page import StandingsPage

    return StandingsPage(session)


def results(session: Session) -> Page:
    from wrcdesk.gui.chess.results_page import ResultsPage

    return ResultsPage(session)


def brackets(session: Session) -> Page:
    from wrcdesk.gui.chess.groups_page import GroupsPage

    return GroupsPage(session)


def venues(session: Session) -> Page:
    from wrcdesk.gui.chess.venues_page import VenuesPage

    return VenuesPage(session)
