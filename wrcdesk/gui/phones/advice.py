"""In plain words: how to get a network, and what to do when a phone cannot get through."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout

from wrcdesk.core.i18n import Text, msg
from wrcdesk.gui.widgets.basics import STRETCH, Label, column

Advice = Sequence[tuple[Text, Text]]

GETTING_A_NETWORK: Advice = (
    (
        msg("What phones do"),
        msg(
            "Players see their next table, the clock and the standings. A table sends its scores "
            "with the key on its sheet, and you confirm them with Enter when the signed sheet "
            "comes. Nobody installs anything, and no internet is needed."
        ),
    ),
    (
        msg("A pocket router is best"),
        msg(
            "Plug it into power, and join its Wi-Fi with this laptop. A small one takes some "
            "dozens of phones; for a championship, borrow an access point that is made for a hall."
        ),
    ),
    (
        msg("Or a hotspot, for a few tables"),
        msg(
            "Switch on the hotspot of this laptop, or join that of a phone. A hotspot may take "
            "only about eight devices, and Windows may not offer one while it has no connection."
        ),
    ),
    (
        msg("Then open to phones"),
        msg(
            "Do it before you print the sheets, so that each has a QR code. If the system's "
            "firewall asks whether wrcdesk or Python may accept connections, allow it."
        ),
    ),
)
NOT_GETTING_THROUGH: Advice = (
    (
        msg("No phone gets through"),
        msg(
            "The firewall is the usual cause. On Windows, allow wrcdesk or Python through it, also "
            "on public networks. On a Mac, allow it under Network, Firewall. A hotel's or a guest "
            "Wi-Fi often keeps its devices apart: use your own router. Switch off any VPN."
        ),
    ),
    (
        msg("One phone does not"),
        msg(
            "It has left this Wi-Fi because there is no internet. Join again, choose to stay "
            "connected, and switch mobile data off. The address begins with http, not https."
        ),
    ),
    (
        msg("A table cannot report"),
        msg(
            "Its key works once you have started the round, until the table has a result or is "
            "reseated. The paper always works."
        ),
    ),
)


def laid_out(advice: Advice) -> QVBoxLayout:
    items = (
        column(Label(t, "heading", True), Label(text, wrap=True), spacing=2) for t, text in advice
    )
    return column(*items, STRETCH, spacing=12)
