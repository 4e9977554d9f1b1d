"""Settings are stored as text, all of them, so that a later default never alters an old event."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived, stored
from wrcdesk.core.i18n import ENGLISH, LANGUAGES, Text, msg, said_in, tr
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import change_of, tidy, whole_number


@stored("settings")
class Setting(NamedTuple):
    key: str
    value: str


# Named, because an import that asks a question may be sent to another process.
def _always(_: Mapping[str, str]) -> bool:
    return True


def _no_doubt(_: Mapping[str, str]) -> str:
    return ""


class Option(NamedTuple):
    """A setting that the organizer can change. Forms and the command line are built from these."""

    key: str
    label: Text
    default: str = ""
    clean: Callable[[str], str] = tidy
    """Typed text to stored text; raises a Refusal."""
    choices: tuple[tuple[str, Text], ...] = ()
    """Stored value and label."""
    hint: Text = ""
    applies: Callable[[Mapping[str, str]], bool] = _always
    """From all values, as typed so far. A form hides a setting that does not apply."""
    doubt: Callable[[Mapping[str, str]], str] = _no_doubt
    """From all values, as stored: why this one can hardly be meant, or nothing."""
    hint_for: tuple[str, ...] = ()
    """The values that the hint is about, if not all."""
    show: Callable[[str], str] = str
    """Stored text for people, in a form that `clean` takes back."""

    def shown(self, value: str) -> str:
        return str(dict(self.choices).get(value, self.show(value)))


NAME = Option("name", msg("Name"))
LANGUAGE = Option(
    "language", msg("Language of wall and paper"), ENGLISH, choices=(*LANGUAGES.items(),)
)
SECOND_LANGUAGE = Option(
    "second-language",
    msg("Headings also in"),
    "none",
    choices=(("none", msg("No second language")), *LANGUAGES.items()),
)


def _clean_staff(text: str) -> str:
    """From lines, or from a spreadsheet's rows of name and role."""
    rows = (line.partition("\t") for line in text.replace(";", "\n").splitlines())
    people = (f"{name} ({tidy(role)})" if tidy(role) else name for name, _, role in rows)
    return "; ".join(dict.fromkeys(filter(None, map(tidy, people))))


# It is typed on the Print page, beside the badges, and so is on no form.
STAFF = Option(
    "staff",
    msg("Staff"),
    clean=_clean_staff,
    hint=msg("One on each line, such as: Anna Berg (Head referee)"),
    applies=lambda _: False,
)
EVENT_OPTIONS = (
    NAME,
    Option("place", msg("Place", context="where the event is held")),
    LANGUAGE,
    SECOND_LANGUAGE,
    STAFF,
)
_UNTITLED = msg("Untitled event")


def number_between(low: int, high: int) -> Callable[[str], str]:
    return lambda text: str(whole_number(text, low, high))


@derived
def setting_values(facts: Facts) -> Mapping[str, str]:
    return dict(facts[Setting].values())


def event_name(facts: Facts) -> str:
    return setting_values(facts).get("name") or said_in(event_language(facts), _UNTITLED)


def event_language(facts: Facts) -> str:
    """Of all that the room sees: the wall, paper and the results site."""
    code = setting_values(facts).get(LANGUAGE.key, "")
    return code if code in LANGUAGES else ENGLISH


def event_languages(facts: Facts) -> list[str]:
    both = (event_language(facts), setting_values(facts).get(SECOND_LANGUAGE.key, ""))
    return [code for code in dict.fromkeys(both) if code in LANGUAGES]


def heading(facts: Facts, title: str) -> str:
    """With the second language beside it, if the event has one."""
    second = setting_values(facts).get(SECOND_LANGUAGE.key, "")
    beside = said_in(second, title) if second in LANGUAGES else title
    return title if beside == title else f"{title} / {beside}"


def cleaned(options: Sequence[Option], typed: Mapping[str, str]) -> dict[str, str]:
    """Typed values as they are stored. A refusal carries the key as its field."""
    known = {option.key: option for option in options}
    values = {}
    for key, text in typed.items():
        if key not in known:
            keys = ", ".join(known)
            raise Refusal(tr("There is no setting “{key}”. There are: {keys}.", key=key, keys=keys))
        try:
            values[key] = _clean(known[key], text)
        except Refusal as refusal:
            raise Refusal(tr("{label}: {why}", label=known[key].label, why=refusal), key) from None
    return values


def _clean(option: Option, text: str) -> str:
    if not option.choices:
        return option.clean(text)
    allowed = [value for value, _ in option.choices]
    if text.strip().lower() not in allowed:
        raise Refusal(tr("“{text}” is not one of {all}.", text=text, all=", ".join(allowed)))
    return text.strip().lower()


def with_settings(facts: Facts, values: Mapping[str, str]) -> Facts:
    """An empty value is stored as no row."""
    old = setting_values(facts)
    rows = [Setting(key, value) for key, value in values.items() if old.get(key, "") != value]
    return facts.put(*(r for r in rows if r.value)).remove(*(r for r in rows if not r.value))


def new_queries(options: Iterable[Option], before: Facts, after: Facts) -> tuple[Query, ...]:
    """The doubts that a change raises. One that was agreed to before is not raised again."""

    def doubt(option: Option, facts: Facts) -> str:
        values = setting_values(facts)
        return option.doubt(values) if values.get(option.key) and option.applies(values) else ""

    doubts = ((option, doubt(option, after)) for option in options)
    return tuple(Query(text, o.key) for o, text in doubts if text and text != doubt(o, before))


def describe_changes(options: Iterable[Option], before: Facts, after: Facts) -> list[str]:
    old, new = setting_values(before), setting_values(after)
    return [
        change_of(o.label, o.shown(old.get(o.key, "–")), o.shown(new.get(o.key, "–")))
        for o in options
        if old.get(o.key) != new.get(o.key)
    ]
