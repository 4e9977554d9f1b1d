import random

import pytest

from tests.support.wrc_events import entered
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules import rows as riichi
from wrcdesk.games.riichi.views.names import filed_names

ROWS = {"wrc": riichi.Player, "hybrid": chess.Player}


def names_of(key, players):
    return format_named(key).names(entered(0).put(*players))


@pytest.mark.parametrize("key", ROWS)
@pytest.mark.parametrize(
    "shortened",
    [
        [("Wang Hao", "H. Wang"), ("Wei Hao", "H. Wei")],
        [("Wang Hao", "Hao Wang"), ("Wang Hui", "Hui Wang"), ("Wang Xin", "X. Wang")],
        [
            ("Weber, Anna", "Anna Weber"),
            ("Weber, Anton", "Anton Weber"),
            ("Weber, Alma", "Al. Weber"),
        ],
        [("Weber, Anna", "Weber (1)"), ("Weber, Anna", "Weber (2)")],
        [("田中 誠", "田中 誠 (1)"), ("田中誠", "田中誠 (2)")],
    ],
)
def test_short_names_grow_only_until_they_differ(key, shortened):
    players = [ROWS[key](n, name, country="CHN") for n, (name, _) in enumerate(shortened, 1)]
    found = [name.short_form for name in names_of(key, players).values()]
    assert found == [short for _, short in shortened]


def test_the_organizer_s_own_short_name_stays_and_the_other_gives_way():
    players = [riichi.Player(1, "Anna Weber"), riichi.Player(2, "Al", short_name="A. Weber")]
    assert [n.short_form for n in names_of("wrc", players).values()] == ["An. Weber", "A. Weber"]


def random_player(row, number, lot):
    """From few parts, and with names that look like the short form of another."""
    given = lot.choice(["Anna", "Anna Maria", "Anton", "An", "A.", "An.", "Hao", "Hui", "anna"])
    family = lot.choice(
        ["Weber", "WEBER", "Wang", "Wei", "van Dam", f"Weber ({lot.randint(1, 9)})"]
    )
    spelt = lot.choice([f"{given} {family}", f"{family} {given}", f"{family}, {given}", family])
    native = lot.choice(["", "", "", "王浩", "王 浩", "井上 誠", "Анна Вебер"])
    return row(
        number,
        native or spelt,
        latin_name=spelt if native and lot.random() < 0.7 else "",
        short_name=lot.choice(["A. Weber", "Hao", f"Weber ({number + 1})", *[""] * 12]),
        country=lot.choice(["", "CHN", "GER", "JPN"]),
    )


def assert_all_differ(names):
    owners = {}
    for name in names.values():
        for form in (name.short_form, name.in_latin.short_form):
            assert owners.setdefault(form.casefold(), name.number) == name.number, form


@pytest.mark.parametrize("key", ROWS)
@pytest.mark.parametrize("seed", range(40))
def test_no_two_players_of_an_event_share_a_short_name(key, seed):
    lot = random.Random(seed)
    count = lot.choice([2, 5, 12, 60]) if seed else 2560
    players = [random_player(ROWS[key], number, lot) for number in range(1, count + 1)]
    names = names_of(key, players)
    assert len(names) == count
    assert_all_differ(names)
    if key == "wrc":
        assert_all_differ(filed_names(entered(0).put(*players)))
