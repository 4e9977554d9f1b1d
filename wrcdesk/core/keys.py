"""A sheet's key: eight digits with which its table can report from a phone.

They follow from a secret of the event's and from who sits there. So printing stores nothing,
and a table that is reseated has another key.
"""

import hmac
import re
import secrets
import unicodedata

KEY_SECRET, ADDRESS = "key-secret", "phones-address"
"""Places in the state of the room. The address is where phones were last served."""
SHEET_PATH = "/sheet/"
_FIRST_DIGITS = "2346789"
"""The others are results in the chess grid, where a key may be typed."""


def new_secret() -> str:
    return secrets.token_hex(32)


def sheet_key(secret: str, identity: str) -> str:
    digest = hmac.digest(secret.encode(), identity.encode(), "sha256")
    rest, first = divmod(int.from_bytes(digest), len(_FIRST_DIGITS))
    return f"{_FIRST_DIGITS[first]}{rest % 10**7:07}"


def in_groups(digits: str) -> str:
    return " ".join(digits[at : at + 4] for at in range(0, len(digits), 4))


def scanned_key(text: str) -> str:
    """If a scanner has typed a sheet's QR code. With US keys on another layout, the marks of an
    address come out as others, so only its end is looked at."""
    found = re.fullmatch(r".*sheet.([0-9]{8})", text.strip(), re.IGNORECASE)
    return found[1] if found else ""


def typed_digits(text: str) -> str:
    """Without whatever was typed between the groups."""
    return re.sub("[^0-9]", "", unicodedata.normalize("NFKC", text))
