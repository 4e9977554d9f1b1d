"""Breaking text into lines: between words, and in Japanese between most characters."""

import re
from collections.abc import Callable, Iterator

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！ー〜…）」』】〕々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)”’%\xa0"
)
_NEVER_LAST = "（「『【〔(“‘\xa0"
# After a space, or beside a wide character; a count stays with its counter, as in 3卓.
_BREAK = re.compile(
    rf"(?<= )|(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST} ])(?:(?<=[{_WIDE}])|(?<!\d)(?=[{_WIDE}]))"
)


def unbreakables(text: str) -> list[str]:
    """Each with the space that follows it, if any. A no-break space binds its neighbours."""
    return [piece for piece in _BREAK.split(re.sub(r"[^\S\xa0]+", " ", text.strip())) if piece]


def broken(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """A word is broken only if it is wider than a line by itself."""
    line = ""
    for word in unbreakables(text):
        if line and not fits((line + word).rstrip()):
            yield line.rstrip()
            line = ""
        for piece in [word] if fits(word.rstrip()) else word:
            if line and not fits((line + piece).rstrip()):
                yield line
                line = ""
            line += piece
    if line:
        yield line.rstrip()
