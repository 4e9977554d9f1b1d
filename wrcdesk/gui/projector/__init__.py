"""The room: projector and round clock."""

from wrcdesk.gui.protocol import Feature
from wrcdesk.gui.session import Session


def feature(session: Session) -> Feature:
    return Feature()
