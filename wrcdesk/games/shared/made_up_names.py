"""Names for the sample events: common first and last names, paired by lot. Nobody real is meant."""

from collections.abc import Mapping
from itertools import product

from wrcdesk.core.lots import Stream

_NAMES = {
    "JPN": ("Haruto Yui Sota Mei Ren Aoi Kaito Hina", "Sato Suzuki Tanaka Ito Mori Ueda Kondo Abe"),
    "USA": ("Avery Logan Maya Owen Nora Caleb Ruby", "Miller Hayes Brooks Reed Foster Price Wells"),
    "FRA": ("Léa Hugo Chloé Noé Inès Rémi Maël", "Moreau Girard Lefèvre Roux Perrin Colin Barbier"),
    "GER": ("Jörg Lena Finn Maja Nils Antje Timo", "Krüger Vogt Böhm Seidel Lorenz Haas Winter"),
    "GBR": ("Alfie Isla Rhys Freya Ewan Poppy Toby", "Hughes Clarke Shaw Booth Marsh Doyle Kemp"),
    "POL": ("Łucja Kuba Ola Paweł Zofia Igor Ewa", "Nowak Wójcik Mazur Król Zając Sikora Wróbel"),
    "ESP": ("Iñigo Lucía Mateo Alba Raúl Nerea Iván", "Muñoz Ortega Rubio Ibáñez Soler Vidal Peña"),
    "NED": ("Daan Fleur Sem Lotte Joris Sanne Bram", "Bakker Visser Smit Mulder Bos Dekker Kok"),
    "ITA": (
        "Luca Giulia Elia Sara Nicolò Marta Dario",
        "Ricci Greco Conti Gallo Serra Riva Sala",
    ),
    "SWE": ("Åsa Björn Elsa Måns Saga Arvid Tove", "Lindqvist Åberg Nyström Holm Ek Sjögren Dahl"),
}


def made_up_names(sizes: Mapping[str, int], seed: str) -> list[tuple[str, str, str]]:
    """First name, last name and country, shuffled; at most 49 for each of the countries above."""
    stream, people = Stream(seed, "names"), []
    for country, size in sizes.items():
        firsts, lasts = _NAMES[country]
        people += stream.take(product(firsts.split(), lasts.split(), [country]), size)
    return stream.take(people)
