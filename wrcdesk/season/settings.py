"""A season's settings, from the values of season.toml or as they are typed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.number_lists import number_parts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import decimal_number, name_key, tidy, whole_number
from wrcdesk.core.toml_text import parsed_toml

SCALED = "scaled"
MOST_POINTS, HEAVIEST, MOST_COUNTED = 1_000_000, 1000, 9999

Pair = tuple[str, str]
"""Two spellings of a name."""


class Settings(NamedTuple):
    points: tuple[Decimal, ...] = ()
    """By rank. Empty for scaled points."""
    counted: int = 0
    weights: Mapping[str, Decimal] = {}
    """By a file's name or stem. Of two that name one file, the later holds."""
    same: tuple[Pair, ...] = ()
    apart: tuple[Pair, ...] = ()

    def without_answer(self, pair: Pair) -> "Settings":
        def others(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
            return tuple(each for each in pairs if pair_key(each) != pair_key(pair))

        return self._replace(same=others(self.same), apart=others(self.apart))

    def with_answer(self, pair: Pair, is_same: bool) -> "Settings":
        rest = self.without_answer(pair)
        if is_same:
            return rest._replace(same=(*rest.same, pair))
        return rest._replace(apart=(*rest.apart, pair))

    def without_weights(self, names: Iterable[str]) -> "Settings":
        gone = set(names)
        return self._replace(weights={k: w for k, w in self.weights.items() if k not in gone})

    def with_weights(self, weights: Mapping[str, Decimal]) -> "Settings":
        return self._replace(weights={**self.without_weights(weights).weights, **weights})


def pair_key(pair: Pair) -> frozenset[str]:
    return frozenset(map(name_key, pair))


def plain_number(number: Decimal) -> str:
    return f"{number.normalize():f}"


@contextmanager
def told_of(place: str) -> Iterator[None]:
    """A refusal begins with the file or key that it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None


def _text(value: object) -> str:
    if isinstance(value, bool | list | dict):
        raise Refusal(tr("“{text}” is not a word or a number.", text=str(value)[:80]))
    return tidy(str(value))


def _number(value: object, most: int) -> Decimal:
    if not 0 <= (number := decimal_number(_text(value))) <= most:
        raise Refusal(
            tr("{value} is not between {low} and {high}.", value=number, low=0, high=most)
        )
    return abs(number)


def _items(text: str) -> list[str]:
    """Where semicolons part them, a comma is a decimal sign or a part of a name."""
    return list(filter(None, map(tidy, text.split(";" if ";" in text else ","))))


def read_points(value: object) -> tuple[Decimal, ...]:
    if not isinstance(value, list):
        if (text := _text(value)).lower() == SCALED:
            return ()
        value = number_parts(text)
    if not (value and all(re.search(r"\d", _text(each)) for each in value)):
        raise Refusal(tr("Write “{word}”, or the points by rank, like 25 / 18 / 15.", word=SCALED))
    return tuple(_number(each, MOST_POINTS) for each in value)


def read_counted(value: object) -> int:
    return whole_number(_text(value), 0, MOST_COUNTED)


def read_weight(value: object) -> Decimal:
    if re.fullmatch(r"[1-9]\d*,\d{3}", text := _text(value)):
        raise Refusal(tr("In “{text}” the comma is unclear. Write it like 1.5.", text=text))
    return _number(text, HEAVIEST)


def _named_values(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            # TOML reads open.wrcdesk as a table.
            yield from _named_values(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _typed_weights(text: str) -> Iterator[tuple[str, object]]:
    for item in _items(text):
        if not (found := re.fullmatch(r"(.+)[:=](.*)", item)):
            raise Refusal(tr("“{text}” is not a file and its weight, like open:2.", text=item))
        yield found[1], found[2]


def _weights(value: object) -> dict[str, Decimal]:
    named = _named_values(value) if isinstance(value, dict) else _typed_weights(_text(value))
    weights = {}
    for name, weight in named:
        with told_of(name[:80]):
            weights[tidy(name)] = read_weight(weight)
    # A file's whole name comes after its stem, and so overrules it.
    return dict(sorted(weights.items(), key=lambda item: len(item[0])))


def _pairs(value: object) -> tuple[Pair, ...]:
    if not isinstance(value, list):
        value = [item for item in _text(value).split(";") if item.strip()]
    elif len(value) == 2 and all(isinstance(each, str) and "=" not in each for each in value):
        value = [value]
    return tuple(map(_pair, value))


def _pair(value: object) -> Pair:
    names = [_text(x) for x in (value if isinstance(value, list) else _text(value).split("="))]
    if len(names) != 2 or not all(names):
        raise Refusal(tr("“{text}” is not a pair of names.", text=" = ".join(names)[:200]))
    return names[0], names[1]


_READERS: dict[str, Callable[[object], Any]] = {
    "points": read_points,
    "counted": read_counted,
    "weights": _weights,
    "same": _pairs,
    "apart": _pairs,
}


def _read(key: str, value: object) -> Any:
    if key not in _READERS:
        text = tr("There is no key “{key}”. There are: {all}.")
        raise Refusal(text.format(key=key[:80], all=", ".join(_READERS)))
    with told_of(key):
        return _READERS[key](value)


def settings_from(table: Mapping[str, Any]) -> Settings:
    settings = Settings(**{key: _read(key, value) for key, value in table.items()})
    apart = set(map(pair_key, settings.apart))
    for one, other in (pair for pair in settings.same if pair_key(pair) in apart):
        text = tr("“{one}” and “{other}” are listed both as one person and as two.")
        raise Refusal(text.format(one=one, other=other))
    return settings


def _typed_value(key: str, text: str) -> object:
    if not text.lstrip().startswith(("[", "{", '"')):
        return text
    with told_of(key):
        return parsed_toml(f"value = {text}")["value"]


def overruled(settings: Settings, assignments: Sequence[tuple[str, str]]) -> Settings:
    """A key takes the place of the file's, and adds up if given twice. `weights.open` changes
    only that weight."""
    emptied: dict[str, Any] = {key: Settings._field_defaults.get(key) for key, _ in assignments}
    settings = settings._replace(**{key: emptied[key] for key in emptied if key in _READERS})
    for key, text in assignments:
        value, (first, dot, name) = _typed_value(key, text), key.partition(".")
        if first == "weights":
            weights = _read(first, {name.strip('"'): value} if dot else value)
            settings = settings.with_weights(weights)
        elif key in ("same", "apart"):
            for pair in _read(key, value):
                settings = settings.with_answer(pair, key == "same")
        else:
            settings = settings._replace(**{key: _read(key, value)})
    return settings
