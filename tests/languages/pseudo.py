"""Two made-up languages with no Latin letter, so that a word shows which way it came."""

import gettext
import re
from functools import cache
from io import BytesIO
from string import ascii_lowercase, ascii_uppercase

from babel.messages.catalog import Catalog

from tests.languages.catalogues import as_tuple, compiled, entries, template

LAPTOP, ROOM = "de", "fr"
"""The codes that they borrow. The laptop writes Cyrillic, and the room Armenian."""
LAPTOP_WORD, ROOM_WORD = re.compile("[А-я]+"), re.compile("[Ա-ֆ]+")
_FIRST_LETTERS = {LAPTOP: "аА", ROOM: "աԱ"}


def _continental(text):
    return re.sub(r"(?<=\d)[,.](?=\d)", lambda sign: ",."[sign[0] == ","], text)


@cache
def pseudo_catalogue(code):
    if code not in _FIRST_LETTERS:
        return gettext.NullTranslations()
    letters = {
        ord(letter): ord(first) + at
        for alphabet, first in zip((ascii_lowercase, ascii_uppercase), _FIRST_LETTERS[code])
        for at, letter in enumerate(alphabet)
    }

    def disguised(text):
        parts = re.split(r"(\{[^}]*\})", text)
        return "".join(
            part if at % 2 else _continental(part).translate(letters)
            for at, part in enumerate(parts)
        )

    catalog = Catalog("en")
    for message in entries(template()):
        forms = tuple(map(disguised, as_tuple(message.id)))
        catalog.add(
            message.id, forms if message.pluralizable else forms[0], context=message.context
        )
    return gettext.GNUTranslations(BytesIO(compiled(catalog)))
