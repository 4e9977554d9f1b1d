"""Fields to measure schedules on: a country for each player, "" for a substitute."""

import random

from wrcdesk.core.countries import find_country
from wrcdesk.seating.members import Member

CODES = """
    JPN USA CHN KOR FRA POL TPE HKG GBR UKR FIN SUI CAN BRA AUS SGP NED GER BEL AUT
    SWE DEN CHI ARG VIE URU CZE ESP ROU POR ITA INA SLO SVK NOR IRL HUN NZL MEX EST
""".split()  # noqa: SIM905

SIZES = {
    "48": (10, 9, 8, 7, 7, 7),
    "80": (26, 14, 12, 11, 9, 8),
    "128": (22, 20, 19, 18, 17, 12, 9, 6, 3, 2),
    "224": (40, 36, 34, 30, 28, 24, 12, 8, 6, 4, 2),
    # The sizes of the delegations at WRC 2025.
    "256": (101, 21, 9, 8, 8, 7, 7, 6, *[5] * 7, *[4] * 5, *[3] * 4, *[2] * 8, *[1] * 6),
}


def field_of(sizes, codes=CODES):
    countries = [code for code, size in zip(codes, sizes) for _ in range(size)]
    return countries + [""] * (-len(countries) % 4)


def random_field(seed):
    """16 to 40 tables, of 4 to 20 countries whose sizes fall off steeply or gently."""
    rng = random.Random(seed)
    players, countries = 4 * rng.randint(16, 40) - rng.randint(0, 3), rng.randint(4, 20)
    steepness = rng.uniform(0.3, 1.3)
    weights = [(n + 1) ** -steepness for n in range(countries)]
    drawn = rng.choices(range(countries), weights, k=players)
    return field_of([drawn.count(n) for n in range(countries)], rng.sample(CODES, countries))


def members_of(field):
    return [
        Member(n, code, find_country(code).region) if code else Member(n, substitute=True)
        for n, code in enumerate(field)
    ]
