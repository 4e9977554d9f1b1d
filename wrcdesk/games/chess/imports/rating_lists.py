"""Whether a FIDE list is the one by which this event seeds."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Query
from wrcdesk.files.read.records import Field
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID

LIST_FIELD = Field("rating_list", msg("Kind and month of the list"))
_OLDEST_USUAL = timedelta(days=92)
_SEEDED_BY = {
    RAPID: msg("This is FIDE's rapid list, not the standard one. The seeds go by its ratings."),
    BLITZ: msg("This is FIDE's blitz list, not the standard one. The seeds go by its ratings."),
}
_KEPT_APART = {
    RAPID: msg("This is FIDE's rapid list. It gives the rapid ratings, and changes no seed."),
    BLITZ: msg("This is FIDE's blitz list. It gives the blitz ratings, and changes no seed."),
}


def _kind_and_month(values: Mapping[str, str]) -> tuple[str, str]:
    words = values.get(LIST_FIELD.key, "").split()
    kind = next((word for word in words if word in _SEEDED_BY), "")
    return kind, next((word for word in words if word[0].isdecimal()), "")


def seeds_by(facts: Facts, values: Mapping[str, str]) -> bool:
    """A rapid or blitz list seeds only an event that is played at that speed."""
    return _kind_and_month(values)[0] in ("", settings(facts).ladder[0].kind)


def list_notes(facts: Facts, values: Mapping[str, str], seeding: bool) -> Iterator[str]:
    """From any row of the list."""
    kind, month = _kind_and_month(values)
    if kind:
        yield str((_SEEDED_BY if seeding else _KEPT_APART)[kind])
    due = settings(facts).rating_date[:7]
    if month and not due:
        text = tr("This is the list of {month}. The event names no rating list to compare it with.")
        yield text.format(month=month)


def list_queries(facts: Facts, values: Mapping[str, str], today: date) -> Iterator[Query]:
    month, due = _kind_and_month(values)[1], settings(facts).rating_date[:7]
    if month and due and month != due:
        text = tr("This is the list of {month}, but the event goes by that of {due}.")
        yield Query(text.format(month=month, due=due))
    elif month and not due and month < f"{today - _OLDEST_USUAL:%Y-%m}":
        # Nothing in the event contradicts it, and a script may well rebuild an old one.
        yield Query(tr("The list of {month} is an old one.", month=month), is_value=False)
    elif due and not month and LIST_FIELD.key in values:
        text = tr("This list does not tell its month. The event goes by that of {due}.", due=due)
        yield Query(text, is_value=False)
