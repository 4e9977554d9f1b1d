"""What the entry lists of all formats do alike: tidy details, and tell of edits."""

from collections.abc import Iterable, Mapping, Sized
from typing import Any

from wrcdesk.core.countries import is_known_country, stored_country
from wrcdesk.core.i18n import Text, joined, tr
from wrcdesk.core.players import LONGEST_NAME, MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import change_of, listed, tidy
from wrcdesk.files.read.limits import LONGEST_CELL


def tidy_details(typed: Mapping[str, str]) -> dict[str, Any]:
    """A player's text fields as they are stored. They include `name` and `country`."""
    text = {key: tidy(value) for key, value in typed.items()}
    text["country"] = stored_country(text["country"])
    if not text["name"]:
        raise Refusal(tr("A player needs a name."), "name")
    for key, value in text.items():
        if len(value) > (most := LONGEST_CELL if key == "note" else LONGEST_NAME):
            raise Refusal(tr("This is longer than {n} characters.", n=most), key)
    return text


def refuse_too_many(before: Sized, after: Sized) -> None:
    if len(after) > max(MOST_PLAYERS, len(before)):
        raise Refusal(tr("An event holds at most {n:,} players.", n=MOST_PLAYERS))


def country_notes(countries: Iterable[str]) -> list[str]:
    unknown = sorted({text for text in countries if text and not is_known_country(text)})
    return [tr("Unknown country, kept as typed: {all}.", all=listed(unknown))] if unknown else []


def differences(labels: Mapping[str, Text], old: Any, new: Any) -> str:
    """Each labelled field that differs between two rows of a player."""
    return joined(
        "; ",
        (
            change_of(label, _shown(getattr(old, key)), _shown(getattr(new, key)))
            for key, label in labels.items()
            if getattr(old, key) != getattr(new, key)
        ),
    )


def edit_sentence(labels: Mapping[str, Text], old: Any, new: Any) -> str:
    return tr("Edited {name}. {changes}", name=new.name, changes=differences(labels, old, new))


def _shown(value: object) -> str:
    return (tr("yes") if value else tr("no")) if isinstance(value, bool) else str(value or "–")
