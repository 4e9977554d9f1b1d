import pytest

from wrcdesk.content.table import Name
from wrcdesk.core.family_names import family_name
from wrcdesk.core.i18n import speaking
from wrcdesk.core.names import parted, possible_families


@pytest.mark.parametrize(
    ("details", "family"),
    [
        ({"name": "Takanashi, So"}, "Takanashi"),
        ({"name": "Wei Hao", "country": "CHN", "stated": "hao"}, "Hao"),
        ({"name": "PARK Minjun"}, "PARK"),
        ({"name": "Hao WEI", "country": "CHN"}, "WEI"),
        ({"name": "LI Bo"}, "LI"),
        ({"name": "Jan VAN DAM"}, "VAN DAM"),
        ({"name": "박민준", "latin": "Park Minjun"}, "Park"),
        ({"name": "박민준", "latin": "Min Jun Park", "country": "USA"}, "Park"),
        ({"name": "정민", "latin": "Min Jung"}, "Jung"),
        ({"name": "王浩", "latin": "Hao Wang"}, "Wang"),
        ({"name": "魏浩", "latin": "Wei Hao"}, "Wei"),
        ({"name": "郝伟", "latin": "Wei Hao"}, "Hao"),
        ({"name": "欧阳明", "latin": "Ming Ouyang"}, "Ouyang"),
        ({"name": "陳大文", "latin": "Chan Tai Man", "country": "HKG"}, "Chan"),
        ({"name": "井上 誠", "latin": "Inoue Makoto"}, "Inoue"),
        ({"name": "井上 誠", "latin": "Makoto Inoue"}, "Inoue"),
        ({"name": "小鳥遊 蒼", "latin": "Takanashi So", "reading": "たかなし そう"}, "Takanashi"),
        ({"name": "東海林 一平", "latin": "Ippei Shōji", "reading": "ショウジイッペイ"}, "Shōji"),
        ({"name": "Park Minjun", "country": "KOR"}, "Park"),
        ({"name": "Park Minjun"}, "Park"),
        ({"name": "Kim Min-jun", "country": "USA"}, "Kim"),
        ({"name": "Min-jun Kim", "country": "KOR"}, "Kim"),
        ({"name": "Wang Hao", "country": "CHN"}, "Wang"),
        ({"name": "Li Xiaoming", "country": "CHN"}, "Li"),
        ({"name": "Kevin Li", "country": "HKG"}, "Li"),
        ({"name": "Satoh Ippei", "country": "JPN"}, "Satoh"),
        ({"name": "Takanashi Makoto", "country": "JPN"}, "Takanashi"),
        ({"name": "Nguyễn Thị Hường", "country": "VIE"}, "Nguyễn"),
        ({"name": "Kovács Péter", "country": "HUN"}, "Kovács"),
        ({"name": "A. Weber"}, "Weber"),
        ({"name": "Anna B."}, ""),
        ({"name": "Akagi"}, ""),
        ({"name": "Player 12", "country": "JPN"}, ""),
    ],
)
def test_a_family_name_is_known_where_something_tells_it(details, family):
    assert family_name(**details) == (family, "known")


@pytest.mark.parametrize(
    ("name", "country", "family"),
    [
        ("Anna Weber", "AUT", "Weber"),
        ("Kim Larsen", "DEN", "Larsen"),
        ("Minjun Park", "", "Park"),
        ("Oren van der Galt", "NED", "van der Galt"),
        ("TJ Miller", "USA", "Miller"),
        ("John F. Hayes Jr.", "USA", "Hayes"),
        ("Anna Weber (2)", "", "Weber"),
        ("Alba Rubio", "ESP", "Rubio"),
    ],
)
def test_otherwise_it_is_the_last_of_two_words(name, country, family):
    assert family_name(name, country=country) == (family, "usual")


@pytest.mark.parametrize(
    ("name", "country", "proposed"),
    [
        ("Wei Hao", "CHN", "Wei"),
        ("Li Na", "CHN", "Li"),
        ("Wang Hao", "GER", "Wang"),
        ("Yan Dupont", "FRA", "Dupont"),
        ("Wei Miller", "SGP", "Wei"),
        ("Kevin Wong Ka Ming", "HKG", "Wong"),
        ("Ippei Takanashi", "JPN", "Takanashi"),
        ("Ivanov Ivan", "RUS", "Ivanov"),
        ("Anna Maria Weber", "AUT", "Weber"),
        ("Maria da Conceição Sá", "POR", "Sá"),
        ("Alba Ortega Rubio", "ESP", "Ortega Rubio"),
    ],
)
def test_what_could_be_read_in_two_ways_is_only_a_guess(name, country, proposed):
    assert family_name(name, country=country) == (proposed, "guessed")


def test_a_family_name_is_not_taken_out_of_a_hyphenated_given_name():
    assert parted("Li-na Li", "li") == ("Li", "Li-na")


def test_any_word_or_end_of_a_name_can_be_chosen():
    assert possible_families("Ka Wong Ming") == ["Ka", "Ming", "Ka Wong", "Wong Ming", "Wong"]


def in_order(*names):
    return [name.text for name in sorted(names, key=lambda name: name.order)]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_readings_sort_as_in_a_japanese_dictionary(language):
    """Voicing only breaks ties, so かが comes before かき; and a family name ends at its space."""
    readings = {
        "井上 誠": "イノウエ マコト",
        "大野 蓮": "おーの れん",
        "岡 優": "ｵｶ ﾕｳ",
        "岡田 愛": "おかだ あい",
        "加賀 翔": "かが しょう",
        "柿本 花": "かきもと はな",
        "服部 健": "はっとり けん",
        "初野 光": "はつの ひかる",
        "渡辺 葵": "わたなべ あおい",
    }
    names = [Name(1, text, reading=kana) for text, kana in reversed(readings.items())]
    with speaking(language):
        assert in_order(*names, Name(2, "Zorn, Ada")) == ["Zorn, Ada", *readings]


def test_a_list_that_is_not_in_japanese_goes_by_the_latin_spelling():
    ueda = Name(1, "上田 蓮", latin="Ueda Ren", family="Ueda", reading="うえだ れん")
    kato = Name(2, "加藤 花", latin="Hana Kato", family="Kato", reading="かとう はな")
    unread = Name(3, "阿部 光")
    assert (in_order(ueda, kato), ueda.initial) == (["加藤 花", "上田 蓮"], "U")
    with speaking("ja"):
        assert in_order(unread, kato, ueda) == ["上田 蓮", "加藤 花", "阿部 光"]
        assert (ueda.initial, unread.initial) == ("う", "阿")


def test_japanese_kanji_that_nothing_reads_are_not_filed_as_mandarin():
    names = [Name(1, "高橋 健", "JPN"), Name(2, "高 健", "CHN"), Name(3, "Zorn, Ada", "GER")]
    names.sort(key=lambda name: name.order)
    assert [(name.number, name.initial) for name in names] == [(2, "G"), (3, "Z"), (1, "高")]
