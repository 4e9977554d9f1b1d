"""The winds for people. Files hold E, S, W and N in every language."""

from wrcdesk.core.i18n import msg

WIND_NAMES = {"E": msg("East"), "S": msg("South"), "W": msg("West"), "N": msg("North")}


def wind_initial(letter: str) -> str:
    return str(WIND_NAMES.get(letter, ""))[:1]


def with_wind(table: object, winds: str, at: int) -> str:
    """“7 E”, or “7” where the winds are not assigned."""
    return f"{table} {wind_initial(winds[at : at + 1])}".strip()
