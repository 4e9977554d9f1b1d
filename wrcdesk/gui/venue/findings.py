"""The parts of the venue check that need no eyes or ears."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from wrcdesk.content.table import Name
from wrcdesk.core.i18n import tr, trn
from wrcdesk.desk.cloud import cloud_warning
from wrcdesk.desk.folders import first_folder
from wrcdesk.paper.fonts import missing_characters

if TYPE_CHECKING:
    from wrcdesk.gui.phones.service import Service

_MOST_LISTED = 3


class VenueFinding(NamedTuple):
    state: Literal["unused", "open", "good", "warning", "error"]
    text: str


def _unprintable(text: str) -> list[str]:
    # Spaces and joiners leave no box on the page.
    return [c for c in missing_characters(text) if unicodedata.category(c)[0] not in "ZC"]


def unprintable_names(names: Mapping[int, Name]) -> list[Name]:
    return [name for name in names.values() if _unprintable(name.text + name.latin + name.short)]


def about_names(event_name: str, names: Mapping[int, Name]) -> VenueFinding:
    if faulty := unprintable_names(names):
        listed = [f"{name.text} ({name.number})" for name in faulty[:_MOST_LISTED]]
        text = trn(
            "{n} name has letters that the fonts lack: {names}. Write it in other letters.",
            "{n} names have letters that the fonts lack: {names}. Write them in other letters.",
            len(faulty),
            names=", ".join([*listed, "…"] if len(faulty) > _MOST_LISTED else listed),
        )
        return VenueFinding("error", text)
    if letters := _unprintable(event_name):
        text = tr("The fonts lack {letters} in the event's name. Change it in the settings.")
        return VenueFinding("error", text.format(letters=" ".join(letters[:12])))
    if not names:
        return VenueFinding(
            "open", tr("There are no players yet. Check again once they are entered.")
        )
    return VenueFinding(
        "good",
        trn(
            "The fonts have every letter of the one name.",
            "The fonts have every letter of all {n} names.",
            len(names),
        ),
    )


def about_phones(service: "Service | None", were_used: bool) -> VenueFinding:
    if service and (service.fault or service.is_cut_off):
        return VenueFinding("error", service.summary())
    if service and service.was_reached:
        return VenueFinding("good", tr("A phone has reached this laptop."))
    if service and service.host:
        text = tr("No phone has come yet. Try your own. If the firewall asks, allow it.")
        return VenueFinding("open", text)
    if were_used:
        return VenueFinding("warning", tr("Closed, although sheets are printed with QR codes."))
    return VenueFinding("unused", tr("With a router or a hotspot, tables can report from phones."))


def about_backups(event_file: Path, faults: Mapping[Path, str]) -> VenueFinding:
    """`faults` has each backup folder, with why it cannot be written."""
    if causes := [cause for cause in faults.values() if cause]:
        return VenueFinding("error", " ".join(causes))
    if synced := cloud_warning(event_file):
        return VenueFinding("warning", synced)
    if not (others := [folder for folder in faults if folder != first_folder()]):
        text = tr("Backups stay on this laptop only. Choose a second folder, on a USB stick.")
        return VenueFinding("warning", text)
    text = tr("A trial file was written on this laptop and in {folder}.", folder=others[0])
    return VenueFinding("good", text)
