"""Nothing lost: history, backups and recovery."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.gui.protocol import Feature
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import inform


def feature(session: Session) -> Feature:
    return Feature()


def explain_unopened(
    window: QWidget, path: Path, refusal: Refusal, open_event: Callable[[Path], None]
) -> None:
    inform(window, tr("The event cannot be opened"), str(refusal))
