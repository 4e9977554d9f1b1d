import pytest

from wrcdesk.core.countries import find_country, stored_country
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import file_stem, whole_number


@pytest.mark.parametrize(
    "text",
    [
        "43200",
        "43,200",
        "43.200",
        "43\u00a0200",
        "４３２００",
        "43200.0",
    ],
)
def test_a_number_reads_the_same_however_it_is_grouped(text):
    assert whole_number(text) == 43_200


@pytest.mark.parametrize("text", ["4x2", "", "43.2", "4,32,00", "1e3"])
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal, match="not a whole number"):
        whole_number(text)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("de", "GER"),
        ("DEU", "GER"),
        ("Dänemark", "DEN"),
        ("日本", "JPN"),
        ("England", "ENG"),
        ("Independent", "Independent"),
        ("Chinese Taipei", "Chinese Taipei"),
        ("Atlantis", "Atlantis"),
    ],
)
def test_countries_are_stored_by_their_code_in_sport_or_as_typed(typed, stored):
    assert stored_country(typed) == stored


def test_brn_is_bahrain_and_chinese_taipei_has_no_flag():
    assert find_country("BRN").name == "Bahrain"
    assert find_country("Chinese Taipei").flag == ""


@pytest.mark.parametrize(
    ("name", "stem"), [("../a/b: c?", "a b c"), ("CON", "event CON"), ("...", "event")]
)
def test_an_event_name_becomes_a_harmless_file_name(name, stem):
    assert file_stem(name) == stem
