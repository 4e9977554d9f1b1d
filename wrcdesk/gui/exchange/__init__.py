"""Files in and out: the import wizard and exports."""

from wrcdesk.gui.protocol import Feature
from wrcdesk.gui.session import Session


def feature(session: Session) -> Feature:
    return Feature()
