"""The Help menu."""

from PySide6.QtWidgets import QWidget

from wrcdesk import __version__
from wrcdesk.core.i18n import tr
from wrcdesk.gui.protocol import Command
from wrcdesk.gui.widgets.dialogs import inform


def help_commands(window: QWidget) -> list[Command]:
    about = tr("Version {version}, under the MIT licence. It never uses the network.")
    text = about.format(version=__version__)
    return [Command("help", tr("About wrcdesk"), lambda: inform(window, "wrcdesk", text))]
