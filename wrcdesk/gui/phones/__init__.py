"""The hall's phones. Nothing that serves them is loaded until the organizer opens their page."""

from wrcdesk.core.i18n import msg
from wrcdesk.gui.phones.phones import PAGE, Phones
from wrcdesk.gui.protocol import Feature, RailItem
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.page import Page


def _page(session: Session) -> Page:
    from wrcdesk.gui.phones.page import PhonesPage

    return PhonesPage(session)


def feature(session: Session) -> Feature:
    phones, item = Phones(session), RailItem(PAGE, msg("Phones"), "phone", _page)
    return Feature([item], status=[phones.status], close=phones.close)
