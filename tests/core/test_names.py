import pytest

from wrcdesk.content.table import Name
from wrcdesk.core.names import family_of
from wrcdesk.core.players import called
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.rules import rows as riichi


@pytest.mark.parametrize(
    ("written", "country", "family"),
    [
        ("Esker Nadia", "", "Esker"),
        ("Arvo Teodor Henrik", "SWE", "Arvo"),
        ("Belcourt-Roux Maxence", "FRA", "Belcourt-Roux"),
        ("Van der Galt Oren", "NED", "Van der Galt"),
        ("Ortega Rubio Alba", "ESP", "Ortega Rubio"),
        ("Ortega Alba", "ESP", "Ortega"),
        ("Le Minh", "VIE", "Le"),
        ("Belcourt Roux, Maxence", "FRA", "Belcourt Roux"),
        ("Solo", "", "Solo"),
    ],
)
def test_the_family_name_of_a_name_that_begins_with_it(written, country, family):
    assert family_of(written, country) == family


@pytest.mark.parametrize(
    ("text", "family", "short", "filed"),
    [
        ("Esker Nadia", "Esker", "N. Esker", "Esker, Nadia"),
        ("Oren van der Galt", "Van der Galt", "O. van der Galt", "van der Galt, Oren"),
        ("Lina Li", "Li", "L. Li", "Li, Lina"),
        ("Esker, Nadia", "", "N. Esker", "Esker, Nadia"),
        ("Nadia Esker", "", "N. Esker", "Nadia Esker"),
        ("Nadia Esker", "Corvin", "N. Esker", "Nadia Esker"),
        ("Solo", "Solo", "Solo", "Solo"),
    ],
)
def test_short_forms_and_filing_go_by_the_family_name(text, family, short, filed):
    name = Name(1, text, family=family)
    assert (name.short_form, name.filed) == (short, filed)


def test_names_sort_by_family_name_in_latin_letters():
    names = [
        Name(1, "Ada Zorn", family="Zorn"),
        Name(2, "山田 太郎", latin="Taro Yamada", family="Yamada"),
        Name(3, "Åberg, Tove"),
    ]
    assert [name.number for name in sorted(names, key=lambda name: name.order)] == [3, 2, 1]


@pytest.mark.parametrize("row", [riichi.Player, chess.Player])
@pytest.mark.parametrize(
    ("text", "latin", "said"),
    [
        ("井上 誠", "Inoue Makoto", "井上 誠 (Inoue Makoto, no. 9012)"),
        ("Anna Weber", "", "Anna Weber (no. 9012)"),
        ("Anna Weber", "Anna Weber", "Anna Weber (no. 9012)"),
    ],
)
def test_a_player_is_called_with_their_latin_name_and_number(row, text, latin, said):
    assert called(row(9012, text, latin_name=latin)) == Name(9012, text, latin=latin).called == said
