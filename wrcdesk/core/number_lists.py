"""Several numbers in one field. A comma may part them, or be a decimal sign, but never both."""

import re
import unicodedata
from collections.abc import Iterable

from wrcdesk.core.i18n import figure, joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import decimal_number, tidy


def shown_numbers(numbers: Iterable[str]) -> str:
    """“15 / 5 / −5 / −15”, since 15,5 is one number in German and French."""
    return joined(" / ", (figure(number.replace("-", "−")) for number in numbers))


def number_parts(text: str) -> list[str]:
    """The same in every language: commas part the numbers only where nothing else does."""
    plain = unicodedata.normalize("NFKC", tidy(text)).replace("、", ",")
    if re.search("[/;]", plain):
        between = "[/;]"
    elif not re.search(", | ,", plain):
        between = " " if " " in plain else ","
    elif re.search(r"\d,\d", plain):
        raise unclear_commas(text)
    else:
        between = "[ ,]"
    return [part for each in re.split(between, plain) if (part := each.strip(" ,"))]


def typed_parts(text: str) -> list[str]:
    """Of a list of any length, where no count gives a misreading away. In the window's language."""
    if figure(".") == "," and re.fullmatch(r"[^\s,;/]+,\d+", tidy(text)):
        return [tidy(text)]
    parts, grouped = number_parts(text), rf"[1-9]\d?\d?{re.escape(figure(','))}\d{{3}}|0\d\d"
    is_spaced = re.search(r"(?<![\d.,])[1-9]\s\d{3}\b", text)
    if is_spaced or any(re.fullmatch(grouped, part) for part in parts):
        raise Refusal(tr("In “{text}”, write thousands without a sign or space: 1000.", text=text))
    if not re.search(r"[\s/;]", tidy(text)):
        # Points fall from place to place, so 12,5,10 begins with 12.5.
        numbers = list(map(decimal_number, parts))
        if numbers != sorted(numbers, reverse=True):
            raise unclear_commas(text)
    return parts


def unclear_commas(text: str) -> Refusal:
    cause = tr("In “{text}” a comma could be a decimal sign. Put / between the numbers.", text=text)
    return Refusal(cause)
