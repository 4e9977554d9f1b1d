"""A known list, laid out at random, reads as that list or stops; and a plain one does not stop."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.files.files import imported
from tests.files.pages import BOOKS, COVERED, Cell, Page, as_text
from tests.support import hybrid_events, wrc_events
from wrcdesk.core.problems import Refusal
from wrcdesk.games.registry import format_named

FIRST = "Ada Björn Chloé Dmitri Elif Finn Greta Hugo Inès Jan Kaito Lena Marta Noor Oskar Piet"
LAST = "Brook,van Dijk,García López,Ito,Kowalska,Müller,O'Neil,Page,Roux,Smith-Jones,Land,Öberg"
COUNTRIES = {
    "GER": ("GER", "Germany", "Deutschland", "DE", "GER Germany", "Germany (GER)"),
    "FRA": ("FRA", "France", "Frankreich", "FR", "FRA France", "France (FRA)"),
    "JPN": ("JPN", "Japan", "Japon", "JP", "JPN Japan", "Japan (JPN)"),
    "NOR": ("NOR", "Norway", "Noruega", "NO", "NOR Norway", "Norway (NOR)"),
}
HEADERS = [
    ("name", "first_name", "last_name", "country"),
    ("Name", "First name", "Surname", "Country"),
    ("Spielername", "Vorname", "Name", "Land"),
    ("Nom complet", "Prénom", "Nom", "Pays"),
    ("Nombre completo", "Nombre", "Apellidos", "País"),
    ("氏名", "名", "姓", "国籍"),
    ("姓名", "名", "姓", "国家"),
    ("선수명", "이름", "성", "국가"),
    ("Игрок", "Имя", "Фамилия", "Страна"),
    ("Player", "Etunimi", "Sukunimi", "Country"),
    ("Naam", "Voornaam", "Achternaam", "Nationaliteit"),
]
TITLES = ["Lake Open 2027", "Teilnehmerliste", "Lista zgłoszeń", "参加者一覧", "Deelnemers"]
PLAIN_WAITING = [
    "Waiting list",
    "Warteliste",
    "Lista rezerwowa",
    "Лист ожидания",
    "候补名单",
    "대기자",
]
WAITING = [*PLAIN_WAITING, "RESERVER", "Not yet paid:", "Lista oczekujących"]
LATE = ["Late entries", "Nachmeldungen", "Inscriptions tardives", "追加参加者", "Paid on the day:"]
TWISTS = ["filter", "late entries", "name mended", "ID twice", "second sheet"]
"""Each makes the file one that may be asked about."""
LIKE_A_NAME = "Čekací Listina"
FOOTERS = [
    "Total: {n}",
    "{n} deelnemers",
    "Stand 3.5.2027",
    "www.example.org",
    "Payez avant lundi!",
]
EXTRAS = {
    "E-mail": lambda n: f"p{n}@example.org",
    "Paid": lambda n: ("yes", "no")[n % 2],
    "Kommentar": lambda n: ("", "arrives late", "")[n % 3],
    "shortname": lambda n: "Lake27",
    "Fee": lambda n: 40,
    "EMA ID": lambda n: f"0599{n:04}",
}
WRITERS = BOOKS | {
    "csv": as_text,
    "semicolons": partial(as_text, separator=";", encoding="utf-8-sig"),
    "tabs": partial(as_text, separator="\t", encoding="utf-16"),
}


class Layout:
    def __init__(self, seed, format_key):
        self.format_key = format_key
        self.dice = dice = Random(seed)
        names = [(first, last) for first in FIRST.split() for last in LAST.split(",")]
        people = [(*name, dice.choice(list(COUNTRIES))) for name in dice.sample(names, 18)]
        self.entrants, self.others = people[: dice.randint(2, 12)], people[12:]
        self.kind, self.words = dice.choice(list(WRITERS)), dice.choice(HEADERS)
        self.naming = dice.choice(["whole", "whole", "parts", "merged", "stacked"])
        self.spelling = dice.randrange(6)
        self.blocks = ["name", *["country"] * (self.naming == "stacked" or self.maybe(0.85))]
        self.blocks += dice.sample(list(EXTRAS), dice.choice([0, 0, 1, 2]))
        if self.maybe(0.3):
            dice.shuffle(self.blocks)
        self.blocks = ["No."] * self.maybe(0.3) + self.blocks
        self.rows, self.hidden, self.count = [], [], 0
        self.twist = dice.choice(TWISTS) if self.maybe(0.4) else ""
        # A plain file has nothing to be asked about.
        self.is_plain = not self.twist and self.words in HEADERS[1:-2]
        if self.maybe(0.2):
            first, last, country = self.entrants.pop()
            self.entrants += [(first, f"{last} ({n})", country) for n in (1, 2)]

    def maybe(self, chance):
        return self.dice.random() < chance

    def add_header(self):
        whole, first, last, country = self.words
        names = {"whole": [whole], "parts": [first, last]}.get(
            self.naming, [Cell(whole, 2), COVERED]
        )
        down, upper, lower = 1 + (self.naming == "stacked"), [], []
        for block in self.blocks:
            head = Cell(country if block == "country" else block, down=down, bold=True)
            upper += names if block == "name" else [head]
            lower += [first, last] if block == "name" else [COVERED]
        self.rows += [upper, lower][:down]

    def add_person(self, person, struck=(), was="", is_again=False):
        """`struck` names the blocks that are."""
        first, last, country = person
        self.count += 1
        cells = {block: [make(1 if is_again else self.count)] for block, make in EXTRAS.items()} | {
            "name": [f"{first} {last}"] if self.naming == "whole" else [first, last],
            "country": [COUNTRIES[country][self.spelling]],
            "No.": [self.count],
        }
        self.rows.append(
            [
                Cell(text, struck=block in struck, was=was * (block == "name"))
                for block in self.blocks
                for text in cells[block]
            ]
        )

    def add_heading(self, text, must_stand_out):
        """Under the documented header a plain row is a player, whatever it says."""
        width = len(self.blocks) + (self.naming != "whole")
        is_book = self.kind in BOOKS
        is_bold = is_book and (must_stand_out or self.maybe(0.3))
        across = width if is_book and self.maybe(0.3) else 1
        self.rows += [[]] * (must_stand_out or self.words is HEADERS[0] or self.maybe(0.7))
        self.rows.append([Cell(text, across, bold=is_bold), *[COVERED] * (across - 1)])

    def page(self):
        dice, is_narrow = self.dice, "country" not in self.blocks and self.naming == "whole"
        if self.maybe(0.4):
            self.rows += [[dice.choice(TITLES)], *[[]] * dice.randint(0, 2)]
        self.add_header()
        grouping = dice.choice(["", "", "", "country", "group"])
        self.entrants.sort(key=lambda person: person[2] if grouping == "country" else 0)
        heading = ""
        for at, person in enumerate(self.entrants):
            own = {"country": COUNTRIES[person[2]][1], "group": f"Grupa {at // 3 + 1}"}.get(
                grouping
            )
            if own and own != heading:
                self.add_heading(heading := own, is_narrow)
            is_last, is_book = person is self.entrants[-1], self.kind in BOOKS
            if self.twist == "late entries" and is_last:
                self.add_heading(dice.choice(LATE), False)
            if self.twist == "filter" and is_book and self.maybe(0.5):
                self.hidden.append(len(self.rows))
            was = "Old Timer " * (self.twist == "name mended" and is_last and is_book)
            self.add_person(person, ["Paid", "Fee"] * self.maybe(0.2), was)
            if is_book and self.maybe(0.05):
                self.add_person(self.others[-1], dice.choice([["name"], self.blocks]))
        if self.twist == "ID twice" and "EMA ID" in self.blocks and self.format_key == "wrc":
            self.add_person(self.entrants[0], is_again=True)
        self.is_plain &= not grouping
        if self.maybe(0.4):
            # Words that look just like a name must be set off, and be among rows that say more.
            text = dice.choice(WAITING + [LIKE_A_NAME] * ("country" in self.blocks))
            self.add_heading(text, text == LIKE_A_NAME)
            self.is_plain &= text in PLAIN_WAITING
            for person in self.others[: dice.randint(1, 3)]:
                self.add_person(person)
        if self.maybe(0.3):
            self.rows += [[], [dice.choice(FOOTERS).format(n=len(self.entrants))]]
        if self.maybe(0.1):
            self.rows += [[]] * 60 + [[""] * dice.choice([0, 40]) + ["x"]]
        return Page(self.rows, hidden_rows=tuple(self.hidden))

    def file(self):
        pages = [self.page()]
        if self.kind in BOOKS and self.maybe(0.3):
            old = [["name", "country", "ema_id", "rating"], ["Old Timer", "ITA", 1, 2000]]
            pages.append(Page(old, "Last year", hidden=True))
        if self.kind in BOOKS and self.twist == "second sheet":
            other = Page([["name", "country"], ["Old Timer", "ITA"]], "Spring")
            pages.insert(self.dice.randrange(2), other)
        return WRITERS[self.kind](*pages)

    @property
    def expected(self):
        has_country = "country" in self.blocks
        return [
            (f"{first} {last}", country * has_country) for first, last, country in self.entrants
        ]


def outcome_of(seed, format_key, facts):
    layout = Layout(seed, format_key)
    try:
        after = imported(facts, layout.file(), format_key=format_key).facts
    except Refusal as refusal:
        assert not layout.is_plain, f"seed {seed}, {layout.kind}: {refusal}"
        return "stopped"
    found = [(name.text, name.country) for name in format_named(format_key).names(after).values()]
    assert found == layout.expected, f"seed {seed}, {layout.kind}"
    return "read"


@pytest.mark.parametrize(
    ("format_key", "events", "seeds"),
    [("wrc", wrc_events, range(250)), ("hybrid", hybrid_events, range(250, 500))],
)
def test_a_list_in_any_layout_is_that_list_or_a_stop(format_key, events, seeds):
    facts = events.entered(0)
    outcomes = Counter(outcome_of(seed, format_key, facts) for seed in seeds)
    assert min(outcomes["read"], outcomes["stopped"]) > 50
