"""The check to make on arrival: names, backups, printer, projector, sound and phones."""

from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.gui.protocol import Command, Feature
from wrcdesk.gui.session import Session


def _check(session: Session) -> None:
    from wrcdesk.gui.venue.dialog import VenueDialog

    VenueDialog(session).open()


def feature(session: Session) -> Feature:
    command = Command("event", tr("Ready for the venue…"), partial(_check, session))
    return Feature(commands=[command])
