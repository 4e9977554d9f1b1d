"""An uma of 15,5,-5,-15 must not read as 15.5, nor 7,5 be taken for two numbers."""

from decimal import Decimal

import pytest

from wrcdesk.core.i18n import LANGUAGES, set_laptop_language, speaking, tr
from wrcdesk.core.number_lists import shown_numbers, typed_parts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import cleaned, setting_values
from wrcdesk.core.text import decimal_number
from wrcdesk.games.riichi.rules.plan.settings import OPTIONS
from wrcdesk.games.shared.prize_money import stored_money
from wrcdesk.season.settings import read_points

UMA = next(option for option in OPTIONS if option.key == "uma")
FLOATING = "12,-1,-3,-8/8,4,-4,-8/8,3,1,-12"


def numbers_in(text):
    return [str(decimal_number(part)) for part in typed_parts(text)]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "stored"),
    [
        ("uma", "15,5,-5,-15"),
        ("uma", "7.5,2.125,-2.125,-7.5"),
        ("uma", FLOATING),
        ("steps", "1,2,3,-4"),
    ],
)
def test_a_setting_is_taken_as_shown_and_as_stored(code, key, stored):
    option = next(each for each in OPTIONS if each.key == key)
    with speaking(code):
        assert " / " in option.shown(stored)
        assert option.clean(option.shown(stored)) == option.clean(stored) == stored


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("numbers", [[], ["7.5"], ["25", "18"], ["0", "1000", "2.125", "-0.5"]])
def test_a_list_of_any_length_is_taken_as_shown(code, numbers):
    with speaking(code):
        assert numbers_in(shown_numbers(numbers)) == numbers


@pytest.mark.parametrize(
    "typed",
    ["7,5 2,5 -2,5 -7,5", "7,5;2,5;-2,5;-7,5", "7.5, 2.5, -2.5, -7.5", "７．５、2.5、▲2.5、▲7.5"],
)
def test_decimals_are_read_where_something_else_parts_the_numbers(typed):
    assert UMA.clean(typed) == "7.5,2.5,-2.5,-7.5"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7,5,2,5,-2,5,-7,5", "decimal sign"),
        ("15,5, -5, -15", "decimal sign"),
        ("15,5 / -5 / -15", "not four numbers"),
        ("15,5 -5 -15", "not four numbers"),
    ],
)
def test_an_uma_is_refused_rather_than_misread(typed, cause):
    with pytest.raises(Refusal, match=cause):
        cleaned(OPTIONS, {"uma": typed})


@pytest.mark.parametrize(
    ("code", "typed", "cause"),
    [
        ("de", "25,18,12,5,10", "Dezimalzeichen"),
        ("de", "12,5, 10, 8", "Dezimalzeichen"),
        ("de", "1.000 / 500", "Tausender"),
        ("fr", "1 500 800", "milliers"),
        ("en", "1,500 / 800", "thousands"),
        ("en", "1,000,500", "thousands"),
    ],
)
def test_a_list_of_any_length_is_refused_rather_than_misread(code, typed, cause):
    with speaking(code), pytest.raises(Refusal, match=cause):
        typed_parts(typed)


def test_a_seasons_file_reads_the_same_in_every_language():
    with speaking("de"):
        assert read_points("25,18") == (25, 18)
        assert read_points("12,5 / 10") == (Decimal("12.5"), 10)


def test_prize_money_is_taken_as_shown_and_three_amounts_are_not_one():
    for code in LANGUAGES:
        with speaking(code):
            assert stored_money(shown_numbers(["1000", "250.50"])) == "1000 250.50"
    with pytest.raises(Refusal, match="500 / 300 / 200"):
        stored_money("500,300,200")


def test_the_german_settings_show_an_uma_and_take_decimal_commas(organizer):
    set_laptop_language("de")
    organizer.open_new()
    organizer.press("Ctrl+,")
    organizer.click_tab(tr("Scoring"))
    assert organizer.find("Uma").text() == "15 / 5 / −5 / −15"
    assert not organizer.dialog.unsaved()
    organizer.fill("Uma", "7,5 / 2,5 / −2,5 / −7,5\n")
    assert setting_values(organizer.facts)["uma"] == "7.5,2.5,-2.5,-7.5"
