"""The history's reasons. wrcdesk's own are stored in English, and read in any language."""

import re

from wrcdesk.core.i18n import Message, in_english, msg, msgn, tr
from wrcdesk.core.problems import NeedsReason
from wrcdesk.core.text import tidy

CHOMBO, LATE = msg("Chombo"), msg("Late")
ROUND_HAD_BEGUN = msg("The round had begun.")
ALREADY_PAIRED = msg("The next round was already paired")
DISQUALIFICATION = msg("The winner was disqualified")
_OURS = (CHOMBO, LATE, ROUND_HAD_BEGUN, ALREADY_PAIRED, DISQUALIFICATION)


def minutes_late(minutes: int) -> Message:
    return msgn("{n} minute late", "{n} minutes late", minutes)


def shown_reason(stored: str) -> str:
    """The organizer's own words stay as they are."""
    if late := re.fullmatch(r"([1-9]|10) minutes? late", stored):
        ours = minutes_late(int(late[1]))
        return str(ours) if in_english(ours) == stored else stored
    return next((str(ours) for ours in _OURS if ours.text == stored), stored)


def stored_reason(typed: str) -> str:
    """For a field that was filled in with one of ours."""
    return next((ours.text for ours in _OURS if str(ours) == typed), typed)


def stated(reason: str) -> str:
    if not tidy(reason):
        raise NeedsReason(tr("A ruling needs a reason."), "reason")
    return tidy(reason)
