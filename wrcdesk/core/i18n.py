"""Words are made last: a `Message` is a value until an output renders it in its own language.

`msg` makes one, as for a constant. `tr` renders one at once, in the language of the output that is
being made: the laptop's, unless a wall, a page or an export has said `speaking`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from wrcdesk.core.catalogues import catalogue

T = TypeVar("T")
R = TypeVar("R")

ENGLISH = "en"
"""The language of the source, and of all that programs read."""
LANGUAGES = {ENGLISH: "English", "ja": "日本語", "fr": "Français", "de": "Deutsch"}
"""Each by its own name. All but English have a folder in resources/locale."""

_FIGURE = "figure"
_NUMBERS = (int, float, Decimal)
_laptop = ENGLISH
_output: ContextVar[str] = ContextVar("language", default="")


def language() -> str:
    return _output.get() or _laptop


def set_laptop_language(code: str) -> None:
    global _laptop
    _laptop = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Whatever is rendered inside is in this language."""
    token = _output.set(code)
    try:
        yield
    finally:
        _output.reset(token)


def spoken_in(code: str, parts: Iterator[T]) -> Iterator[T]:
    """Each is made in this language. Between them, the caller goes on in its own."""
    while True:
        with speaking(code):
            made = list(islice(parts, 1))
        if not made:
            return
        yield made[0]


def in_this_language(make: Callable[[T], R]) -> Callable[[T], R]:
    """For what is made late, such as a row when it is first read: it speaks as its maker does."""
    code = language()

    def made(item: T) -> R:
        if language() == code:
            return make(item)
        with speaking(code):
            return make(item)

    return made


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    values: tuple[tuple[str, Any], ...] = ()
    plural: str = ""
    """If given, the value `n` chooses the form."""
    context: str = ""
    """Tells two meanings of the same words apart."""

    def __str__(self) -> "Words":
        if self.context == _FIGURE:
            return Words(_with_own_signs(self.text), self)
        code, values = language(), {key: _unrendered(value) for key, value in self.values}
        count = values["n"] if self.plural else None
        if code != ENGLISH:
            own = {k: _Number(v) if isinstance(v, _NUMBERS) else v for k, v in values.items()}
            # A translation with a broken placeholder must not stop the event.
            with suppress(LookupError, ValueError, AttributeError, TypeError):
                text = self._translated(code, count)
                return Words(text.format(**own) if own else text, self)
        text = self.text if count in (None, 1) else self.plural
        return Words(text.format(**values) if values else text, self)

    def _translated(self, code: str, count: Any) -> str:
        words = catalogue(code)
        if self.plural and self.context:
            return words.npgettext(self.context, self.text, self.plural, count)
        if self.plural:
            return words.ngettext(self.text, self.plural, count)
        if self.context:
            return words.pgettext(self.context, self.text)
        # The empty text would give the catalogue's header.
        return self.text and words.gettext(self.text)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def format(self, /, **values: object) -> "Words":
        """Rendered, with these placeholders filled."""
        return Message(self.text, (*self.values, *values.items()), self.plural, self.context).say()

    def say(self) -> "Words":
        return self.__str__()


class Words(str):
    """A rendered message. It keeps its value, so that the history can say it again in another
    language. Joining strings loses that: use `joined`, or a message with placeholders."""

    message: Message

    def __new__(cls, text: str, message: Message) -> "Words":
        words = super().__new__(cls, text)
        words.message = message
        return words

    def __reduce__(self) -> tuple[Any, ...]:
        return Words, (self[:], self.message)

    def __str__(self) -> str:
        return self

    def format(self, /, *_: object, **values: object) -> str:
        return self.message.format(**values)


def _unrendered(value: object) -> Any:
    """The message behind our own words, also where a row such as a name stands for them."""
    words = str(value) if isinstance(value, tuple) else value
    return words.message if isinstance(words, Words) else value


Text = str | Message
"""A user's own text, or ours. `str` renders either."""


def msg(text: str, /, *, context: str = "", **values: object) -> Message:
    return Message(text, tuple(values.items()), "", context)


def msgn(singular: str, plural: str, n: int, /, *, context: str = "", **values: object) -> Message:
    """Like `msg`, for a text that depends on a count, which it knows as `{n}`."""
    return Message(singular, (("n", n), *values.items()), plural, context)


def tr(text: str, /, *, context: str = "", **values: object) -> str:
    if not values:
        return _rendered_once(text, context, _catalogue_in_use())
    return Message(text, tuple(values.items()), "", context).say()


def trn(singular: str, plural: str, n: int, /, *, context: str = "", **values: object) -> str:
    return msgn(singular, plural, n, context=context, **values).say()


def figure(english: str) -> str:
    """A number such as 43,200.5 with each language's own signs. Only for people to read."""
    return _rendered_once(english, _FIGURE, _catalogue_in_use())


def _catalogue_in_use() -> object:
    return (code := language()) != ENGLISH and catalogue(code)


@lru_cache(maxsize=8192)
def _rendered_once(text: str, context: str, _catalogue: object) -> str:
    """A long list says the same few words and figures many times over."""
    return Message(text, context=context).say()


_SAMPLE_NUMBER = msg("1,000.5", context="how a number is written")


def _with_own_signs(english: str) -> str:
    if (code := language()) == ENGLISH:
        return english
    sample = catalogue(code).pgettext(_SAMPLE_NUMBER.context, _SAMPLE_NUMBER.text)
    if len(sample) != len(_SAMPLE_NUMBER.text):
        return english
    return english.translate({ord(","): sample[1], ord("."): sample[5]})


class _Number(NamedTuple):
    value: int | float | Decimal

    def __format__(self, spec: str) -> str:
        return _with_own_signs(format(self.value, spec))


_PUNCTUATION = {
    ", ": msg(", ", context="between the items of a list"),
    "; ": msg("; ", context="between the items of a list"),
    ": ": msg(": ", context="after a heading, on the same line"),
}


def joined(between: str, parts: Iterable[object]) -> str:
    """Like `str.join`, for whole sentences or the items of a list, each of which stays a value.
    A comma, semicolon or colon between them becomes each language's own."""
    values = [(f"_{at}", part) for at, part in enumerate(parts)]
    places = [f"{{{key}}}" for key, _ in values]
    if between in _PUNCTUATION and len(values) > 1:
        return Message("{_}".join(places), (("_", _PUNCTUATION[between]), *values)).say()
    if not any(isinstance(part, Words | Message) for _, part in values):
        return between.join(str(part) for _, part in values)
    return Message(between.join(places), tuple(values)).say()


def said_in(code: str, text: Text) -> str:
    """Our words in another language. A user's own text stays as it is."""
    with speaking(code):
        return str(text.message if isinstance(text, Words) else text)


def in_english(text: Text) -> str:
    return said_in(ENGLISH, text)


def to_json(value: object) -> Any:
    """A message with all its parts, as the history stores it."""
    value = _unrendered(value)
    if not isinstance(value, Message):
        return value if isinstance(value, int) else str(value)
    values = {key: to_json(part) for key, part in value.values}
    fields = {"text": value.text, "plural": value.plural, "context": value.context}
    return {key: part for key, part in (fields | {"values": values}).items() if part}


def from_json(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    values = tuple((key, from_json(part)) for key, part in stored.get("values", {}).items())
    return Message(stored["text"], values, stored.get("plural", ""), stored.get("context", ""))
