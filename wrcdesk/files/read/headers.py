"""What people call each column, in eight languages."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from wrcdesk.core.resources import resource

WORDS = tomllib.loads(resource("import-words.toml").read_text(encoding="utf-8"))
PADDING: list[str] = WORDS["padding"].split()
_WIND_LETTERS: dict[str, str] = {
    word: letter for letter, words in WORDS["winds"].items() for word in words.split()
}
_SIGNS = re.compile(r"\+/?[-−]|δ")
_DOCUMENTED = ({"name"}, {"first_name", "last_name"}, {"round", "player"}, {"round", "white"})


def is_exact(cells: Iterable[str]) -> bool:
    """A header in the very words of docs/command-line.md. Its file is taken at its word."""
    return any(map(set(cells).issuperset, _DOCUMENTED))


def words_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", _SIGNS.sub("±", text.casefold().replace("º", "°")))
    return re.findall(r"[^\W_]+|[#°±]", re.sub("[\u0300-\u036f\u3099\u309a]", "", plain))


@cache
def _index() -> dict[str, dict[str, int]]:
    index: dict[str, dict[str, int]] = {}
    for key, names in WORDS["columns"].items():
        for rank, group in enumerate([key, *names.split(";")]):
            for name in group.split(","):
                index.setdefault("".join(words_of(name)), {}).setdefault(key, rank)
    del index[""]
    return index


@lru_cache(maxsize=4096)
def meanings(header: str) -> dict[str, int]:
    """The field keys that this header may stand for, each with a rank: lower is surer."""
    if len(header) > 200:
        return {}
    header = unicodedata.normalize("NFKC", header)
    bare = words_of(re.sub(r"\(.*?\)|\[.*?\]|【.*?】", " ", header))
    readings = (words_of(header), bare, [word for word in bare if word not in PADDING])
    for doubt, words in enumerate(readings):
        if found := _index().get("".join(words)):
            return {key: rank + 4 * bool(doubt) for key, rank in found.items()}
    return {}


def hinted(header: str) -> dict[str, int]:
    """Like `meanings`, for a cell that is known to be a header."""
    words = set(words_of(header[:200]))
    return meanings(header) or {
        key: 9
        for key, groups in WORDS["telling"].items()
        if not any(words.isdisjoint(group.split()) for group in groups)
    }


def wind_letter(text: str) -> str:
    """Empty if it is no wind."""
    return _WIND_LETTERS.get(unicodedata.normalize("NFKC", text).casefold(), "")
