"""Paper: the Print page and its commands."""

from wrcdesk.gui.protocol import Feature
from wrcdesk.gui.session import Session


def feature(session: Session) -> Feature:
    return Feature()
