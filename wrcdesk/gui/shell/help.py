"""The Help menu. Imported at launch, so all that it opens is imported later."""

from functools import partial
from typing import TYPE_CHECKING

from wrcdesk import __version__
from wrcdesk.core.i18n import tr
from wrcdesk.gui.protocol import Command
from wrcdesk.gui.widgets.dialogs import inform

if TYPE_CHECKING:
    from wrcdesk.gui.shell.window import MainWindow

_PAGE_FOR_RAIL = {
    "print": "printing",
    "projector": "projector",
    "clock": "projector",
    "history": "backups",
    "incidents": "when-things-go-wrong",
}


def _open_manual(window: "MainWindow", page: str = "") -> None:
    """By default at the page for what the window is showing."""
    from wrcdesk.gui.help.window import open_manual

    if not page and (view := window.view):
        page = _PAGE_FOR_RAIL.get(view.page_key, f"{view.session.desk.format.key}-event")
    open_manual(window, page)


def _show_shortcuts(window: "MainWindow") -> None:
    from wrcdesk.gui.help.shortcuts import ShortcutsDialog

    ShortcutsDialog(window, window.commands()).open()


def _show_about(window: "MainWindow") -> None:
    text = tr(
        "Version {version}, under the MIT licence. It never uses the network.\n\n"
        "Made with Qt for Python, under the GNU LGPL 3, and with Noto and DejaVu fonts, "
        "flag-icons and Lucide, each under its own licence.",
        version=__version__,
    )
    inform(window, "wrcdesk", text)


def help_commands(window: "MainWindow") -> list[Command]:
    trouble = partial(_open_manual, window, "when-things-go-wrong")
    return [
        Command("help", tr("Manual"), partial(_open_manual, window), "F1"),
        Command("help", tr("When things go wrong"), trouble, "Shift+F1"),
        Command("help", tr("Keyboard shortcuts"), partial(_show_shortcuts, window), "Ctrl+/"),
        Command("help", tr("About wrcdesk"), partial(_show_about, window)),
    ]
